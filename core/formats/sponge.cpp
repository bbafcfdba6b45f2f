// Sponge's .schem, versions 1 to 3. New files are of version 2, which every WorldEdit since 1.13 reads.

#include "core/formats/entities.h"
#include "core/formats/format.h"
#include "core/formats/gzip.h"
#include "core/formats/legacy_tree.h"
#include "core/formats/sponge_palette.h"
#include "core/formats/tall_blocks.h"
#include "core/tiles/later_tiles.h"
#include "core/tiles/stand_ins.h"
#include "core/tiles/state_versions.h"

namespace loam {
namespace {

using nbt::Tag;
using nbt::Type;
using Kind = Attachment::Kind;

/// Version 3 wraps everything in a compound, and the blocks in another.
const Tag& bodyOf(const Tag& root)
{
    const Tag* const wrapped = root.findCompound({"Schematic"});
    return wrapped != nullptr ? *wrapped : root;
}

bool isVersion3(const Tag& body)
{
    return body.find("BlockData", Type::ByteArray) == nullptr && body.get<std::int32_t>("Version", 3) >= 3;
}

/// What holds the palette, if anything does.
const Tag* holderOf(const Tag& body)
{
    return body.find("BlockData", Type::ByteArray) != nullptr ? &body : body.findCompound({"Blocks"});
}

/// Version 1 states none. It is of 1.13, unless its palette shows it to be later.
int dataVersionOf(const Tag& body)
{
    if (const auto stated = body.get<std::int32_t>("DataVersion", 0); stated > 0) {
        return stated;
    }
    int version = dataVersionOf1dot13;
    if (const Tag* const palette = body.findCompound({"Palette"})) {
        for (const Tag& entry : palette->children) {
            version = std::max(version, dataVersionOfSpelling(BlockState::parse(entry.name)));
        }
    }
    return version;
}

const char* blockEntitiesName(const Tag& body)
{
    return body.get<std::int32_t>("Version", 1) == 1 && body.find("BlockEntities", Type::List) == nullptr
               ? "TileEntities"
               : "BlockEntities";
}

bool isBiomes(const Tag& tag)
{
    return tag.name.starts_with("Biome");
}

/// "Offset" is the level's corner in the world that it came from. In version 3 it is that corner as seen from
/// the player, whose own place is in the metadata.
EntityLayout layoutOf(const Tag& body)
{
    const Cell offset = readCell(body, "Offset").value_or(Cell(0));
    if (!isVersion3(body)) {
        return {EntityLayout::Dialect::Sponge2, dataVersionOf(body),
                entityCorner(body.find("Entities", Type::List), offset, requiredSize(body))};
    }
    const Tag* const worldEdit = body.findCompound({"Metadata", "WorldEdit"});
    const auto player = worldEdit != nullptr ? readCell(*worldEdit, "Origin") : std::nullopt;
    return {EntityLayout::Dialect::Sponge3, dataVersionOf(body), offset + player.value_or(Cell(0))};
}

std::optional<Cell> pasteOriginOf(const Tag& body)
{
    const Tag* const metadata = body.findCompound({"Metadata"});
    const auto inMetadata = metadata != nullptr ? readCell(*metadata, pasteOffsetNames) : std::nullopt;
    const auto offset = isVersion3(body) ? readCell(body, "Offset") : inMetadata;
    return offset ? std::optional(-*offset) : std::nullopt;
}

TileKey standIn(const Tile& tile, const Origin& /*origin*/)
{
    return keyOfState(nearestState(tile));
}

bool recognises(const Content& content)
{
    return content.has("BlockData", Type::ByteArray) || content.has("Blocks", Type::Compound) ||
           content.has("Schematic", Type::Compound);
}

std::optional<Size> claimedSize(const Content& head)
{
    return head.tree ? statedSize(bodyOf(*head.tree)) : std::nullopt;
}

LevelFile read(Content& content)
{
    const Tag& body = bodyOf(content.root());
    const Size size = requiredSize(body);
    checkSize(size);
    const Tag* const holder = holderOf(body);
    Scene scene{
        holder == nullptr
            ? Level(size)
            : readSpongeBlocks(content, holder->get("Palette", Type::Compound),
                               holder->get(holder == &body ? "BlockData" : "Data", Type::ByteArray).bytes(),
                               size, dataVersionOf(body)),
        {.pasteOrigin = pasteOriginOf(body)}};
    std::vector<Attachment> entities;
    readEntities(holder != nullptr
                     ? holder->find(holder == &body ? blockEntitiesName(body) : "BlockEntities", Type::List)
                     : nullptr,
                 Kind::BlockEntity, layoutOf(body), entities);
    readEntities(body.find("Entities", Type::List), Kind::Entity, layoutOf(body), entities);
    scene.state.attachments = attachedTo(scene.level, std::move(entities));
    if (std::ranges::any_of(body.children, isBiomes)) {
        content.origin.extras.push_back(biomesLost());
    }
    content.keepTree({"BlockData", "Data"});
    return content.finish(std::move(scene));
}

/// The tree that was loaded, or a new one, with the size of its blocks.
Tag startingRoot(const SceneCopy& scene)
{
    if (const std::optional<Tag>& loaded = scene.origin->tree; scene.cameFrom(spongeFormat) && loaded) {
        Tag root = *loaded;
        if (!isVersion3(bodyOf(root))) {
            root.remove("Blocks"); // Loam 1.0 wrote version 3's compound into version 2.
        }
        return root;
    }
    // The blocks are added last, so that a cut file still has the size and palette to salvage them by.
    Tag root{.name = "Schematic",
             .children = {Tag::number("Version", 2), Tag::number("DataVersion", usualDataVersion)}};
    stateSize(root, scene.blocks.size());
    setCell(root, "Offset", Cell(0));
    root.compound("Metadata");
    return root;
}

/// Minecraft updates what is older than a file's version no further, and knows nothing newer.
int dataVersionToWrite(const SceneCopy& scene, const Tag& body)
{
    const Tag* const holder = holderOf(body);
    const Tag* const palette = holder != nullptr ? holder->findCompound({"Palette"}) : nullptr;
    int version =
        std::max(dataVersionOf(body),
                 dataVersionNeeded(scene.blocks, palette != nullptr ? *palette : Tag(), dataVersionOf(body)));
    for (const Attachment& each : *scene.state.attachments) {
        version = std::max(version, each.dataVersion);
    }
    return version;
}

/// Returns how entities are then listed: in the world, as WorldEdit reads them.
EntityLayout writeOffsets(Tag& body, const SceneState& state)
{
    const EntityLayout loaded = layoutOf(body);
    const auto offset = readCell(body, "Offset");
    const bool isMoved = state.pasteOrigin && state.pasteOrigin != pasteOriginOf(body);
    if (isVersion3(body)) {
        if (isMoved) {
            setCell(body, "Offset", -*state.pasteOrigin);
        }
        return layoutOf(body);
    }
    if (isMoved) {
        setCell(body.compound("Metadata"), pasteOffsetNames, -*state.pasteOrigin);
    }
    if (!offset || (*offset == Cell(0) && !state.pasteOrigin)) {
        return loaded;
    }
    setCell(body, "Offset", *offset - state.fileOrigin);
    return {loaded.dialect, loaded.dataVersion, *offset - state.fileOrigin};
}

void write(const SceneCopy& scene, const Sink& sink, const Progress& progress)
{
    Tag root = startingRoot(scene);
    Tag& body = &bodyOf(root) != &root ? root.compound("Schematic") : root;
    const bool version3 = isVersion3(body);
    const auto holder = [&]() -> Tag& { return version3 ? body.compound("Blocks") : body; };
    const Attachments& attachments = scene.state.attachments;
    const EntityLayout layout = writeOffsets(body, scene.state);
    bool listsEntities =
        !scene.cameFrom(spongeFormat) || scene.isReshaped() || attachments != scene.origin->attachments;

    const int dataVersion = dataVersionToWrite(scene, body);
    if (dataVersion != dataVersionOf(body)) {
        body.set(Tag::number("Version", version3 ? 3 : 2)); // Version 1 has no data version.
        body.set(Tag::number("DataVersion", dataVersion));
        body.remove("TileEntities");
        holder().compound("Palette").children.clear();
        listsEntities = true;
    }
    stateSize(body, scene.blocks.size());
    if (scene.isReshaped()) {
        std::erase_if(body.children, isBiomes);
    }

    const std::size_t entriesBefore = holder().compound("Palette").children.size();
    Parts data = writeSpongeBlocks(withJoinedHalves(scene.blocks), holder().compound("Palette"), dataVersion);
    if (const std::size_t entries = holder().compound("Palette").children.size();
        !version3 && entries != entriesBefore) {
        body.set(Tag::number("PaletteMax", static_cast<std::int32_t>(entries)));
    }
    holder().set({Type::ByteArray, version3 ? "Data" : "BlockData", std::move(data)});
    if (listsEntities) {
        holder().set(entityList(version3 ? "BlockEntities" : blockEntitiesName(body), attachments,
                                Kind::BlockEntity, layout));
        body.set(entityList("Entities", attachments, Kind::Entity, layout));
    }
    gzip(nbt::serialise(root), sink, progress);
}

void check(const SceneCopy& scene, Losses& losses)
{
    const Tag root = startingRoot(scene);
    if (scene.isReshaped() && std::ranges::any_of(bodyOf(root).children, isBiomes)) {
        losses.data.push_back(biomesLost());
    }
    if (std::ranges::any_of(*scene.state.attachments, isModernEntity)) {
        const auto isOlder = [version = dataVersionToWrite(scene, bodyOf(root))](const Attachment& each) {
            return isModernEntity(each) && each.dataVersion < version;
        };
        if (const auto count = std::ranges::count_if(*scene.state.attachments, isOlder); count > 0) {
            losses.data.emplace_back(LOAM_TEXT("Core", "perhaps some data of entities from an older "
                                                       "Minecraft than the rest, such as a sign's text (%1)"),
                                     count);
        }
    }
}

} // namespace

const Format spongeFormat{.key = "schem",
                          .name = LOAM_TEXT("Core", "Sponge schematic"),
                          .extension = ".schem",
                          .recognises = recognises,
                          .read = read,
                          .write = write,
                          .holds = {.pasteOrigin = true, .attachment = isModernEntity},
                          .standIn = standIn,
                          .check = check,
                          .claimedSize = claimedSize};

} // namespace loam
