#include "core/mesh/blend_order.h"

#include <algorithm>

namespace loam {

std::vector<Quad> cutForSorting(std::span<const Quad> quads)
{
    std::vector<Quad> pieces;
    if (std::ranges::all_of(quads, [&](const Quad& quad) {
            return quad.texture == quads[0].texture && quad.tint == quads[0].tint;
        })) {
        return pieces;
    }
    for (const Quad& quad : quads) {
        const Size whole = Cell(quad.max) - Cell(quad.min);
        Size piece = whole;
        piece.y = axisOf(quad.face) != 1 ? std::min(whole.y, quadUnits) : whole.y;
        piece.z = axisOf(quad.face) == 0 ? std::min(whole.z, quadUnits) : whole.z;
        CellBox{Cell(0), glm::max((whole + glm::max(piece, 1) - 1) / glm::max(piece, 1), 1)}.forEachCell(
            [&](Cell place) {
                Quad& part = pieces.emplace_back(quad);
                part.min = Cell(quad.min) + place * piece;
                part.max = glm::min(Cell(part.min) + piece, Cell(quad.max));
            });
    }
    return pieces;
}

void sortFarToNear(std::span<Quad> quads, Cell eye)
{
    std::ranges::sort(quads, std::greater(), [eye](const Quad& quad) {
        // In halves of a cell, so that walls are even and middles odd.
        Cell place = (Cell(quad.min) >> 4) * 2 + 1;
        const int axis = axisOf(quad.face);
        const int plane = isPositive(quad.face) ? quad.max[axis] : quad.min[axis];
        place[axis] = (plane >> 4) * 2 + (plane % quadUnits == 0 ? 0 : 1);
        const Cell apart = glm::abs(place - (eye * 2 + 1));
        return std::tuple(apart.y, apart.z, apart.x);
    });
}

} // namespace loam
