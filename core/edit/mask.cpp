#include "core/edit/mask.h"

#include "core/world/padded_chunk.h"

#include <algorithm>

namespace loam {
namespace {

ChunkBits allowedCells(const Mask& mask, const Snapshot& before, const Selection& selection, ChunkIndex index,
                       const CellBox& heights)
{
    ChunkBits allowed = before.grid().bitsOf(index, heights);
    if (mask.insideSelection) {
        allowed = allowed & selection.bits(before.grid(), index);
    }
    if (mask.exposedOnly || mask.tiles != TileSet::all()) {
        const PaddedChunk padded(before, index);
        allowed = allowed & padded.matching(mask.tiles);
        if (mask.exposedOnly) {
            allowed = allowed & padded.matching(~TileSet{tile::air}) &
                      ~padded.enclosedBy(before.tileTable()->occluders());
        }
    }
    return allowed;
}

} // namespace

Rewrite masked(Rewrite change, const Mask& mask, const Snapshot& before, const Selection& selection)
{
    if (mask == Mask()) {
        return change;
    }
    const CellBox heights{{0, mask.lowest, 0}, {maxSide, mask.highest + 1, maxSide}};
    std::erase_if(change.chunks,
                  [&](ChunkIndex index) { return before.grid().cellsOf(index).clipped(heights).empty(); });
    change.edit = [=, edit = std::move(change.edit)](ChunkIndex index, Chunk& chunk) {
        Chunk edited = chunk;
        edit(index, edited);
        chunk.copy(edited, allowedCells(mask, before, selection, index, heights));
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
