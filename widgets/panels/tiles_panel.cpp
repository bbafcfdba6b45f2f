#include "widgets/panels/tiles_panel.h"

#include "core/formats/format.h"
#include "core/tiles/stand_ins.h"
#include "core/tiles/tile_words.h"
#include "widgets/common/art.h"
#include "widgets/common/controls.h"
#include "widgets/common/text.h"

#include <QLineEdit>
#include <QListWidget>
#include <QPainter>

namespace loam {
namespace {

/// With a warning mark, for a tile that the level's format cannot hold.
QIcon flagged(const QIcon& icon)
{
    QPixmap picture = icon.pixmap(QSize(64, 64), 1);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Qt::black, 2));
    painter.setBrush(QColor(255, 200, 40));
    painter.drawPolygon(QPolygon({{50, 36}, {63, 62}, {37, 62}}));
    painter.setPen(QPen(Qt::black, 3));
    painter.drawLine(50, 46, 50, 54);
    painter.drawPoint(50, 59);
    return picture;
}

TileId idOf(const QListWidgetItem* item)
{
    return static_cast<TileId>(item->data(Qt::UserRole).toInt());
}

} // namespace

TilesPanel::TilesPanel(Workbench& bench)
    : DockPanel(bench),
      m_search(new QLineEdit),
      m_group(makeComboBox("group", tr("Group"),
                           {tr("All"), tr("2009"), tr("Nature"), tr("Building"), tr("Wool"), tr("Custom"),
                            tr("Server"), tr("Later Minecraft"), tr("Colours")},
                           [this](int) { listTiles(); })),
      m_list(new QListWidget)
{
    m_search->setObjectName("search");
    m_search->setPlaceholderText(tr("Search"));
    m_search->setAccessibleName(tr("Search"));
    m_search->setClearButtonEnabled(true);
    column().addWidget(makeRow({m_search, m_group}));

    m_list->setObjectName("tiles");
    m_list->setAccessibleName(tr("Tiles"));
    m_list->setViewMode(QListView::IconMode);
    m_list->setMovement(QListView::Static);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_list->setWordWrap(true);
    m_list->setIconSize({32, 32});
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.85);
    m_list->setFont(small);
    const QFontMetrics metrics(small);
    m_list->setGridSize({metrics.horizontalAdvance("Stone brick") + 6, 36 + 2 * metrics.height()});
    m_list->setFocusPolicy(Qt::TabFocus);
    m_list->setMinimumHeight(m_list->gridSize().height() + 8);
    column().addWidget(m_list, 1);
    addHotbar();

    connect(m_search, &QLineEdit::textChanged, this, &TilesPanel::listTiles);
    connect(m_list, &QListWidget::itemSelectionChanged, this, &TilesPanel::takeSelection);
    connect(&bench, &Workbench::hotbarChanged, this, &TilesPanel::showHand);
    connect(&bench.atlas, &Notifier::changed, this, &TilesPanel::listTiles);
    connect(&bench.offeredTiles, &Notifier::changed, this, &TilesPanel::listTiles);
    connect(&bench.format, &Notifier::changed, this, &TilesPanel::listTiles);
    TilesPanel::refresh();
}

void TilesPanel::addHotbar()
{
    auto* const hotbar = new QHBoxLayout;
    hotbar->setSpacing(0);
    for (int slot = 0; QToolButton * &button : m_slots) {
        button = makeIconButton("slot", {}, {}, [this, slot] { bench().hotbar.select(slot); });
        button->setText(QString::number(++slot));
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setIconSize({18, 18});
        button->setCheckable(true);
        button->setMinimumWidth(23);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        hotbar->addWidget(button);
    }
    column().addLayout(hotbar);
}

void TilesPanel::refresh()
{
    if (m_tiles != session().level().tileTable()) {
        listTiles();
    }
}

std::vector<TileId> TilesPanel::matchingTiles() const
{
    const QString wanted = m_search->text().trimmed();
    std::vector<TileId> rows = *bench().offeredTiles;
    std::erase_if(rows, [&](TileId row) {
        const Tile& tile = (*m_tiles)[row];
        const bool isInGroup =
            m_group->currentIndex() == 0 || static_cast<int>(tile.group) == m_group->currentIndex() - 1;
        return !isInGroup ||
               !(tileName(tile).contains(wanted, Qt::CaseInsensitive) ||
                 QString::fromStdString(wordOf(tile.key)).contains(wanted, Qt::CaseInsensitive));
    });
    if (const std::int64_t id = toInteger(wanted.toStdString()).value_or(0); id > 0 && id < idCount) {
        const TileId row = m_tiles->rowOfId(static_cast<int>(id));
        std::erase(rows, row);
        rows.insert(rows.begin(), row);
    }
    return rows;
}

