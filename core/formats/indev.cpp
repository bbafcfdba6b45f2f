// Minecraft Indev's .mclevel.

#include "core/formats/entities.h"
#include "core/formats/format.h"
#include "core/formats/legacy_tree.h"
#include "core/formats/table_builder.h"
#include "core/tiles/later_tiles.h"

namespace loam {
namespace {

using nbt::Tag;
using nbt::Type;

/// Indev's ids from 50 to 62 are Alpha's, but for these, which were given to other blocks: two springs and
/// the gear.
constexpr std::array<std::pair<int, TileId>, 3> retired{
    {{52, tile::stillWater}, {53, tile::stillLava}, {55, tile::air}}};
constexpr int lastIndevId = 62;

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
    Properties properties;
    if (const Tag* const about = root.findCompound({"About"})) {
        properties = {about->text("Name"), about->text("Author")};
    }
    const Tag* const environment = root.findCompound({"Environment"});
    for (int colour = 0; const char* name : {"SkyColor", "FogColor", "CloudColor"}) {
        if (environment != nullptr && environment->find(name, Type::Int) != nullptr) {
            properties.colours[colour] = unpackRgb(environment->get<std::uint32_t>(name));
        }
        ++colour;
    }
    const auto heightOf = [environment](const char* name) -> std::optional<int> {
        if (environment == nullptr || environment->find(name, Type::Short) == nullptr) {
            return std::nullopt;
        }
        return environment->get<std::int16_t>(name);
    };
    properties.waterLevel = heightOf("SurroundingWaterHeight");
    properties.cloudHeight = heightOf("CloudHeight");
    return properties;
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
    }
    return {requiredSize(map), std::move(blocks), table.finish()};
}

LevelFile read(Content& content)
{
    const Tag& root = content.root();
    const Tag& map = root.get("Map", Type::Compound);
    SceneState state{.properties = readProperties(root)};
    if (const Tag* const spawn = map.find("Spawn", Type::List);
        spawn != nullptr && spawn->elementType == Type::Short && spawn->children.size() == 3) {
        const auto at = [spawn](int axis) {
            return ByteReader(spawn->children[axis].bytes()).read<std::int16_t>();
        };
        state.spawn = Spawn{{at(0), at(1), at(2)}};
    }

    Level level = readBlocks(content, map);
    std::vector<Attachment> entities;
    const EntityLayout layout{EntityLayout::Dialect::Indev};
    readEntities(root.find("TileEntities", Type::List), Attachment::Kind::BlockEntity, layout, entities);
    readEntities(root.find("Entities", Type::List), Attachment::Kind::Entity, layout, entities);
    state.attachments = attachedTo(level, std::move(entities));
    return content.finish({std::move(level), std::move(state)});
}

} // namespace

const Format indevFormat{.key = "mclevel",
                         .name = LOAM_TEXT("Core", "Minecraft Indev"),
                         .extension = ".mclevel",
                         .recognises = recognises,
                         .read = read,
                         .claimedSize = claimedSize};

} // namespace loam
