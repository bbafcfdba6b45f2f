#pragma once

#include "core/world/cell_set.h"
#include "core/world/snapshot.h"

namespace loam {

/// How a level differs from another version of it. Blocks go by their keys, and all kinds of air are alike.
struct Difference {
    /// Changes that lie within a few blocks of one another.
    struct Place {
        CellBox box;
        std::int64_t blocks = 0;
    };

    CellSet added;
    CellSet removed;
    CellSet replaced;
    std::int64_t removedOutside = 0; ///< Of the other version, where the level does not reach.
    std::vector<Place> places;       ///< The largest first.

    std::int64_t removedCount() const { return removed.count() + removedOutside; }
    std::int64_t count() const { return added.count() + removedCount() + replaced.count(); }
};

/// `corner` is where the lowest cell of `earlier` lies in `level`. Beyond its edges it is air.
Difference compare(const Snapshot& level, const Snapshot& earlier, Cell corner = Cell(0),
                   const Progress& progress = {});

} // namespace loam
