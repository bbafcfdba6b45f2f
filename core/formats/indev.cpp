// Minecraft Indev's .mclevel.

#include "core/base/block_codec.h"
#include "core/base/pieces.h"
#include "core/formats/entities.h"
#include "core/formats/format.h"
#include "core/formats/gzip.h"
#include "core/formats/java_text.h"
#include "core/formats/legacy_tree.h"
#include "core/formats/table_builder.h"
#include "core/tiles/later_tiles.h"
#include "core/tiles/stand_ins.h"

namespace loam {
namespace {

using nbt::Tag;
using nbt::Type;

/// Indev's ids from 50 to 62 are Alpha's, but for these, which were given to other blocks: two springs and
/// the gear.
constexpr std::array<std::pair<int, TileId>, 3> retired{
    {{52, tile::stillWater}, {53, tile::stillLava}, {55, tile::air}}};
constexpr int lastIndevId = 62;
constexpr int fullLight = 15;
constexpr std::size_t packedPiece = 1 << 16;
constexpr std::array colourTags{"SkyColor", "FogColor", "CloudColor"};
constexpr std::array entityLists{std::pair("TileEntities", Attachment::Kind::BlockEntity),
                                 std::pair("Entities", Attachment::Kind::Entity)};
constexpr EntityLayout layout{EntityLayout::Dialect::Indev};

/// The light and the states as they were read, which hold for the cells that have not changed.
struct Details {
    Snapshot blocks;
    std::vector<std::vector<std::string>> data; ///< For each of the level's parts, in packed pieces.
};

bool recognises(const Content& content)
{
    return content.has("Map", Type::Compound);
}

std::optional<Size> claimedSize(const Content& head)
{
    return head.tree && recognises(head) ? statedSize(head.tree->get("Map", Type::Compound)) : std::nullopt;
}

Properties readProperties(const Tag& root)
{
    const Tag* const about = root.findCompound({"About"});
    return about != nullptr ? Properties{about->text("Name"), about->text("Author")} : Properties();
}

Environment readEnvironment(const Tag& tag, int levelHeight)
{
    Environment environment;
    for (int colour = 0; const char* name : colourTags) {
        if (tag.find(name, Type::Int) != nullptr) {
            environment.colours.at(colour) = unpackRgb(tag.get<std::uint32_t>(name));
        }
        ++colour;
    }
    if (const int light = tag.get<std::uint8_t>("SkyBrightness", fullLight); light < fullLight) {
        for (const auto which : {Environment::Sun, Environment::Shadow}) {
            environment.colours.at(which) = Rgb(Cell(environment.colour(which)) * light / fullLight);
        }
    }
    const auto heightOf = [&](const char* name, int usual) {
        return std::max<int>(tag.get<std::int16_t>(name, static_cast<std::int16_t>(usual)),
                             -Environment::furthestHeight);
    };
    const int water = heightOf("SurroundingWaterHeight", Environment::usualWaterLevel(levelHeight));
    environment.waterLevel = water;
    environment.sideOffset = heightOf("SurroundingGroundHeight", water + environment.sideOffset) - water;
    environment.cloudHeight = heightOf("CloudHeight", Environment::usualCloudHeight(levelHeight));
    environment.oceanBlock = tag.get<std::uint8_t>("SurroundingWaterType", tile::water);
    environment.sideBlock = tag.get<std::uint8_t>("SurroundingGroundType", tile::bedrock);
    return environment;
}

void writeEnvironment(Tag& tag, const Environment& environment, int levelHeight)
{
    constexpr int floatingWaterLevel = -127; // As in Indev's own floating worlds.
    const Environment stored = readEnvironment(tag, levelHeight);
    const auto setHeight = [&](const char* name, int height) {
        tag.set(Tag::number(name, static_cast<std::int16_t>(std::clamp(height, -Environment::furthestHeight,
                                                                       Environment::furthestHeight))));
    };
    const auto setBlock = [&](const char* name, int id) {
        tag.set(
            Tag::number(name, static_cast<std::uint8_t>(nearestId(tileOf(TileKey::id(id)), lastClassicId))));
    };
    for (int colour = 0; const char* name : colourTags) {
        const auto which = static_cast<Environment::Colour>(colour++);
        if (!stored.colours.at(which) || stored.colour(which) != environment.colour(which)) {
            tag.set(Tag::number(name, packRgb(environment.colour(which))));
        }
    }
    if (const Rgb sun = environment.colour(Environment::Sun);
        sun != stored.colour(Environment::Sun) || tag.find("SkyBrightness", Type::Byte) == nullptr) {
        tag.set(Tag::number("SkyBrightness",
                            static_cast<std::uint8_t>(std::max({sun.r, sun.g, sun.b}) * fullLight / 255)));
    }
    const int water = environment.waterLevel.value_or(floatingWaterLevel);
    setHeight("SurroundingWaterHeight", water);
    setHeight("SurroundingGroundHeight", water + environment.sideOffset);
    setHeight("CloudHeight", environment.cloudHeight.value_or(Environment::usualCloudHeight(levelHeight)));
    setBlock("SurroundingWaterType", environment.oceanBlock);
    setBlock("SurroundingGroundType", environment.sideBlock);
}

Environment keptEnvironment(const Environment& environment, int levelHeight)
{
    Tag tag;
    writeEnvironment(tag, environment, levelHeight);
    Environment kept = readEnvironment(tag, levelHeight);
    kept.waterLevel = environment.hasSurroundings() ? kept.waterLevel : std::nullopt;
    return kept;
}

Level readBlocks(Content& content, const Tag& map)
{
    BlockPlanes blocks = content.takeBlocks(map.get("Blocks", Type::ByteArray).bytes(), requiredSize(map));
    const Bytes data = map.array("Data");
    TableBuilder table(valuesIn(blocks.low()));
    std::map<int, TileId> rows;
    std::int64_t replaced = 0;

    for (int index = -1; const int id : blocks.low()) {
        ++index;
        if (id <= lastClassicId || id > lastIndevId) {

            continue;
        }
        if (const auto* const gone = std::ranges::find(retired, id, &std::pair<int, TileId>::first);
            gone != retired.end()) {
            blocks.setFresh(index, gone->second);
            ++replaced;
            continue;
        }
        const auto [entry, isNew] =
            rows.try_emplace(id << 8 | (index < std::ssize(data) ? data[index] >> 4 : 0));
        if (isNew) {
            entry->second = table.rowFor(keyOfLegacy(entry->first));
        }
        blocks.setFresh(index, entry->second);
    }

    if (replaced > 0) {
        content.origin.notes.emplace_back(
            LOAM_TEXT("Core", "%1 of the blocks exist only in Indev, and were given a similar tile"),
            replaced);
        content.origin.unsavable.emplace_back(LOAM_TEXT("Core", "Indev's springs and gears (%1)"), replaced);
    }
    Level level(requiredSize(map), std::move(blocks), table.finish());
    if (std::ssize(data) == level.bounds().volume()) {
        Details details{level.snapshot()};
        for (const CellBox& box : partBoxes(level.size())) {
            std::vector<std::string>& pieces = details.data.emplace_back();
            for (const Bytes piece :
                 piecesOf(data.subspan(level.bounds().indexOf(box.min), box.volume()), packedPiece)) {
                appendPacked(pieces.emplace_back(), piece);
            }
        }
        content.origin.details = std::make_shared<const Details>(std::move(details));
    }
    return level;
}

LevelFile read(Content& content)
{
    const Tag& root = content.root();
    const Tag& map = root.get("Map", Type::Compound);
    const Tag* const environment = root.findCompound({"Environment"});
    SceneState state{.properties = readProperties(root),
                     .environment =
                         readEnvironment(environment != nullptr ? *environment : Tag(), requiredSize(map).y)};
    if (const Tag* const spawn = map.find("Spawn", Type::List);
        spawn != nullptr && spawn->elementType == Type::Short && spawn->children.size() == 3) {
        const auto at = [spawn](int axis) {
            return ByteReader(spawn->children[axis].bytes()).read<std::int16_t>();
        };
        state.spawn = Spawn{{at(0), at(1), at(2)}};
    }

    Level level = readBlocks(content, map);
    std::vector<Attachment> entities;
    for (const auto& [name, kind] : entityLists) {
        readEntities(root.find(name, Type::List), kind, layout, entities);
    }
    state.attachments = attachedTo(level, std::move(entities));
    content.keepStrayIds(level, lastIndevId);
    for (const char* name : {"Blocks", "Data"}) {
        content.root().compound("Map").set({Type::ByteArray, name});
    }
    content.keepTree({});
    return content.finish({std::move(level), std::move(state)});
}

/// As id << 8 | state.
int numberOf(const Tile& tile, const Origin& origin)
{
    if (tile.key.isIdBelow(lastClassicId + 1) ||
        (tile.key.number > lastIndevId && origin.hasStray(tile.key, indevFormat))) {
        return tile.key.number << 8;
    }
    const int legacy = nearestLegacy(tile);
    const bool isIndevs = legacy >> 8 > lastClassicId && legacy >> 8 <= lastIndevId &&
                          std::ranges::count(retired, legacy >> 8, &std::pair<int, TileId>::first) == 0;
    return isIndevs ? legacy & ~0xF0 : nearestId(tile, lastClassicId) << 8;
}

TileKey standIn(const Tile& tile, const Origin& origin)
{
    const int number = numberOf(tile, origin);
    return number >> 8 > lastClassicId && number >> 8 <= lastIndevId ? keyOfLegacy(number)
                                                                     : TileKey::id(number >> 8);
}

/// For each column, the y of its highest block that casts a shadow.
std::vector<std::uint16_t> lightDepthsOf(const Snapshot& blocks)
{
    const Size size = blocks.size();
    std::vector<std::uint16_t> depths(static_cast<std::size_t>(size.x) * size.z);
    for (const CellBox& box : partBoxes(size)) {
        const TileVector tiles = blocks.read(box);
        box.forEachCell([&](Cell cell) {
            if (blocks.tiles().lightBlockers().contains(tiles[box.indexOf(cell)])) {
                depths[cell.z * size.x + cell.x] = static_cast<std::uint16_t>(cell.y);
            }
        });
    }
    return depths;
}

std::shared_ptr<const Details> detailsOf(const SceneCopy& scene)
{
    const auto* const details = std::any_cast<std::shared_ptr<const Details>>(&scene.origin->details);
    return details != nullptr ? *details : nullptr;
}

/// Each cell's state and light. One that has changed gets Classic's light: that of the sky, or a shade of it.
Parts dataParts(const SceneCopy& scene, const std::vector<int>& numbers)
{
    constexpr int shade = 9;
    const Snapshot& blocks = scene.blocks;
    const auto old = scene.isReshaped() ? nullptr : detailsOf(scene);
    const Shared depths(lightDepthsOf(blocks));
    const Shared oldDepths(old ? lightDepthsOf(old->blocks) : std::vector<std::uint16_t>());
    const std::vector<CellBox> boxes = partBoxes(blocks.size());
    Parts parts = blockParts(blocks, numbers);
    for (std::size_t index = 0; index < parts.size(); ++index) {
        parts[index].fill = [=, fillStates = parts[index].fill, box = boxes.at(index),
                             width = blocks.size().x](std::span<std::uint8_t> out) {
            fillStates(out);
            Buffer stored(out.size());
            const TileVector now = blocks.read(box);
            const TileVector before = old ? old->blocks.read(box) : now;
            for (std::size_t piece = 0; old && piece < old->data.at(index).size(); ++piece) {
                unpackInto(stored.bytes().subspan(piece * packedPiece), bytesOf(old->data[index][piece]));
            }
            box.forEachCell([&](Cell cell) {
                const int at = box.indexOf(cell);
                const bool isLit = cell.y >= (*depths)[cell.z * width + cell.x];
                const bool isSame = old && now[at] == before[at];
                const bool keepsLight = isSame && isLit == (cell.y >= (*oldDepths)[cell.z * width + cell.x]);
                const int light = isLit ? fullLight : shade;
                out[at] = static_cast<std::uint8_t>((isSame ? stored.bytes()[at] & 0xF0 : out[at] << 4) |
                                                    (keepsLight ? stored.bytes()[at] & 15 : light));
            });
        };
    }
    return parts;
}

void check(const SceneCopy& scene, Losses& losses)
{
    if (scene.isReshaped() && detailsOf(scene)) {
        losses.data.emplace_back(LOAM_TEXT(
            "Core", "Indev's light, and how far its saplings have grown and its liquids have flowed"));
    }
}

/// A block entity's place has ten bits for each axis.
bool holdsAttachment(const Attachment& attachment)
{
    return isLegacyEntity(attachment) && (attachment.kind == Attachment::Kind::Entity ||
                                          CellBox{Cell(0), Cell(1024)}.contains(attachment.cells().min));
}

void write(const SceneCopy& scene, const Sink& sink, const Progress& progress)
{
    const SceneState& state = scene.state;
    const bool isLoaded = scene.cameFrom(indevFormat);
    const Tag fresh{.name = "MinecraftLevel"};
    Tag root = isLoaded ? scene.origin->tree.value_or(fresh) : fresh;
    if (!isLoaded || readProperties(root) != state.properties) {
        root.compound("About").set({Type::String, "Name", toJavaText(state.properties.name, 0xFFFF)});
        root.compound("About").set({Type::String, "Author", toJavaText(state.properties.author, 0xFFFF)});
    }
    if (!isLoaded || scene.isReshaped() ||
        readEnvironment(root.compound("Environment"), scene.blocks.size().y) != state.environment) {
        writeEnvironment(root.compound("Environment"), state.environment, scene.blocks.size().y);
    }
    if (!isLoaded || scene.isReshaped() || state.attachments != scene.origin->attachments) {
        for (const auto& [name, kind] : entityLists) {
            Tag list = entityList(name, filtered(state.attachments, holdsAttachment), kind, layout);
            addIndevPlayers(root.find(name, Type::List), state.fileOrigin, list);
            root.set(std::move(list));
        }
    }
    Tag& map = root.compound("Map");
    stateSize(map, scene.blocks.size());
    Tag& spawn = map.set({.type = Type::List, .name = "Spawn", .elementType = Type::Short});
    for (int axis = 0; axis < 3; ++axis) {
        spawn.children.push_back(Tag::number("", static_cast<std::int16_t>(scene.spawn.cell[axis])));
    }
    const std::vector<int> numbers =
        numbersOf(scene.blocks, [&](const Tile& tile) { return numberOf(tile, *scene.origin); });
    map.set({Type::ByteArray, "Blocks", blockParts(scene.blocks, numbers, 8)});
    map.set({Type::ByteArray, "Data", dataParts(scene, numbers)});
    gzip(nbt::serialise(root), sink, progress);
}

} // namespace

const Format indevFormat{
    .key = "mclevel",
    .name = LOAM_TEXT("Core", "Minecraft Indev"),
    .extension = ".mclevel",
    .recognises = recognises,
    .read = read,
    .write = write,
    .holds = {.spawn = true, .names = true, .environment = keptEnvironment, .attachment = holdsAttachment},
    .standIn = standIn,
    .check = check,
    .claimedSize = claimedSize};

} // namespace loam
