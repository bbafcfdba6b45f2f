#include "core/edit/paint.h"

#include "core/edit/mask.h"
#include "core/sim/tile_ticks.h"
#include "core/world/cell_hash.h"
#include "core/world/padded_chunk.h"

#include <algorithm>

namespace loam {
namespace {

Chunk chunkBefore(const Snapshot& source, const CellSet& cells, ChunkIndex index, Cell offset)
{
    const Cell corner = cells.grid().cellsOf(index).min - offset;
    Chunk from;
    source.read({corner, corner + chunkSide}, from.tiles);
    return from;
}

} // namespace

Rewrite paint(CellSet cells, TileMix tiles, const TileSet& over)
{
    return {cells.chunkIndices(),
            [cells = std::move(cells), tiles = std::move(tiles), over](ChunkIndex index, Chunk& chunk) {
                const ChunkBits wanted = cells.bits(index) & chunk.matching(over);
                if (tiles.shares().size() > 1) {
                    forEachCell(wanted, cells.grid().cellsOf(index).min,
                                [&](Cell cell) { chunk.set(cell, tiles.at(cell)); });
                } else {
                    chunk.fill(wanted, tiles.shares().front().tile);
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

Rewrite transfer(const Snapshot& source, CellSet cells, Cell offset, const TileSet& taken,
                 const TileMap& rows)
{
    TileSet renumbered;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        renumbered.put(static_cast<TileId>(row), rows[row] != row);
    }
    return {cells.chunkIndices(), [=, cells = std::move(cells)](ChunkIndex index, Chunk& chunk) {
                Chunk from = chunkBefore(source, cells, index, offset);
                const ChunkBits wanted = cells.bits(index) & from.matching(taken);
                if (!rows.empty()) {
                    from.translate(rows, wanted & from.matching(renumbered));
                }
                chunk.copy(from, wanted);
            }};
}

CellSet cellsTaken(const Snapshot& source, const CellSet& cells, Cell offset, const TileSet& taken)
{
    return CellSet::collect(cells.grid(), cells.chunkIndices(), [&](ChunkIndex index) {
        return cells.bits(index) & chunkBefore(source, cells, index, offset).matching(taken);
    });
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
        const ChunkBits resting = area.bits(index) & padded.matching(level.tiles().airs()) &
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
