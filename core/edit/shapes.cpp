#include "core/edit/shapes.h"

#include <algorithm>
#include <cmath>

namespace loam {
namespace {

void addLine(CellSet& cells, Cell from, Cell to)
{
    const Cell apart = glm::abs(to - from);
    const int steps = std::max({apart.x, apart.y, apart.z, 1});
    for (int step = 0; step <= steps; ++step) {
        cells.add(Cell(
            glm::floor(glm::mix(glm::dvec3(from), glm::dvec3(to), static_cast<double>(step) / steps) + 0.5)));
    }
}

/// The row of a shape that fills `box`. Round shapes hold the cells whose centres are inside them.
Span rowOf(Shape shape, const CellBox& box, int y, int z)
{
    if (z < box.min.z || z >= box.max.z || (shape != Shape::Walls && (y < box.min.y || y >= box.max.y))) {
        return {};
    }
    if (shape == Shape::Box || shape == Shape::Walls) {
        return {box.min.x, box.max.x};
    }
    const glm::dvec3 radii = glm::dvec3(box.size()) / 2.0;
    const glm::dvec3 offset = (glm::dvec3(Cell(0, y, z) - box.min) + 0.5 - radii) / radii;
    const double left = 1 - offset.z * offset.z - (shape == Shape::Sphere ? offset.y * offset.y : 0);
    if (left < 0) {
        return {};
    }
    const auto inset = static_cast<int>(std::ceil(radii.x * (1 - std::sqrt(left)) - 0.5));
    return {box.min.x + inset, box.max.x - inset};
}

/// The part of that row whose cells have all their neighbours in the shape.
Span coreOf(Shape shape, const CellBox& box, int y, int z)
{
    Span core = rowOf(shape, box, y, z);
    core = {core.first + 1, core.end - 1};
    for (const Face face : {Face::Down, Face::Up, Face::North, Face::South}) {
        const Span next = rowOf(shape, box, y + normalOf(face).y, z + normalOf(face).z);
        core = {std::max(core.first, next.first), std::min(core.end, next.end)};
    }
    return core;
}

} // namespace

CellSet shapeCells(const ChunkGrid& grid, Shape shape, Cell from, Cell to, bool hollow)
{
    CellSet cells(grid);
    const CellBox box = CellBox::between(from, to);
    if (shape == Shape::Line) {
        addLine(cells, from, to);
    } else if (hollow || shape == Shape::Walls) {
        for (const bool west : {true, false}) {
            cells.addRows(box, [&](int y, int z) {
                const Span row = rowOf(shape, box, y, z);
                const Span core = coreOf(shape, box, y, z);
                if (core.first >= core.end) {
                    return row;
                }
                return west ? Span{row.first, core.first} : Span{core.end, row.end};
            });
        }
    } else {
        cells.addRows(box, [&](int y, int z) { return rowOf(shape, box, y, z); });
    }
    return cells;
}

} // namespace loam
