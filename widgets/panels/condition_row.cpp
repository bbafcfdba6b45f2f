#include "widgets/panels/condition_row.h"

#include "core/base/text.h"
#include "core/edit/pattern.h"
#include "widgets/common/art.h"
#include "widgets/common/controls.h"
#include "widgets/common/text.h"

#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QSpinBox>
#include <QToolButton>
#include <QVBoxLayout>

namespace loam {
namespace {

using Kind = Condition::Kind;

} // namespace

template <typename Field>
auto ConditionRow::setter(Field Condition::* field)
{
    return [this, field](int value) {
        Condition condition = m_condition;
        condition.*field = static_cast<Field>(value);
        // The end of the range that was not touched gives way.
        if (condition.low > condition.high) {
            condition.low = condition.high = value;
        }
        emit edited(condition);
    };
}

ConditionRow::ConditionRow(Workbench& bench)
    : m_bench(bench),
      m_join(makeComboBox("join", tr("And, or"), {tr("and"), tr("or")}, setter(&Condition::followsOr))),
      m_sense(
          makeComboBox("sense", tr("Is, is not"), {tr("is"), tr("is not")}, setter(&Condition::isNegated))),
      m_kind(makeComboBox("kind", tr("Condition"),
                          {tr("one of"), tr("air"), tr("exposed"), tr("at heights"), tr("in the selection"),
                           tr("on a slope of"), tr("in patches"), tr("beside"), tr("on top of"),
                           tr("under water"), tr("in sunlight"), tr("facing")},
                          [this](int position) {
                              Condition condition = Condition::of(static_cast<Kind>(position));
                              condition.isNegated = m_condition.isNegated;
                              condition.followsOr = m_condition.followsOr;
                              if (condition.takesTiles() && m_condition.takesTiles()) {
                                  condition.tiles = m_condition.tiles;
                              }
                              emit edited(condition);
                          })),
      m_low(makeSpinBox("low", tr("Lowest"), 0, maxSide, setter(&Condition::low))),
      m_high(makeSpinBox("high", tr("Highest"), 0, maxSide, setter(&Condition::high))),
      m_percent(makeSpinBox("percent", tr("Share"), 1, 99, setter(&Condition::percent))),
      m_scale(makeSpinBox("scale", tr("Size"), 1, Arrangement::maxScale, setter(&Condition::scale))),
      m_face(makeComboBox("face", tr("Direction"),
                          {tr("west"), tr("east"), tr("down"), tr("up"), tr("north"), tr("south")},
                          setter(&Condition::face))),
      m_tiles(new QListWidget),
      m_names(makeLabel())
{
    setObjectName("condition");
    m_kind->setMaxVisibleItems(m_kind->count());
    m_percent->setSuffix("%");
    m_scale->setPrefix(tr("Size") + ' ');
    m_names->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QSizePolicy keepsItsPlace = m_join->sizePolicy();
    keepsItsPlace.setRetainSizeWhenHidden(true);
    m_join->setSizePolicy(keepsItsPlace);
    m_tiles->setObjectName("listed");
    m_tiles->setAccessibleName(tr("Tiles"));
    m_tiles->setViewMode(QListView::IconMode);
    m_tiles->setMovement(QListView::Static);
    m_tiles->setResizeMode(QListView::Adjust);
    m_tiles->setSelectionMode(QListView::MultiSelection);
    m_tiles->setIconSize({22, 22});
    m_tiles->setGridSize({28, 28});
    m_tiles->setFixedHeight(62);
    connect(m_tiles, &QListWidget::itemSelectionChanged, this, &ConditionRow::takeTiles);

    QWidget* const row =
        makeRow({m_join, m_sense, m_kind, m_low, m_high, m_percent, m_scale, m_face, m_names,
                 makeIconButton("drop", "remove", tr("Remove"), [this] { emit removed(); })});
    dynamic_cast<QBoxLayout&>(*row->layout()).setStretchFactor(m_names, 1);
    auto* const column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(row);
    column->addWidget(m_tiles);
}

void ConditionRow::showCondition(const Condition& condition, bool isFirst)
{
    m_condition = condition;
    const Kind kind = condition.kind;
    m_join->setVisible(!isFirst);
    m_join->setCurrentIndex(condition.followsOr ? 1 : 0);
    m_sense->setCurrentIndex(condition.isNegated ? 1 : 0);
    m_kind->setCurrentIndex(static_cast<int>(kind));
    for (const auto& [box, value] : {std::pair(m_low, condition.low), std::pair(m_high, condition.high)}) {
        const QSignalBlocker quiet(box);
        box->setVisible(kind == Kind::Height || kind == Kind::Slope);
        box->setMaximum(kind == Kind::Slope ? 90 : maxSide);
        box->setSuffix(kind == Kind::Slope ? "°" : "");
        showValue(box, value);
    }
    for (const auto& [box, value] :
         {std::pair(m_percent, condition.percent), std::pair(m_scale, condition.scale)}) {
        box->setVisible(kind == Kind::Noise);
        showValue(box, value);
    }
    m_face->setVisible(kind == Kind::Facing);
    m_face->setCurrentIndex(indexOf(condition.face));
    m_tiles->setVisible(condition.takesTiles());
    m_names->setText(QString::fromStdString(joined(condition.tiles, ", ", &TileQuery::word)));
    showTiles();
}

void ConditionRow::showEvent(QShowEvent* /*event*/)
{
    const QSignalBlocker quiet(m_tiles);
    m_tiles->clear(); // Another level may have been opened meanwhile.
    showTiles();
}

void ConditionRow::showTiles()
{
    if (!isVisible() || !m_condition.takesTiles()) {
        return;
    }
    const TileTable& tiles = m_bench.session.tiles();
    for (const TileId row : m_tiles->count() == 0 ? *m_bench.hand.offered : std::vector<TileId>()) {
        auto* const item = new QListWidgetItem(tileIcon(tiles[row], *m_bench.user.atlas), {}, m_tiles);
        item->setToolTip(plainTooltip(tileName(tiles[row])));
        item->setData(Qt::AccessibleTextRole, tileName(tiles[row]));
        item->setData(Qt::UserRole, row);
        item->setSizeHint(m_tiles->gridSize());
    }
    const TileSet chosen = tilesMatching(m_condition.tiles, tiles);
    const QSignalBlocker quiet(m_tiles);
    for (int position = 0; position < m_tiles->count(); ++position) {
        QListWidgetItem* const item = m_tiles->item(position);
        item->setSelected(chosen.contains(static_cast<TileId>(item->data(Qt::UserRole).toInt())));
        item->setBackground(item->isSelected() ? palette().highlight() : QBrush());
    }
}

void ConditionRow::takeTiles()
{
    const TileTable& tiles = m_bench.session.tiles();
    const TileSet before = tilesMatching(m_condition.tiles, tiles);
    Condition condition = m_condition;
    // Only what was toggled changes, since a typed mask may name tiles that the list lacks.
    for (int position = 0; position < m_tiles->count(); ++position) {
        const QListWidgetItem* const item = m_tiles->item(position);
        const auto row = static_cast<TileId>(item->data(Qt::UserRole).toInt());
        if (item->isSelected() && !before.contains(row)) {
            condition.tiles.push_back({wordOf(tiles[row].key)});
        } else if (!item->isSelected() && before.contains(row)) {
            std::erase_if(condition.tiles,
                          [&](const TileQuery& query) { return query.in(tiles).contains(row); });
        }
    }
    // Air, which the list lacks, stands in for no tile at all.
    if (condition.tiles.empty()) {
        condition.tiles = {{"air"}};
    } else if (condition.tiles.size() > 1 && m_condition.tiles == std::vector<TileQuery>{{"air"}}) {
        condition.tiles.erase(condition.tiles.begin());
    }
    emit edited(condition);
}

} // namespace loam
