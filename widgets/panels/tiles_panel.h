#pragma once

#include "widgets/panels/panel.h"

class QListWidget;
class QToolButton;

namespace loam {

/// The level's tiles, and the hotbar.
class TilesPanel : public DockPanel {
    Q_OBJECT

public:
    explicit TilesPanel(Workbench& bench);

private:
    void refresh() override;
    void listTiles();
    void showHotbar();

    QListWidget* m_list;
    std::array<QToolButton*, Hotbar::slotCount> m_slots{};
    std::shared_ptr<const TileTable> m_tiles;
};

} // namespace loam
