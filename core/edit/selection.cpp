#include "core/edit/selection.h"

#include <set>

namespace loam {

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
