// MCEdit's .schematic: an id and a data value for each cell.

#include "core/formats/entities.h"
#include "core/formats/format.h"
#include "core/formats/gzip.h"
#include "core/formats/legacy_tree.h"
#include "core/formats/table_builder.h"
#include "core/tiles/later_tiles.h"
#include "core/tiles/legacy_blocks.h"
#include "core/tiles/stand_ins.h"

namespace loam {
namespace {

using nbt::Tag;
using nbt::Type;

/// Where the level's lowest corner lay in the world that WorldEdit took it from.
constexpr CellNames worldCornerNames{"WEOriginX", "WEOriginY", "WEOriginZ"};
constexpr std::array entityLists{std::pair("TileEntities", Attachment::Kind::BlockEntity),
                                 std::pair("Entities", Attachment::Kind::Entity)};

/// Its ids are Loam's own, where otherwise they are Alpha's.
bool hasClassicIds(const Tag& root)
{
    return root.text("Materials") == "Classic";
}

bool keepsClassicIds(const Origin& origin)
{
    return origin.format == &schematicFormat && origin.tree && hasClassicIds(*origin.tree);
}

TileKey standIn(const Tile& tile, const Origin& origin)
{
    if (keepsClassicIds(origin)) {
        return tile.key.isIdBelow(narrowTiles) ? tile.key : TileKey::id(nearestId(tile));
    }
    return keyOfLegacy(nearestLegacy(tile));
}

/// Bits 8 to 11 of an id. WorldEdit has the even cell in the low nibble, and MCEdit in the high one.
int nibbleShift(bool isWorldEdit, int index)
{
    return (index % 2 == 0) == isWorldEdit ? 0 : 4;
}

bool isFromWorldEdit(const Tag& root)
{
    return root.find(pasteOffsetNames[0], Type::Int) != nullptr;
}

EntityLayout layoutOf(const Tag& root)
{
    return {EntityLayout::Dialect::McEdit, 0,
            entityCorner(root.find("Entities", Type::List),
                         readCell(root, worldCornerNames).value_or(Cell(0)), requiredSize(root))};
}

bool recognises(const Content& content)
{
    return content.has("Blocks", Type::ByteArray);
}

std::optional<Size> claimedSize(const Content& head)
{
    return head.tree ? statedSize(*head.tree) : std::nullopt;
}

void translateLegacy(const Tag& root, BlockPlanes& blocks, TableBuilder& table)
{
    constexpr int piece = 1 << 14;
    const Bytes data = root.array("Data");
    const Bytes added = root.array("AddBlocks");
    const bool isWorldEdit = isFromWorldEdit(root);
    std::vector<int> rows(added.empty() ? 1 << 16 : 1 << 20, -1);
    const auto volume = static_cast<int>(blocks.low().size());
    for (int first = 0; first < volume; first += piece) {
        const int count = std::min(piece, volume - first);
        const bool isTerrain = added.empty() && first + count <= std::ssize(data) &&
                               highestOf(data.subspan(first, count)) == 0 &&
                               highestOf(blocks.low().subspan(first, count)) <= lastSharedLegacyId;
        for (int index = first; !isTerrain && index < first + count; ++index) {
            const int high =
                index / 2 < std::ssize(added) ? added[index / 2] >> nibbleShift(isWorldEdit, index) & 15 : 0;
            const int block =
                high << 16 | blocks.low()[index] << 8 | (index < std::ssize(data) ? data[index] : 0);
            if (rows[block] < 0) {
                rows[block] = table.rowFor(keyOfLegacy(block));
            }
            blocks.setFresh(index, static_cast<TileId>(rows[block]));
        }
    }
    release(data);
    table.addFlippedSlabs(
        [](const BlockState& state) { return keyOfLegacy(legacyOfState(state).value_or(0)); });
}

LevelFile read(Content& content)
{
    const Tag& root = content.root();
    const Size size = requiredSize(root);
    BlockPlanes blocks = content.takeBlocks(root.array("Blocks"), size);
    TableBuilder table;
    if (!hasClassicIds(root)) {
        translateLegacy(root, blocks, table);
    } else if (highestOf(root.array("Data")) != 0 || highestOf(root.array("AddBlocks")) != 0) {
        content.origin.unsavable.emplace_back(
            LOAM_TEXT("Core", "the data values, which Classic's blocks do not have"));
    }
    Scene scene{Level(size, std::move(blocks), table.finish()), {}};
    std::vector<Attachment> entities;
    for (const auto& [name, kind] : entityLists) {
        readEntities(root.find(name, Type::List), kind, layoutOf(root), entities);
    }
    scene.state.attachments = attachedTo(scene.level, std::move(entities));
    if (const auto offset = readCell(root, pasteOffsetNames)) {
        scene.state.pasteOrigin = -*offset;
    }
    if (!root.array("Biomes").empty()) {
        content.origin.extras.push_back(biomesLost());
    }
    content.keepTree({"Blocks", "Data", "AddBlocks"});
    return content.finish(std::move(scene));
}

Tag newRoot()
{
    return {.name = "Schematic", .children = {{Type::String, "Materials", std::string("Alpha")}}};
}

Parts addedParts(const Snapshot& blocks, const std::vector<int>& legacy, bool isWorldEdit)
{
    std::string added((volumeOf(blocks.size()) + 1) / 2, 0);
    for (int index = 0; const Part& part : blockParts(blocks, legacy, 16)) {
        Buffer nibbles(part.size);
        part.fill(nibbles.bytes());
        for (const std::uint8_t nibble : nibbles.bytes()) {
            added[index / 2] =
                static_cast<char>(added[index / 2] | nibble << nibbleShift(isWorldEdit, index));
            ++index;
        }
    }
    return {partOf(std::move(added))};
}

/// Minecraft passes over one whose block is no longer there, so they need follow only the level's corner.
void moveTileTicks(Tag& root, const SceneCopy& scene)
{
    const Tag* const loaded = root.find("TileTicks", Type::List);
    if (loaded == nullptr) {
        return;
    }
    constexpr CellNames place{"x", "y", "z"};
    Tag moved{.type = Type::List, .name = loaded->name, .elementType = loaded->elementType};
    for (Tag tick : loaded->children) {
        const auto cell = readCell(tick, place);
        if (cell && scene.blocks.grid().cells().contains(*cell + scene.state.fileOrigin)) {
            setCell(tick, place, *cell + scene.state.fileOrigin);
            moved.children.push_back(std::move(tick));
        }
    }
    root.set(std::move(moved));
}

/// `root` is as it was loaded, or new.
void writePlaces(Tag& root, const SceneCopy& scene, bool isLoaded, bool needsWorldEditTags)
{
    const SceneState& state = scene.state;
    EntityLayout layout{EntityLayout::Dialect::McEdit};
    const auto loadedCorner = readCell(root, worldCornerNames);
    if (loadedCorner) {
        layout.corner = *loadedCorner - state.fileOrigin;
        setCell(root, worldCornerNames, layout.corner);
    }
    if (state.pasteOrigin || needsWorldEditTags) {
        if (!isFromWorldEdit(root) && !loadedCorner) {
            setCell(root, worldCornerNames, Cell(0)); // WorldEdit reads the offset only together with this.
        }
        setCell(root, pasteOffsetNames, -state.pasteOrigin.value_or(Cell(0)));
    }
    if (!isLoaded || scene.isReshaped() || state.attachments != scene.origin->attachments) {
        for (const auto& [name, kind] : entityLists) {
            root.set(entityList(name, state.attachments, kind, layout));
        }
    }
    if (scene.isReshaped()) {
        root.remove("Biomes");
        moveTileTicks(root, scene);
    }
}

void write(const SceneCopy& scene, const Sink& sink, const Progress& progress)
{
    const bool isLoaded = scene.cameFrom(schematicFormat);
    Tag root = isLoaded ? scene.origin->tree.value_or(newRoot()) : newRoot();
    const std::vector<int> legacy = numbersOf(scene.blocks, [&](const Tile& tile) {
        return keepsClassicIds(*scene.origin) ? standIn(tile, *scene.origin).number << 8
                                              : nearestLegacy(tile);
    });
    const bool hadAdded = root.find("AddBlocks", Type::ByteArray) != nullptr;
    const bool needsAdded = std::ranges::max(legacy) >> 16 != 0;
    writePlaces(root, scene, isLoaded, needsAdded && !hadAdded);
    stateSize(root, scene.blocks.size());
    root.set({Type::ByteArray, "Blocks", blockParts(scene.blocks, legacy, 8)});
    root.set({Type::ByteArray, "Data", blockParts(scene.blocks, legacy)});
    if (hadAdded || needsAdded) {
        root.set({Type::ByteArray, "AddBlocks", addedParts(scene.blocks, legacy, isFromWorldEdit(root))});
    }
    gzip(nbt::serialise(root), sink, progress);
}

void check(const SceneCopy& scene, Losses& losses)
{
    const auto& tree = scene.origin->tree;
    if (scene.cameFrom(schematicFormat) && scene.isReshaped() && tree && !tree->array("Biomes").empty()) {
        losses.data.push_back(biomesLost());
    }
}

} // namespace

const Format schematicFormat{.key = "schematic",
                             .name = LOAM_TEXT("Core", "MCEdit schematic"),
                             .extension = ".schematic",
                             .recognises = recognises,
                             .read = read,
                             .write = write,
                             .holds = {.pasteOrigin = true, .attachment = isLegacyEntity},
                             .standIn = standIn,
                             .check = check,
                             .claimedSize = claimedSize};

} // namespace loam
