#include "core/world/chunk_grid.h"

namespace loam {

CellBox boundsOf(const ChunkBits& bits)
{
    std::array<RowBits, chunkSide> fromAbove{};
    RowBits ys = 0;
    for (int y = 0; y < chunkSide; ++y) {
        RowBits layer = 0;
        for (int z = 0; z < chunkSide; ++z) {
            layer |= bits[y * chunkSide + z];
            fromAbove[z] |= bits[y * chunkSide + z];
        }
        ys |= layer != 0 ? RowBits{1} << y : 0;
    }
    RowBits xs = 0;
    RowBits zs = 0;
    for (int z = 0; z < chunkSide; ++z) {
        xs |= fromAbove[z];
        zs |= fromAbove[z] != 0 ? RowBits{1} << z : 0;
    }
    return {{std::countr_zero(xs), std::countr_zero(ys), std::countr_zero(zs)},
            chunkSide - Cell(std::countl_zero(xs), std::countl_zero(ys), std::countl_zero(zs))};
}

ChunkBits shifted(const ChunkBits& bits, const ChunkBits& next, Face face)
{
    constexpr int last = chunkSide - 1;
    ChunkBits result;
    if (axisOf(face) == 0) {
        for (int row = 0; row < chunkRows; ++row) {
            result[row] =
                isPositive(face) ? bits[row] >> 1 | next[row] << last : bits[row] << 1 | next[row] >> last;
        }
        return result;
    }
    const Cell normal = normalOf(face);
    const int stride = axisOf(face) == 1 ? chunkSide : 1;
    const int edge = isPositive(face) ? last : 0;
    for (int row = 0; row < chunkRows; ++row) {
        const ChunkBits& source = row / stride % chunkSide == edge ? next : bits;
        result[row] = source[chunkRowOf(chunkOffsetOf(row, 0) + normal)];
    }
    return result;
}

std::vector<ChunkIndex> ChunkGrid::chunksIn(const CellBox& box) const
{
    std::vector<ChunkIndex> chunks;
    forEachChunkIn(box, [&](ChunkIndex chunk) { chunks.push_back(chunk); });
    return chunks;
}

ChunkBits ChunkGrid::bitsOf(ChunkIndex chunk, const CellBox& box) const
{
    const CellBox cells = cellsOf(chunk);
    const CellBox part = cells.clipped(box).moved(-cells.min);
    ChunkBits bits{};
    part.forEachRow(
        [&, row = bitRange(part.min.x, part.max.x)](Cell first) { bits[chunkRowOf(first)] = row; });
    return bits;
}

} // namespace loam
