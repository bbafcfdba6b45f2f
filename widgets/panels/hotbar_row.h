#pragma once

#include "widgets/session/workbench.h"

#include <QWidget>

class QToolButton;

namespace loam {

/// A button for each slot of the hotbar. A tile that is dropped on one goes into it.
class HotbarRow : public QWidget {
    Q_OBJECT

public:
    explicit HotbarRow(Workbench& bench);

    void refresh();
    /// -1 if there is none.
    int slotAt(QPoint position) const;

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    /// Air if it carries none that the level has.
    TileId tileIn(const QDropEvent& event) const;

    Workbench& m_bench;
    QList<QToolButton*> m_slots;
};

} // namespace loam
