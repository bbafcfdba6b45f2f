#pragma once

#include "core/world/cell_set.h"

namespace loam {

/// Repeats painting across the middle of the level.
struct Mirror {
    bool x = false;
    bool z = false;

    /// The cell itself, and its images.
    std::vector<Cell> images(Cell cell, Size levelSize) const;
    CellSet withImages(CellSet cells) const;

    bool operator==(const Mirror&) const = default;
};

} // namespace loam
