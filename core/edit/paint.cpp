#include "core/edit/paint.h"

#include "core/edit/clipboard.h"
#include "core/edit/mask.h"
#include "core/sim/tile_ticks.h"
#include "core/world/cell_hash.h"
#include "core/world/padded_chunk.h"

#include <algorithm>

namespace loam {

Rewrite paint(CellSet cells, TileMix tiles, const TileSet& over)
{
    return {cells.chunkIndices(),
            [cells = std::move(cells), tiles = std::move(tiles), over](ChunkIndex index, Chunk& chunk) {
                const ChunkBits wanted = cells.bits(index) & chunk.matching(over);
                if (tiles.shares().size() > 1) {
                    forEachCell(wanted, cells.grid().cellsOf(index).min,
                                [&](Cell cell) { chunk.at(cell) = tiles.at(cell); });
                    return;
                }
                for (int row = 0; row < chunkRows; ++row) {
                    forEachRun(wanted[row], [&, tile = tiles.shares()[0].tile](int first, int length) {
                        std::fill_n(chunk.row(row) + first, length, tile);
                    });
                }
            }};
}

Rewrite paint(CellSet cells, TileMix tiles, PaintMode mode, const Snapshot& before)
{
    const TileSet& solids = before.tileTable()->solids();
    if (mode == PaintMode::Erase) {
        return paint(std::move(cells), tile::air);
    }
    return masked(paint(std::move(cells), std::move(tiles), mode == PaintMode::Add ? ~solids : solids),
                  {.exposedOnly = mode == PaintMode::Surface}, before, {});
}

CellSet floodedCells(const Snapshot& blocks, Cell start, const Flood& flood, const Progress& progress)
{
    CellBox bounds = CellBox::of(start).grown(flood.reach);
    bounds.max.y = std::min(flood.downward ? start.y + 1 : bounds.max.y, flood.ceiling);
    return connectedCells(blocks, start, bounds, progress);
}

CellSet scatteredCells(const Level& level, const CellSet& area, const TileMix& tiles, const Scatter& scatter)
{
    const Snapshot blocks = level.snapshot();
    return CellSet::collect(level.grid(), area.chunkIndices(), [&](ChunkIndex index) {
        const PaddedChunk padded(blocks, index);
        const ChunkBits resting = area.bits(index) & padded.matching({tile::air}) &
                                  padded.matching(level.tiles().solids(), normalOf(Face::Down));
        ChunkBits chosen{};
        forEachCell(resting, level.grid().cellsOf(index).min, [&](Cell cell) {
            if (hashedBelow(100, cell, scatter.seed) < scatter.percent &&
                (!scatter.survivorsOnly || survives(level, cell, tiles.at(cell)))) {
                setBit(chosen, cell);
            }
        });
        return chosen;
    });
}

CellSet preview(const Snapshot& level, const Rewrite& change, const Progress& progress)
{
    return CellSet::collect(
        level.grid(), change.chunks,
        [&](ChunkIndex index) {
            Chunk before;
            level.read(index, before);
            Chunk after = before;
            change.edit(index, after);
            return after.differingFrom(before);
        },
        progress);
}

CellSet differences(const Snapshot& before, const Snapshot& after)
{
    const ChunkGrid& grid = before.grid();
    return preview(before, transfer(after, CellSet(grid, grid.cells()), Cell(0)));
}

} // namespace loam
