#include "widgets/panels/hotbar_row.h"

#include "core/tiles/tile_words.h"
#include "widgets/common/art.h"
#include "widgets/common/controls.h"
#include "widgets/common/text.h"
#include "widgets/panels/tile_grid.h"

#include <QDropEvent>
#include <QMimeData>

namespace loam {

HotbarRow::HotbarRow(Workbench& bench) : m_bench(bench)
{
    setObjectName("hotbar");
    setAcceptDrops(true);
    auto* const row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(0);
    for (int slot = 0; slot < Hotbar::slotCount; ++slot) {
        QToolButton* const button =
            makeIconButton("slot", {}, {}, [&bench, slot] { bench.hand.hotbar.select(slot); });
        button->setText(QString::number(slot + 1));
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setIconSize({18, 18});
        button->setCheckable(true);
        button->setMinimumWidth(23);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        row->addWidget(m_slots.emplace_back(button));
    }
}

void HotbarRow::refresh()
{
    const Hotbar& hotbar = m_bench.hand.hotbar;
    for (int slot = 0; QToolButton * button : m_slots) {
        const TileId row = hotbar.tileIn(slot);
        const Tile& tile = m_bench.session.tiles()[row];
        const QString name = row == tile::air ? tr("Free: takes the tile in hand") : tileName(tile);
        button->setIcon(tileIcon(tile, *m_bench.user.atlas));
        button->setChecked(slot++ == hotbar.currentSlot() && hotbar.pattern().isPlain());
        button->setToolTip(plainTooltip(tr("%1 (%2)").arg(name, button->text())));
        button->setAccessibleName(name);
    }
}

int HotbarRow::slotAt(QPoint position) const
{
    return static_cast<int>(m_slots.indexOf(childAt(position)));
}

void HotbarRow::dragEnterEvent(QDragEnterEvent* event)
{
    event->setAccepted(tileIn(*event) != tile::air);
}

void HotbarRow::dropEvent(QDropEvent* event)
{
    if (const int slot = slotAt(event->position().toPoint()); slot >= 0) {
        m_bench.hand.hotbar.assign(slot, tileIn(*event));
        event->acceptProposedAction();
    }
}

TileId HotbarRow::tileIn(const QDropEvent& event) const
{
    const std::vector<Tile>& rows = m_bench.session.tiles().rows();
    const auto found = std::ranges::find(rows, event.mimeData()->data(tileMimeType).toStdString(),
                                         [](const Tile& tile) { return wordOf(tile.key); });
    return found != rows.end() ? static_cast<TileId>(found - rows.begin()) : tile::air;
}

} // namespace loam
