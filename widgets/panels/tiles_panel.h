#pragma once

#include "widgets/panels/panel.h"

class QComboBox;
class QLineEdit;
class QListWidget;
class QToolButton;

namespace loam {

/// The level's tiles, a mix of them, and the hotbar.
class TilesPanel : public DockPanel {
    Q_OBJECT

public:
    explicit TilesPanel(Workbench& bench);

private:
    void refresh() override;
    void addHotbar();
    std::vector<TileId> matchingTiles() const;
    void listTiles();
    void takeSelection();
    void showHand();
    void showMix();

    QLineEdit* m_search;
    QComboBox* m_group;
    QListWidget* m_list;
    QWidget* m_mix = nullptr;
    std::array<QToolButton*, Hotbar::slotCount> m_slots{};
    std::shared_ptr<const TileTable> m_tiles;
    std::vector<TileId> m_mixed;
};

} // namespace loam
