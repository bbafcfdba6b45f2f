#pragma once

#include "widgets/session/workbench.h"

#include <QTreeWidget>

namespace loam {

/// A list of tiles with how many there are of each, the commonest first and air last.
class TileCountList : public QTreeWidget {
public:
    TileCountList();

    /// The chosen tile stays chosen.
    void showCounts(const TileCounts& counts, const Workbench& bench);
    TileId chosen() const;
};

} // namespace loam
