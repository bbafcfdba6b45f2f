#pragma once

#include "widgets/session/workbench.h"

#include <QListWidget>

namespace loam {

/// What a dragged tile carries: its word.
inline constexpr auto tileMimeType = "application/x-loam-tile";

/// Tiles as pictures. A click takes one in hand, with Ctrl several, and they can be dragged out.
class TileGrid : public QListWidget {
    Q_OBJECT

public:
    explicit TileGrid(Workbench& bench);

    void showTiles(const std::vector<TileId>& tiles);
    /// Without their names. It holds from the next showTiles.
    void setDense(bool dense);
    /// Selects those that are in hand.
    void showHand();
    /// Air where there is none.
    static TileId tileOf(const QListWidgetItem* item);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void startDrag(Qt::DropActions actions) override;

private:
    void takeSelection();

    Workbench& m_bench;
    QAbstractItemDelegate* m_nameDelegate;
    QAbstractItemDelegate* m_pictureDelegate;
    bool m_isPressed = false; ///< Until the release, a click cannot be told from a drag.
};

} // namespace loam
