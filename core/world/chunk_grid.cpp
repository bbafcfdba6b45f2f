#include "core/world/chunk_grid.h"

namespace loam {
namespace {

/// The runs of `open` that hold a bit of `seeds`.
RowBits runsThrough(RowBits open, RowBits seeds)
{
    RowBits upward = open;
    RowBits downward = open;
    for (int step = 1; step < rowLength; step *= 2) {
        seeds |= (upward & seeds << step) | (downward & seeds >> step);
        upward &= upward << step;
        downward &= downward >> step;
    }
    return seeds;
}

} // namespace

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

ChunkBits spread(const ChunkBits& open, const ChunkBits& seeds)
{
    ChunkBits filled{};
    std::vector<int> pending;
    const auto enter = [&](int row, RowBits from) {
        if (const RowBits fresh = from & open[row] & ~filled[row]; fresh != 0) {
            filled[row] |= runsThrough(open[row], fresh);
            pending.push_back(row);
        }
    };
    for (int row = 0; row < chunkRows; ++row) {
        enter(row, seeds[row]);
    }
    for (std::size_t next = 0; next < pending.size();) {
        const int row = pending[next++];
        for (const int stride : {1, chunkSide}) {
            const int place = row / stride % chunkSide;
            enter(place > 0 ? row - stride : row, filled[row]);
            enter(place < chunkSide - 1 ? row + stride : row, filled[row]);
        }
    }
    return filled;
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
