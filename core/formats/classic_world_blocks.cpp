#include "core/formats/classic_world_blocks.h"

#include "core/formats/block_definitions.h"
#include "core/formats/table_builder.h"
#include "core/formats/tile_records.h"
#include "core/tiles/stand_ins.h"

namespace loam {
namespace {

using nbt::Tag;
using nbt::Type;

/// One byte for each cell, or none.
Bytes planeIn(const Tag& parent, std::string_view name, std::size_t volume)
{
    const Bytes plane = parent.array(name);
    if (!plane.empty() && plane.size() != volume) {
        throw Error(ErrorCode::BadTag, name);
    }
    return plane;
}

struct OwnTile {
    TileKey key;
    std::uint8_t standIn;
};

struct OwnCells {
    std::vector<OwnTile> tiles;
    TileSpan indices; ///< Into `tiles`, from 1.
};

OwnCells readOwnCells(const Tag* loam, std::size_t volume)
{
    OwnCells own;
    for (ByteReader in(loam != nullptr ? loam->array("Tiles") : Bytes()); in.remaining() > 0;) {
        own.tiles.push_back({readKey(in), in.read<std::uint8_t>()});
        if (own.tiles.size() >= maxTiles) {
            throw Error(ErrorCode::TooManyTiles, maxTiles);
        }
    }
    if (loam != nullptr && !own.tiles.empty()) {
        own.indices = {planeIn(*loam, "TileIndices", volume).data(),
                       planeIn(*loam, "TileIndices2", volume).data()};
        if (loam->array("TileIndices").empty()) {
            throw Error(ErrorCode::BadTag, "TileIndices");
        }
        own.indices.high = loam->array("TileIndices2").empty() ? nullptr : own.indices.high;
    }
    return own;
}

void readWideIds(Bytes high, BlockPlanes& blocks, TableBuilder& table)
{
    blocks.setHigh(0, static_cast<int>(high.size()), high.data());
    // No game has these, so they have no rows until they are met.
    const bool hasStrays = highestOf(high) >= idCount / narrowTiles;
    for (int index = 0; hasStrays && index < std::ssize(high); ++index) {
        if (const int id = high[index] << 8 | blocks.low()[index]; id >= idCount) {
            blocks.set(index, table.rowFor(TileKey::id(id)));
        }
    }
    release(high);
}

void placeOwnCells(const OwnCells& own, BlockPlanes& blocks, TableBuilder& table, CellSet& rebuilt)
{
    const Size size = rebuilt.grid().cells().size();
    TileMap rows;
    for (const OwnTile& tile : own.tiles) {
        rows.push_back(table.rowFor(tile.key));
    }
    const std::size_t volume = rows.empty() ? 0 : blocks.low().size();
    for (int index = 0; index < static_cast<int>(volume); ++index) {
        const std::size_t number = own.indices[index];
        if (number == 0 || number > rows.size()) {
            continue;
        }
        if (blocks.span()[index] == own.tiles[number - 1].standIn) {
            blocks.setFresh(index, rows[number - 1]);
        } else {
            rebuilt.add(Cell(index % size.x, index / size.x / size.z, index / size.x % size.z));
        }
    }
    for (const std::uint8_t* plane : {own.indices.low, own.indices.high}) {
        release({plane, plane != nullptr ? volume : 0});
    }
}

void setPlanes(Tag& parent, const std::string& name, const Snapshot& blocks, const std::vector<int>& numbers)
{
    parent.set({Type::ByteArray, name, blockParts(blocks, numbers)});
    if (std::ranges::max(numbers) >= narrowTiles || parent.find(name + '2', Type::ByteArray) != nullptr) {
        parent.set({Type::ByteArray, name + '2', blockParts(blocks, numbers, 8)});
    }
}

} // namespace

void removeOwnTiles(Tag& loam)
{
    for (const char* name : {"Tiles", "TileIndices", "TileIndices2"}) {
        loam.remove(name);
    }
}

Level readClassicWorldBlocks(Content& content, Size size, CellSet& rebuilt)
{
    Tag& root = content.root();
    BlockPlanes blocks = content.takeBlocks(root.get("BlockArray", Type::ByteArray).bytes(), size);
    const Bytes high = planeIn(root, "BlockArray2", blocks.low().size());
    const Tag* const loam = root.findCompound({"Metadata", "Loam"});
    OwnCells own;
    content.unlessSalvaging([&] { own = readOwnCells(loam, blocks.low().size()); });

    TableBuilder table(own.tiles.empty() && high.empty() ? TileSet() : valuesIn(blocks.low()));
    readWideIds(high, blocks, table);
    placeOwnCells(own, blocks, table, rebuilt);
    if (loam != nullptr) {
        removeOwnTiles(root.compound("Metadata").compound("Loam"));
    }
    return {size, std::move(blocks), table.finish(readDefinitions(root))};
}

bool writeClassicWorldBlocks(Tag& root, const Snapshot& blocks)
{
    std::string ownTiles;
    int ownCount = 0;
    const std::vector<int> indices = numbersOf(blocks, [&](const Tile& tile) {
        if (tile.key.kind == TileKey::Kind::Id) {
            return 0;
        }
        appendKey(ownTiles, tile.key);
        append(ownTiles, static_cast<std::uint8_t>(nearestId(tile)));
        return ++ownCount;
    });
    setPlanes(root, "BlockArray", blocks, numbersOf(blocks, [](const Tile& tile) {
                  return tile.key.kind == TileKey::Kind::Id ? tile.key.number : nearestId(tile);
              }));
    writeDefinitions(root, blocks.tiles().definitions());
    if (ownCount > 0) {
        Tag& loam = root.compound("Metadata").compound("Loam");
        loam.set({Type::ByteArray, "Tiles", std::move(ownTiles)});
        setPlanes(loam, "TileIndices", blocks, indices);
    }
    return ownCount > 0;
}

} // namespace loam
