#include "core/mesh/outline.h"

#include "core/mesh/merge_faces.h"

namespace loam {

std::vector<Panel> surfaceOf(const CellSet& cells)
{
    std::vector<Panel> panels;
    for (const auto& [chunk, bits] : cells.chunks()) {
        const Cell corner = cells.grid().cellsOf(chunk).min;
        for (const Face face : allFaces) {
            mergeFaces(
                face, bits & ~cells.neighbours(chunk, face), [](Cell) { return 0; },
                [&](const CellBox& box, int) { panels.push_back({box.moved(corner), face}); });
        }
    }
    return panels;
}

} // namespace loam
