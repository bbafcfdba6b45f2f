// MCEdit's .schematic: an id and a data value for each cell.

#include "core/formats/gzip.h"
#include "core/formats/later_blocks.h"
#include "core/formats/legacy_tree.h"

namespace loam {
namespace {

using nbt::Tag;
using nbt::Type;

/// Its ids are Loam's own, where otherwise they are Alpha's.
bool hasClassicIds(const Tag& root)
{
    return root.text("Materials") == "Classic";
}

int blockOf(TileId tile, bool classicIds)
{
    return classicIds ? tile << 8 : legacyBlockOf(tile);
}

TileId standIn(TileId tile)
{
    return tileOfLegacy(legacyBlockOf(tile)).tile;
}

/// Bits 8 to 11 of an id. WorldEdit has the even cell in the low nibble, and MCEdit in the high one.
int nibbleShift(const Tag& root, int index)
{
    const bool isWorldEdit = root.find("WEOffsetX", Type::Int) != nullptr;
    return (index % 2 == 0) == isWorldEdit ? 0 : 4;
}

Bytes arrayOf(const Tag& root, std::string_view name)
{
    const Tag* const array = root.find(name, Type::ByteArray);
    return array != nullptr ? array->bytes() : Bytes();
}

bool recognises(const Content& content)
{
    return content.has("Blocks", Type::ByteArray);
}

std::optional<Size> claimedSize(const Content& head)
{
    return head.tree ? statedSize(*head.tree) : std::nullopt;
}

LevelFile read(Content& content)
{
    const Tag& root = content.root();
    const Size size = requiredSize(root);
    const Bytes stored = arrayOf(root, "Blocks");
    const Bytes data = arrayOf(root, "Data");
    const Bytes added = arrayOf(root, "AddBlocks");
    const bool classicIds = hasClassicIds(root);

    struct Known {
        int block = -1;
        Match match{};
        bool comesBack = false;
    } last;
    std::int64_t guessed = 0;
    for (int index = 0; TileId & id : content.blocksAt(stored, size)) {
        const int high =
            index / 2 < std::ssize(added) ? added[index / 2] >> nibbleShift(root, index) & 15 : 0;
        const int block = high << 16 | id << 8 | (index < std::ssize(data) ? data[index] : 0);
        if (block != last.block) {
            const Match match = classicIds ? Match{id, false} : tileOfLegacy(block);
            last = {block, match, blockOf(match.tile, classicIds) == block};
        }
        id = last.match.tile;
        guessed += last.match.isGuess ? 1 : 0;
        if (!last.comesBack) {
            keep(content.origin.nativeCells, index, block, id);
        }
        ++index;
    }
    content.origin.strayIds = classicIds ? TileSet::all() : TileSet();
    describeSchematic(content, guessed);
    Level level = content.takeLevel(stored, size);
    content.keepTree({"Blocks", "Data", "AddBlocks"});
    return content.finish({std::move(level), {}});
}

Tag newRoot()
{
    return {.name = "Schematic",
            .children = {{Type::String, "Materials", std::string("Alpha")},
                         {.type = Type::List, .name = "Entities", .elementType = Type::Compound},
                         {.type = Type::List, .name = "TileEntities", .elementType = Type::Compound}}};
}

void write(const SceneCopy& scene, const Sink& sink, const Progress& progress)
{
    Tag root = scene.cameFrom(schematicFormat) ? scene.origin->tree.value_or(newRoot()) : newRoot();
    if (scene.isReshaped()) {
        dropEntities(root);
    }
    stateSize(root, scene.blocks.size());
    const KeptCells kept = scene.nativeCells(schematicFormat);
    for (const auto& [name, shift] : {std::pair("Blocks", 8), std::pair("Data", 0)}) {
        const auto byteOf = [bits = shift](int block) { return static_cast<TileId>(block >> bits); };
        const TileMap map =
            tileMapOf([&](TileId tile) { return byteOf(blockOf(tile, hasClassicIds(root))); });
        root.set({Type::ByteArray, name, blockParts(scene.blocks, translating(map, kept, byteOf))});
    }
    if (root.find("AddBlocks", Type::ByteArray) != nullptr) {
        std::string added((volumeOf(scene.blocks.size()) + 1) / 2, 0);
        for (const KeptCell& cell : kept) {
            added[cell.index / 2] =
                static_cast<char>(added[cell.index / 2] | cell.stored >> 16 << nibbleShift(root, cell.index));
        }
        root.set({Type::ByteArray, "AddBlocks", std::move(added)});
    }
    gzip(nbt::serialise(root), sink, progress);
}

void check(const SceneCopy& scene, Losses& losses)
{
    checkEntities(schematicFormat, scene, losses);
}

} // namespace

const Format schematicFormat{"schematic",  LOAM_TEXT("Core", "MCEdit schematic"),
                             ".schematic", recognises,
                             read,         write,
                             {},           standIn,
                             check,        claimedSize};

} // namespace loam
