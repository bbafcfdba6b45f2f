#pragma once

#include "core/base/image.h"
#include "core/world/cell_set.h"
#include "core/world/snapshot.h"

#include <QWidget>

namespace loam {

/// A few blocks from the side, flat, as the swatch of a pattern or a mask.
class SectionView : public QWidget {
public:
    /// `cells` is how many it shows across and up.
    explicit SectionView(QSize cells);

    /// The box of that size, one block thick, with this lowest corner.
    CellBox boxAt(Cell corner) const { return {corner, corner + Cell(m_cells.width(), m_cells.height(), 1)}; }
    /// If there are `marked` cells, the others are dimmed.
    void showBlocks(const Snapshot& blocks, Cell corner, const Image& atlas, const CellSet* marked = nullptr);

private:
    void paintEvent(QPaintEvent* event) override;

    QSize m_cells;
    QImage m_picture;
};

} // namespace loam
