#include "core/mesh/outline.h"

#include "core/mesh/merge_faces.h"

namespace loam {

std::vector<Panel> surfaceOf(const CellSet& cells)
{
    std::vector<Panel> panels;
    for (const auto& [chunk, bits] : cells.chunks()) {
        const Cell corner = cells.grid().cellsOf(chunk).min;
        for (const Face face : allFaces) {
            ChunkBits shown = cells.neighbours(chunk, face);
            for (int row = 0; row < chunkRows; ++row) {
                shown[row] = bits[row] & ~shown[row];
            }
            mergeFaces(
                face, shown, [](Cell) { return 0; },
                [&](const CellBox& box, int) { panels.push_back({box.moved(corner), face}); });
        }
    }
    return panels;
}

} // namespace loam
