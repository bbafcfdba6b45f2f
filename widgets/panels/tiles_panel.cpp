#include "widgets/panels/tiles_panel.h"

#include "widgets/common/art.h"
#include "widgets/common/controls.h"
#include "widgets/common/text.h"

#include <QListWidget>

namespace loam {

TilesPanel::TilesPanel(Workbench& bench) : DockPanel(bench), m_list(new QListWidget)
{
    m_list->setObjectName("tiles");
    m_list->setAccessibleName(tr("Tiles"));
    m_list->setViewMode(QListView::IconMode);
    m_list->setMovement(QListView::Static);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setIconSize({36, 36});
    m_list->setGridSize({std::max(66, fontMetrics().averageCharWidth() * 10), 42 + fontMetrics().height()});
    m_list->setFocusPolicy(Qt::TabFocus);
    m_list->setMinimumHeight(m_list->gridSize().height() + 8);
    column().addWidget(m_list, 1);
    connect(m_list, &QListWidget::currentItemChanged, this, [&bench](const QListWidgetItem* item) {
        if (item != nullptr) {
            bench.hotbar.take(item->data(Qt::UserRole).value<TileId>());
        }
    });

    auto* const hotbar = new QHBoxLayout;
    hotbar->setSpacing(0);
    for (int slot = 0; QToolButton * &button : m_slots) {
        button = makeIconButton("slot", {}, {}, [&bench, slot] { bench.hotbar.select(slot); });
        button->setText(QString::number(++slot));
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setIconSize({18, 18});
        button->setCheckable(true);
        button->setMinimumWidth(23);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        hotbar->addWidget(button);
    }
    column().addLayout(hotbar);
    connect(&bench.hotbar, &Hotbar::changed, this, &TilesPanel::showHotbar);
    TilesPanel::refresh();
}

void TilesPanel::refresh()
{
    if (m_tiles != session().level().tileTable()) {
        m_tiles = session().level().tileTable();
        listTiles();
        showHotbar();
    }
}

void TilesPanel::listTiles()
{
    const QSignalBlocker quiet(m_list);
    m_list->clear();
    for (int slot = 1; slot < tileSlots; ++slot) {
        const auto id = static_cast<TileId>(slot);
        if (const Tile& tile = (*m_tiles)[id]; !tile.name.empty()) {
            auto* const item = new QListWidgetItem(tileIcon(tile), tileName(*m_tiles, id), m_list);
            item->setData(Qt::UserRole, slot);
            item->setSizeHint(m_list->gridSize());
            item->setToolTip(plainTooltip(tr("%1 (id %2)").arg(item->text(), QString::number(id))));
        }
    }
}

void TilesPanel::showHotbar()
{
    const Hotbar& hotbar = bench().hotbar;
    for (int slot = 0; QToolButton * button : m_slots) {
        const TileId id = hotbar.tileIn(slot);
        const QString name = id == tile::air ? tr("Free: takes the tile in hand") : tileName(*m_tiles, id);
        button->setIcon(tileIcon((*m_tiles)[id]));
        button->setChecked(slot++ == hotbar.currentSlot());
        button->setToolTip(plainTooltip(tr("%1 (%2)").arg(name, button->text())));
        button->setAccessibleName(name);
    }
    const QSignalBlocker quiet(m_list);
    const auto found = m_list->model()->match(m_list->model()->index(0, 0), Qt::UserRole, int{hotbar.tile()},
                                              1, Qt::MatchExactly);
    m_list->setCurrentRow(found.isEmpty() ? -1 : found.first().row());
}

} // namespace loam
