#pragma once

#include "widgets/panels/panel.h"

class QComboBox;
class QLineEdit;

namespace loam {

class HotbarRow;
class TileGrid;

/// The level's tiles, a pattern of them, and the hotbar.
class TilesPanel : public DockPanel {
    Q_OBJECT

public:
    explicit TilesPanel(Workbench& bench);

private:
    void refresh() override;
    void addSearch();
    void offerServerBlocks();
    void addMenus();
    std::vector<TileId> tilesOfGroup() const;
    void listTiles();
    void showHand();

    QLineEdit* m_search;
    QComboBox* m_group;
    TileGrid* m_grid;
    HotbarRow* m_hotbar;

    std::shared_ptr<const TileTable> m_tiles;

    std::vector<TileId> m_inLevel; ///< The commonest first. They are counted only while they are listed.
    std::vector<TileId> m_recent;
    Revision m_counted = 0;
    Worker m_counter;
};

} // namespace loam
