#include "core/edit/mirror.h"

#include <algorithm>

namespace loam {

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
