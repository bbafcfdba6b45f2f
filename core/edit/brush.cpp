#include "core/edit/brush.h"

#include "core/edit/shapes.h"
#include "core/world/cell_hash.h"
#include <glm/geometric.hpp>

namespace loam {
namespace {

/// The radius of the smallest such tip that reaches so far.
float distanceFor(Brush::Tip tip, glm::vec3 offset)
{
    if (tip == Brush::Tip::Sphere) {
        return glm::length(offset);
    }
    return std::max(offset.y, tip == Brush::Tip::Cube ? std::max(offset.x, offset.z)
                                                      : glm::length(glm::vec2(offset.x, offset.z)));
}

} // namespace

CellBox Brush::boundsAt(Cell centre) const
{
    const Cell reach(radius, tip == Tip::Disc ? 0 : radius, radius);
    return CellBox::between(centre - reach, centre + reach);
}

void Brush::stamp(CellSet& cells, Cell centre) const
{
    constexpr std::array shapes{Shape::Sphere, Shape::Box, Shape::Cylinder, Shape::Cylinder};
    const CellBox box = boundsAt(centre);
    const CellSet whole =
        shapeCells(cells.grid(), shapes.at(static_cast<std::size_t>(tip)), box.min, box.max - 1);
    if (softness == 0) {
        cells.add(whole);
        return;
    }
    // Each cell has a threshold of its own, so that dabs that overlap do not fill the edge in.
    const float reach = static_cast<float>(radius) + 0.5f;
    cells.add(CellSet::collect(cells.grid(), whole.chunkIndices(), [&](ChunkIndex index) {
        ChunkBits kept{};
        forEachCell(whole.bits(index), cells.grid().cellsOf(index).min, [&](Cell cell) {
            const float depth = 1 - distanceFor(tip, glm::abs(glm::vec3(cell - centre))) / reach;
            if (depth * 100 * 100 >= static_cast<float>(hashedBelow(100, cell, -3) * softness)) {
                setBit(kept, cell);
            }
        });
        return kept;
    }));
}

} // namespace loam
