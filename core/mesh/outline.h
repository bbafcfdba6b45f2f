#pragma once

#include "core/world/cell_set.h"

namespace loam {

/// One face of a box of cells.
struct Panel {
    CellBox cells;
    Face face;
};

/// The surface of a set of cells, with faces merged. It shows what a tool will change.
std::vector<Panel> surfaceOf(const CellSet& cells);

} // namespace loam
