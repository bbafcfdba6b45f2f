#include "core/world/chunk.h"

#include <algorithm>

namespace loam {

ChunkBits Chunk::matching(const TileSet& set) const
{
    ChunkBits bits;
    matchRows(tiles.data(), chunkSide, set, bits);
    return bits;
}

ChunkBits Chunk::differingFrom(const Chunk& other) const
{
    ChunkBits bits;
    compareRows(tiles.data(), other.tiles.data(), chunkSide, bits);
    return bits;
}

void Chunk::copy(const Chunk& from, const ChunkBits& cells)
{
    for (int index = 0; index < chunkRows; ++index) {
        forEachRun(cells[index], [&](int first, int length) {
            std::copy_n(from.row(index) + first, length, row(index) + first);
        });
    }
}

} // namespace loam