void TilesPanel::listTiles()
{
    const Format* const format = *bench().format;
    const Origin noFile;
    m_tiles = session().level().tileTable();
    const QSignalBlocker quiet(m_list);
    m_list->clear();
    for (const TileId id : matchingTiles()) {
        const Tile& tile = (*m_tiles)[id];
        auto* const item = new QListWidgetItem(tileIcon(tile, *bench().atlas), tileName(tile), m_list);
        const bool hasId = tile.key.kind == TileKey::Kind::Id;
        QString tip = tr("%1 (id %2). Ctrl and a click mixes tiles.")
                          .arg(item->text(), hasId ? QString::number(tile.key.number)
                                                   : QString::fromStdString(wordOf(tile.key)));
        if (const TileKey standIn =
                format != nullptr && format->standIn != nullptr ? format->standIn(tile, noFile) : tile.key;
            !isSameBlock(tile, standIn)) {
            item->setIcon(flagged(item->icon()));
            tip += ' ' + tr("The format %1 cannot hold it: it would be saved as %2.")
                             .arg(translated(format->name), tileName(tileOf(standIn)));
        }
        item->setData(Qt::UserRole, int{id});
        item->setSizeHint(m_list->gridSize());
        item->setTextAlignment(Qt::AlignHCenter | Qt::AlignTop);
        item->setToolTip(plainTooltip(tip));
    }
    showHand();
}

void TilesPanel::takeSelection()
{
    constexpr int mostMixed = 8;
    const QList<QListWidgetItem*> items = m_list->selectedItems().mid(0, mostMixed);
    const TileMix before = bench().hotbar.mix();
    std::vector<TileMix::Share> shares;
    for (const QListWidgetItem* item : items) {
        const auto old = std::ranges::find(before.shares(), idOf(item), &TileMix::Share::tile);
        shares.push_back({idOf(item), old != before.shares().end() ? old->weight : 1});
    }
    if (shares.size() == 1) {
        bench().hotbar.take(shares.front().tile);
    } else if (!shares.empty()) {
        bench().hotbar.setMix(TileMix(shares));
    }
}

void TilesPanel::showHand()
{
    if (m_tiles != session().level().tileTable()) {
        listTiles();
        return;
    }
    const Hotbar& hotbar = bench().hotbar;
    for (int slot = 0; QToolButton * button : m_slots) {
        const TileId id = hotbar.tileIn(slot);
        const QString name = id == tile::air ? tr("Free: takes the tile in hand") : tileName((*m_tiles)[id]);
        button->setIcon(tileIcon((*m_tiles)[id], *bench().atlas));
        button->setChecked(slot++ == hotbar.currentSlot() && hotbar.mix().shares().size() == 1);
        button->setToolTip(plainTooltip(tr("%1 (%2)").arg(name, button->text())));
        button->setAccessibleName(name);
    }
    showMix();
    const QSignalBlocker quiet(m_list);
    for (int row = 0; row < m_list->count(); ++row) {
        m_list->item(row)->setSelected(std::ranges::count(m_mixed, idOf(m_list->item(row))) > 0);
    }
    m_list->viewport()->update();
}

void TilesPanel::showMix()
{
    const TileMix mix = bench().hotbar.mix();
    if (std::ranges::equal(mix.shares(), m_mixed, {}, &TileMix::Share::tile)) {
        return;
    }
    m_mixed.clear();
    std::ranges::transform(mix.shares(), std::back_inserter(m_mixed), &TileMix::Share::tile);
    delete std::exchange(m_mix, nullptr);
    if (m_mixed.size() == 1) {
        return;
    }
    m_mix = new QWidget;
    m_mix->setObjectName("mix");
    auto* const grid = new QGridLayout(m_mix);
    grid->setContentsMargins(0, 0, 0, 0);
    for (int position = 0; const TileMix::Share& share : mix.shares()) {
        const QString label = tr("Parts of %1 in the mix").arg(tileName((*m_tiles)[share.tile]));
        QSpinBox* const weight = makeSpinBox("weight", label, 1, 99, [this, position](int parts) {
            std::vector<TileMix::Share> shares = bench().hotbar.mix().shares();
            shares.at(position).weight = parts;
            bench().hotbar.setMix(TileMix(shares));
        });
        showValue(weight, share.weight);
        weight->setToolTip(plainTooltip(label));
        QLabel* const picture = makeLabel();
        picture->setPixmap(tileIcon((*m_tiles)[share.tile], *bench().atlas).pixmap(18));
        grid->addWidget(makeRow({picture, weight}), position / 3, position % 3);
        ++position;
    }
    column().insertWidget(2, m_mix);
}

} // namespace loam
