#include "core/edit/brush.h"

#include <cmath>

namespace loam {

CellBox Brush::boundsAt(Cell centre) const
{
    const Cell reach(radius, shape == Shape::Disc ? 0 : radius, radius);
    return CellBox::between(centre - reach, centre + reach);
}

void Brush::stamp(CellSet& cells, Cell centre) const
{
    if (shape == Shape::Cube) {
        cells.add(boundsAt(centre));
        return;
    }
    // Half a cell beyond the radius, so that a ball does not end in six single blocks.
    const int limit = radius * radius + radius;
    cells.addRows(boundsAt(centre), [&](int y, int z) {
        const int dy = shape == Shape::Sphere ? y - centre.y : 0;
        const int left = limit - dy * dy - (z - centre.z) * (z - centre.z);
        if (left < 0) {
            return Span{};
        }
        const auto half = static_cast<int>(std::sqrt(static_cast<float>(left)));
        return Span{centre.x - half, centre.x + half + 1};
    });
}

} // namespace loam
