#pragma once

#include "core/edit/selection.h"
#include "core/tiles/tile_words.h"
#include "core/world/level.h"
#include "core/world/size.h"

namespace loam {

/// Which cells a tool may change. All the conditions must hold.
struct Mask {
    std::vector<TileQuery> tiles; ///< Any of them. If there are none, any tile.
    bool exposedOnly = false;     ///< Blocks with a face that can be seen.
    int lowest = 0;               ///< Heights, both included.
    int highest = maxSide;
    bool insideSelection = false;

    /// Also leaves alone `ceiling` and all above it.
    Mask below(int ceiling) const;

    bool operator==(const Mask&) const = default;
};

/// Those of `cells` that the mask allows in `before`.
CellSet allowedCells(CellSet cells, const Mask& mask, const Snapshot& before, const Selection& selection);
/// `change`, kept to the cells that the mask allows in `before`.
Rewrite masked(Rewrite change, const Mask& mask, const Snapshot& before, const Selection& selection);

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
