#include "core/edit/mask.h"

#include "core/world/padded_chunk.h"

#include <algorithm>

namespace loam {
namespace {

CellBox heightsOf(const Mask& mask)
{
    return {{0, mask.lowest, 0}, {maxSide, mask.highest + 1, maxSide}};
}

/// Gives the cells of a chunk that the mask allows.
auto judgeOf(const Mask& mask, const Snapshot& before, const Selection& selection)
{
    const TileSet tiles = mask.tiles.empty() ? TileSet::all() : tilesMatching(mask.tiles, before.tiles());
    return [=](ChunkIndex index) {
        ChunkBits allowed = before.grid().bitsOf(index, heightsOf(mask));
        if (mask.insideSelection) {
            allowed = allowed & selection.bits(before.grid(), index);
        }
        if (mask.exposedOnly || !mask.tiles.empty()) {
            const PaddedChunk padded(before, index);
            allowed = allowed & padded.matching(tiles);
            if (mask.exposedOnly) {
                allowed = allowed & padded.matching(before.tiles().drawn()) &
                          ~padded.enclosedBy(before.tiles().occluders());
            }
        }
        return allowed;
    };
}

} // namespace

Mask Mask::below(int ceiling) const
{
    Mask lower = *this;
    lower.highest = ceiling < maxSide ? std::min(highest, ceiling - 1) : highest;
    return lower;
}

CellSet allowedCells(CellSet cells, const Mask& mask, const Snapshot& before, const Selection& selection)
{
    if (mask == Mask()) {
        return cells;
    }
    return CellSet::collect(cells.grid(), cells.chunkIndices(),
                            [&, allowedIn = judgeOf(mask, before, selection)](ChunkIndex index) {
                                return cells.bits(index) & allowedIn(index);
                            });
}

Rewrite masked(Rewrite change, const Mask& mask, const Snapshot& before, const Selection& selection)
{
    if (mask == Mask()) {
        return change;
    }
    std::erase_if(change.chunks, [&](ChunkIndex index) {
        return before.grid().cellsOf(index).clipped(heightsOf(mask)).empty();
    });
    change.edit = [allowedIn = judgeOf(mask, before, selection),
                   edit = std::move(change.edit)](ChunkIndex index, Chunk& chunk) {
        Chunk edited = chunk;
        edit(index, edited);
        chunk.copy(edited, allowedIn(index));
    };
    return change;
}

std::vector<Cell> Mirror::images(Cell cell, Size levelSize) const
{
    std::vector<Cell> cells{cell};
    for (const int axis : {0, 2}) {
        const bool isMirrored = axis == 0 ? x : z;
        for (Cell image : isMirrored ? std::vector(cells) : std::vector<Cell>()) {
            image[axis] = levelSize[axis] - 1 - image[axis];
            if (std::ranges::count(cells, image) == 0) {
                cells.push_back(image);
            }
        }
    }
    return cells;
}

CellSet Mirror::withImages(CellSet cells) const
{
    const Size size = cells.grid().cells().size();
    if (x) {
        CellSet(cells).forEachRun([&](Cell first, int length) {
            cells.addRun({size.x - first.x - length, first.y, first.z}, length);
        });
    }
    if (z) {
        CellSet(cells).forEachRun(
            [&](Cell first, int length) { cells.addRun({first.x, first.y, size.z - 1 - first.z}, length); });
    }
    return cells;
}

} // namespace loam
