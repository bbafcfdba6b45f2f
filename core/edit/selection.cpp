#include "core/edit/selection.h"

#include <set>

namespace loam {
namespace {

/// The runs of `open` that hold a bit of `seeds`.
RowBits runsThrough(RowBits open, RowBits seeds)
{
    RowBits runs = 0;
    forEachRun(open, [&](int first, int length) {
        const RowBits run = bitRange(first, first + length);
        runs |= (run & seeds) != 0 ? run : 0;
    });
    return runs;
}

/// All the cells of `open` that are joined to a seed within the chunk.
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
    while (!pending.empty()) {
        const int row = pending.back();
        pending.pop_back();
        for (const Face face : {Face::Down, Face::Up, Face::North, Face::South}) {
            const Cell next = chunkOffsetOf(row, 0) + normalOf(face);
            if (CellBox{Cell(0), Cell(chunkSide)}.contains(next)) {
                enter(chunkRowOf(next), filled[row]);
            }
        }
    }
    return filled;
}

} // namespace

Selection::Selection(CellSet cells) : m_box(cells.bounds())
{
    if (cells.count() < m_box.volume()) {
        m_cells = std::make_shared<const CellSet>(std::move(cells));
    }
}

CellSet Selection::cells(const ChunkGrid& grid) const
{
    return m_cells ? *m_cells : CellSet(grid, m_box);
}

ChunkBits Selection::bits(const ChunkGrid& grid, ChunkIndex chunk) const
{
    return m_cells ? m_cells->bits(chunk) : grid.bitsOf(chunk, m_box);
}

Selection Selection::moved(Cell offset, const ChunkGrid& grid) const
{
    return m_cells ? Selection(m_cells->moved(offset, grid)) : Selection(m_box.moved(offset));
}

TileCounts Selection::countTiles(const Snapshot& blocks, const Progress& progress) const
{
    return blocks.countTiles(m_box, [&](ChunkIndex chunk) { return bits(blocks.grid(), chunk); }, progress);
}

CellSet connectedCells(const Snapshot& blocks, Cell start, const CellBox& bounds, const Progress& progress)
{
    const ChunkGrid& grid = blocks.grid();
    const CellBox inside = bounds.clipped(grid.cells());
    CellSet found(grid);
    if (!inside.contains(start)) {
        return found;
    }
    const TileSet same{SnapshotReader(blocks).at(start)};
    const auto mostChunks = static_cast<double>(grid.chunksIn(inside).size());
    found.add(start);
    for (std::set<ChunkIndex> pending{grid.chunkAt(start)}; !pending.empty();) {
        report(progress, static_cast<double>(found.chunks().size()) / mostChunks);
        const ChunkIndex index = pending.extract(pending.begin()).value();
        ChunkBits seeds = found.bits(index);
        for (const Face face : allFaces) {
            seeds = seeds | found.neighbours(index, face);
        }
        Chunk chunk;
        blocks.read(index, chunk);
        const ChunkBits filled = spread(chunk.matching(same) & grid.bitsOf(index, inside), seeds);
        const bool isFirst = found.chunks().size() == 1 && index == grid.chunkAt(start);
        const CellBox gained = boundsOf(isFirst ? filled : filled & ~found.bits(index));
        found.add(index, filled);
        if (!gained.empty()) {
            grid.forEachChunkIn(gained.moved(grid.cellsOf(index).min).grown(1).clipped(inside),
                                [&](ChunkIndex next) { pending.insert(next); });
            pending.erase(index);
        }
    }
    return found;
}

} // namespace loam
