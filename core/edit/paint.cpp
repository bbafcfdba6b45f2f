#include "core/edit/paint.h"

#include "core/edit/mask.h"
#include "core/sim/tile_ticks.h"
#include "core/world/cell_hash.h"
#include "core/world/padded_chunk.h"

#include <algorithm>
#include <utility>

namespace loam {
namespace {

Chunk chunkBefore(const Snapshot& source, const CellSet& cells, ChunkIndex index, Cell offset)
{
    const Cell corner = cells.grid().cellsOf(index).min - offset;
    Chunk from;
    source.read({corner, corner + chunkSide}, from.tiles);
    return from;
}

/// A fade over cells that nobody dragged out runs along their longest side alone.
Extent extentFor(const Pattern& pattern, const CellSet& cells)
{
    using enum Arrangement::Kind;
    const Arrangement::Kind kind = pattern.arrangement.kind;
    const CellBox box = kind == Gradient || kind == Fade ? cells.bounds() : CellBox();
    const Size size = box.size();
    const int level = size.x >= size.z ? 0 : 2;
    const int axis = kind == Gradient || size.y > size[level] ? 1 : level;
    Cell to = box.min;
    to[axis] = box.max[axis] - 1;
    return {box.min, to};
}

} // namespace

Rewrite paint(CellSet cells, TileId tile, const TileSet& over)
{
    return {cells.chunkIndices(), [cells = std::move(cells), tile, over](ChunkIndex index, Chunk& chunk) {
                chunk.fill(cells.bits(index) & chunk.matching(over), tile);
            }};
}

Rewrite paint(CellSet cells, const Pattern& pattern, const Site& site, const TileSet& over,
              std::optional<Extent> extent)
{
    Mask mask = site.scope.slicedMask();
    const Extent spanned = extent ? *extent : extentFor(pattern, cells);
    const bool isLayered = pattern.arrangement.kind == Arrangement::Kind::Layers;
    if (isLayered) {
        // Layers lie under what really is painted, so the mask is applied beforehand.
        cells = allowedCells(cellsTaken(site.blocks, cells, Cell(0), over), std::exchange(mask, {}),
                             site.blocks, site.selection);
    }
    Laying lay = layingOf(pattern, spanned, site.blocks, cells);
    std::vector<ChunkIndex> chunks = cells.chunkIndices();
    std::erase_if(chunks,
                  [&](ChunkIndex index) { return cells.grid().cellsOf(index).min.y >= mask.ceiling; });
    Sieve sieve = mask == Mask() ? Sieve() : sieveOf(mask, site.blocks, site.selection);
    return {std::move(chunks), [cells = std::move(cells), over, lay = std::move(lay),
                                sieve = std::move(sieve)](ChunkIndex index, Chunk& chunk) {
                ChunkBits wanted = cells.bits(index) & chunk.matching(over);
                if (sieve) {
                    wanted = sieve(index, wanted);
                }
                if (any(wanted)) {
                    lay(index, wanted, chunk);
                }
            }};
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

std::pair<Rewrite, CellSet> scattered(const Level& level, const CellSet& area, const Pattern& pattern,
                                      const Scatter& scatter, const Site& site, std::optional<Extent> extent)
{
    const Snapshot blocks = level.snapshot();
    const Laying lay =
        layingOf(pattern, extent ? *extent : extentFor(pattern, area), blocks, CellSet(level.grid()));
    CellSet cells = CellSet::collect(level.grid(), area.chunkIndices(), [&](ChunkIndex index) {
        const PaddedChunk padded(blocks, index);
        const ChunkBits resting = area.bits(index) & padded.matching(level.tiles().airs()) &
                                  padded.matching(level.tiles().solids(), normalOf(Face::Down));
        Chunk laid;
        lay(index, resting, laid);
        ChunkBits chosen{};
        forEachCell(resting, level.grid().cellsOf(index).min, [&](Cell cell) {
            if (hashedBelow(100, cell, scatter.seed) < scatter.percent &&
                (!scatter.survivorsOnly || survives(level, cell, laid.at(cell)))) {
                setBit(chosen, cell);
            }
        });
        return chosen;
    });
    Rewrite change{cells.chunkIndices(),
                   [cells, lay](ChunkIndex index, Chunk& chunk) { lay(index, cells.bits(index), chunk); }};
    return {site.limit(std::move(change)), std::move(cells)};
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
