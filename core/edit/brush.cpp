#include "core/edit/brush.h"

#include "core/edit/shapes.h"

namespace loam {

CellBox Brush::boundsAt(Cell centre) const
{
    const Cell reach(radius, tip == Tip::Disc ? 0 : radius, radius);
    return CellBox::between(centre - reach, centre + reach);
}

void Brush::stamp(CellSet& cells, Cell centre) const
{
    constexpr std::array shapes{Shape::Sphere, Shape::Box, Shape::Cylinder, Shape::Cylinder};
    const CellBox box = boundsAt(centre);
    cells.add(shapeCells(cells.grid(), shapes.at(static_cast<std::size_t>(tip)), box.min, box.max - 1));
}

} // namespace loam
