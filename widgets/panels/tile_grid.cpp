#include "widgets/panels/tile_grid.h"

#include "core/formats/format.h"
#include "core/tiles/stand_ins.h"
#include "core/tiles/tile_words.h"
#include "widgets/common/art.h"
#include "widgets/common/text.h"

#include <QDrag>
#include <QGuiApplication>
#include <QMimeData>
#include <QMouseEvent>
#include <QPainter>
#include <QStyledItemDelegate>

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

/// Without a name to highlight, the whole cell shows that it is selected.
class PictureDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->fillRect(option.rect, option.palette.highlight());
        }
        index.data(Qt::DecorationRole).value<QIcon>().paint(painter, option.rect.adjusted(3, 3, -3, -3));
    }
};

} // namespace

TileGrid::TileGrid(Workbench& bench)
    : m_bench(bench), m_nameDelegate(itemDelegate()), m_pictureDelegate(new PictureDelegate(this))
{
    setObjectName("tiles");
    setAccessibleName(tr("Tiles"));
    setViewMode(IconMode);
    setMovement(Static);
    setDragDropMode(DragOnly);
    setResizeMode(Adjust);
    setSelectionMode(ExtendedSelection);
    setSelectionRectVisible(false);
    setVerticalScrollMode(ScrollPerPixel);
    setWordWrap(true);
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.85);
    setFont(small);
    setFocusPolicy(Qt::TabFocus);
    setDense(false);
    setMinimumHeight(gridSize().height() + 8);
    connect(this, &QListWidget::itemSelectionChanged, this, [this] {
        if (!m_isPressed) {
            takeSelection();
        }
    });
}

void TileGrid::setDense(bool dense)
{
    setItemDelegate(dense ? m_pictureDelegate : m_nameDelegate);
    setIconSize(dense ? QSize(26, 26) : QSize(32, 32));
    setGridSize(
        dense ? QSize(32, 32)
              : QSize(fontMetrics().horizontalAdvance("Stone brick") + 6, 36 + 2 * fontMetrics().height()));
}

void TileGrid::showTiles(const std::vector<TileId>& tiles)
{
    const Format* const format = m_bench.session.source->format;
    const Origin noFile;
    const QSignalBlocker quiet(this);
    clear();
    for (const TileId row : tiles) {
        const Tile& tile = m_bench.session.tiles()[row];
        const QString name = tileName(tile);
        auto* const item = new QListWidgetItem(tileIcon(tile, *m_bench.user.atlas), name);
        QString tip =
            tr("%1 (id %2). Ctrl and a click mixes tiles.")
                .arg(name, tile.key.kind == TileKey::Kind::Id ? QString::number(tile.key.number)
                                                              : QString::fromStdString(wordOf(tile.key)));
        if (const TileKey standIn =
                format != nullptr && format->standIn != nullptr ? format->standIn(tile, noFile) : tile.key;
            !isSameBlock(tile, standIn)) {
            item->setIcon(flagged(item->icon()));
            tip += ' ' + tr("The format %1 cannot hold it: it would be saved as %2.")
                             .arg(translated(format->name), tileName(loam::tileOf(standIn)));
        }
        item->setData(Qt::UserRole, int{row});
        item->setSizeHint(gridSize());
        item->setTextAlignment(Qt::AlignHCenter | Qt::AlignTop);
        item->setToolTip(plainTooltip(tip));
        addItem(item);
    }
    showHand();
}

void TileGrid::showHand()
{
    const Pattern pattern = m_bench.hand.hotbar.pattern();
    const QSignalBlocker quiet(this);
    for (int row = 0; row < count(); ++row) {
        item(row)->setSelected(!pattern.clip && std::ranges::count(pattern.shares, tileOf(item(row)),
                                                                   &Pattern::Share::tile) > 0);
    }
    viewport()->update();
}

TileId TileGrid::tileOf(const QListWidgetItem* item)
{
    return item != nullptr ? static_cast<TileId>(item->data(Qt::UserRole).toInt()) : tile::air;
}

void TileGrid::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton) {
        m_isPressed = true;
        QListWidget::mousePressEvent(event);
    }
}

void TileGrid::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton) {
        QListWidget::mouseReleaseEvent(event);
        m_isPressed = false;
        takeSelection();
    }
}

void TileGrid::startDrag(Qt::DropActions /*actions*/)
{
    const Tile& tile = m_bench.session.tiles()[tileOf(currentItem())];
    auto* const word = new QMimeData;
    word->setData(tileMimeType, QByteArray::fromStdString(wordOf(tile.key)));
    auto* const drag = new QDrag(this);
    drag->setMimeData(word);
    drag->setPixmap(tileIcon(tile, *m_bench.user.atlas).pixmap(32));
    drag->exec(Qt::CopyAction);
    m_isPressed = false;
    showHand();
}

void TileGrid::takeSelection()
{
    Hotbar& hotbar = m_bench.hand.hotbar;
    std::vector<TileId> chosen;
    for (const QListWidgetItem* item : selectedItems().mid(0, mostPatternTiles)) {
        chosen.push_back(tileOf(item));
    }
    // Ctrl adds to the pattern, so what a search hides stays in it.
    if (const Pattern pattern = hotbar.pattern();
        QGuiApplication::keyboardModifiers().testFlag(Qt::ControlModifier) && !pattern.clip) {
        TileSet listed;
        for (int row = 0; row < count(); ++row) {
            listed.add(tileOf(item(row)));
        }
        for (const Pattern::Share& share : pattern.shares) {
            if (!listed.contains(share.tile)) {
                chosen.insert(chosen.begin(), share.tile);
            }
        }
        chosen.resize(std::min<std::size_t>(chosen.size(), mostPatternTiles));
    }
    if (chosen.size() == 1) {
        hotbar.take(chosen.front());
    } else if (!chosen.empty()) {
        // The order and the weights of those that stay are kept.
        Pattern pattern = hotbar.pattern().clip ? hotbar.tile() : hotbar.pattern();
        std::erase_if(pattern.shares, [&](const Pattern::Share& share) {
            return std::ranges::count(chosen, share.tile) == 0;
        });
        for (const TileId tile : chosen) {
            if (std::ranges::count(pattern.shares, tile, &Pattern::Share::tile) == 0) {
                pattern.shares.push_back({tile, 1});
            }
        }
        hotbar.setPattern(pattern);
    }
}

} // namespace loam
