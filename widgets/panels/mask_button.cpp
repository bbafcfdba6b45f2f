#include "widgets/panels/mask_button.h"

#include "widgets/common/art.h"
#include "widgets/common/controls.h"
#include "widgets/common/text.h"

#include <QListWidget>
#include <QMenu>
#include <QWidgetAction>

namespace loam {
namespace {

std::string wordIn(const QListWidgetItem& item)
{
    return item.data(Qt::UserRole).toString().toStdString();
}

} // namespace

MaskButton::MaskButton(Workbench& bench) : m_bench(bench), m_tiles(new QListWidget)
{
    const auto changed = [this](auto) { take(); };
    m_air = makeCheckBox("air", tr("Only air"), changed);
    m_exposed = makeCheckBox("exposed", tr("Only exposed blocks"), changed);
    m_selection = makeCheckBox("inside", tr("Only inside the selection"), changed);
    m_heights = makeCheckBox("heights", tr("Only heights"), changed);
    m_lowest = makeSpinBox("lowest", tr("Lowest"), 0, maxSide - 1, changed);
    m_highest = makeSpinBox("highest", tr("Highest"), 0, maxSide - 1, changed);
    showValue(m_highest, gameSize.y - 1);
    m_mirrorX = makeCheckBox("mirror-x", tr("Across x"), changed);
    m_mirrorZ = makeCheckBox("mirror-z", tr("Across z"), changed);
    m_tiles->setAccessibleName(tr("Only these tiles:"));
    m_tiles->setFixedHeight(150);

    auto* const form = new QWidget;
    auto* const column = new QVBoxLayout(form);
    for (QWidget* widget : std::initializer_list<QWidget*>{
             makeHeading(tr("Tools may change")), m_air, m_exposed, m_selection,
             makeRow({m_heights, m_lowest, m_highest}), makeLabel(tr("Only these tiles:")), m_tiles,
             makeHeading(tr("Mirror")), makeRow({m_mirrorX, m_mirrorZ}),
             makeButton("clear", tr("Turn All Off"), [&bench] {
                 bench.view.mask.set({});
                 bench.view.mirror.set({});
             })}) {
        column->addWidget(widget);
    }
    auto* const popup = new QMenu(this);
    auto* const holder = new QWidgetAction(popup);
    holder->setDefaultWidget(form);
    popup->addAction(holder);

    setObjectName("mask");
    setMenu(popup);
    setPopupMode(InstantPopup);
    setIcon(loam::icon("mask"));
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    setToolTip(tr("Limit what tools change, or mirror it"));
    setCheckable(true);
    setFocusPolicy(Qt::TabFocus);
    connect(popup, &QMenu::aboutToShow, this, &MaskButton::listTiles);
    connect(m_tiles, &QListWidget::itemChanged, this, &MaskButton::take);
    connect(&bench.view.mask, &Notifier::changed, this, &MaskButton::refresh);
    connect(&bench.view.mirror, &Notifier::changed, this, &MaskButton::refresh);
    refresh();
}

void MaskButton::listTiles()
{
    const TileTable& tiles = m_bench.session.tiles();
    const QSignalBlocker quiet(m_tiles);
    m_tiles->clear();
    for (const TileId row : *m_bench.hand.offered) {
        (new QListWidgetItem(tileIcon(tiles[row], *m_bench.user.atlas), tileName(tiles[row]), m_tiles))
            ->setData(Qt::UserRole, QString::fromStdString(wordOf(tiles[row].key)));
    }
    refresh();
}

void MaskButton::take()
{
    Mask mask{.exposedOnly = m_exposed->isChecked(), .insideSelection = m_selection->isChecked()};
    // A step may have asked for tiles that the list cannot show.
    TileSet listed{tile::air};
    for (const TileId row : *m_bench.hand.offered) {
        listed.add(row);
    }
    std::ranges::copy_if(m_bench.view.mask->tiles, std::back_inserter(mask.tiles),
                         [&](const TileQuery& query) {
                             return (tilesMatching({query}, m_bench.session.tiles()) & listed) == TileSet();
                         });
    if (m_air->isChecked()) {
        mask.tiles.push_back({"air"});
    }
    for (int row = 0; row < m_tiles->count(); ++row) {
        if (m_tiles->item(row)->checkState() == Qt::Checked) {
            mask.tiles.push_back({wordIn(*m_tiles->item(row))});
        }
    }
    if (m_heights->isChecked()) {
        mask.lowest = m_lowest->value();
        mask.highest = m_highest->value();
    }
    const Mirror mirror{m_mirrorX->isChecked(), m_mirrorZ->isChecked()};
    m_bench.view.mask.set(mask);
    m_bench.view.mirror.set(mirror);
}

void MaskButton::refresh()
{
    const Mask& mask = *m_bench.view.mask;
    const TileTable& tiles = m_bench.session.tiles();
    const TileSet matching = tilesMatching(mask.tiles, tiles);
    std::set<std::string> chosen;
    for (int row = 0; row < tiles.size(); ++row) {
        if (matching.contains(static_cast<TileId>(row))) {
            chosen.insert(wordOf(tiles.rows()[row].key));
        }
    }
    m_air->setChecked(chosen.contains("air"));
    m_exposed->setChecked(mask.exposedOnly);
    m_selection->setChecked(mask.insideSelection);
    m_heights->setChecked(mask.lowest > 0 || mask.highest < maxSide);
    if (m_heights->isChecked()) {
        showValue(m_lowest, mask.lowest);
        showValue(m_highest, mask.highest);
    }
    m_mirrorX->setChecked(m_bench.view.mirror->x);
    m_mirrorZ->setChecked(m_bench.view.mirror->z);
    const QSignalBlocker quiet(m_tiles);
    for (int row = 0; row < m_tiles->count(); ++row) {
        QListWidgetItem* const item = m_tiles->item(row);
        item->setCheckState(chosen.contains(wordIn(*item)) ? Qt::Checked : Qt::Unchecked);
    }
    m_tiles->viewport()->update();
    const bool isMasked = mask != Mask();
    setChecked(isMasked || *m_bench.view.mirror != Mirror());
    const QString state = isMasked ? tr("Mask on") : tr("Mirror on");
    setText(isChecked() ? state : tr("Mask"));
}

} // namespace loam
