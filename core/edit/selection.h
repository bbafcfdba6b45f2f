#pragma once

#include "core/world/cell_set.h"
#include "core/world/snapshot.h"

namespace loam {

/// A box of cells, or any set of them. It is cheap to copy.
class Selection {
public:
    Selection() = default;
    explicit Selection(const CellBox& box) : m_box(box.empty() ? CellBox() : box) {}
    explicit Selection(CellSet cells);

    bool empty() const { return m_box.empty(); }
    /// Around all of it. A box may reach outside the level.
    const CellBox& box() const { return m_box; }
    /// Null for a box.
    const std::shared_ptr<const CellSet>& irregular() const { return m_cells; }

    /// Those of its cells that lie inside the level.
    CellSet cells(const ChunkGrid& grid) const;
    ChunkBits bits(const ChunkGrid& grid, ChunkIndex chunk) const;
    Selection moved(Cell offset, const ChunkGrid& grid) const;
    TileCounts countTiles(const Snapshot& blocks, const Progress& progress = {}) const;

    bool operator==(const Selection&) const = default;

private:
    CellBox m_box;
    std::shared_ptr<const CellSet> m_cells;
};

/// The cells within `bounds` that hold the same tile as `start`, and are joined to it by their faces.
CellSet connectedCells(const Snapshot& blocks, Cell start, const CellBox& bounds,
                       const Progress& progress = {});

} // namespace loam
