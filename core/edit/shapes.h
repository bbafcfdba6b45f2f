#pragma once

#include "core/world/cell_set.h"

namespace loam {

enum class Shape : std::uint8_t { Line, Box, Walls, Sphere, Cylinder };

/// A line joins the two cells; the other shapes fill the box between them. A hollow shape is a shell one
/// block thick. Walls are a box's four sides. What lies outside the level is left out.
CellSet shapeCells(const ChunkGrid& grid, Shape shape, Cell from, Cell to, bool hollow = false);

} // namespace loam
