#include "widgets/panels/atlas_picker.h"

#include "core/tiles/swatches.h"
#include "widgets/common/art.h"
#include "widgets/common/controls.h"

#include <QCoreApplication>
#include <QHeaderView>
#include <QMenu>
#include <QTableWidget>
#include <QWidgetAction>

namespace loam {
namespace {

struct AtlasPicker {
    Q_DECLARE_TR_FUNCTIONS(AtlasPicker)
};

QTableWidget* makeGrid(const Image& atlas, AtlasCell current)
{
    constexpr int side = 28;
    constexpr int mostRowsShown = 12;
    const int rows = cellsIn(atlas) / atlasColumns;
    auto* const grid = new QTableWidget(rows, atlasColumns);
    grid->setObjectName("cells");
    grid->setAccessibleName(AtlasPicker::tr("Textures"));
    grid->setEditTriggers(QTableWidget::NoEditTriggers);
    grid->setSelectionMode(QTableWidget::SingleSelection);
    grid->setIconSize({side - 4, side - 4});
    grid->setShowGrid(false);
    grid->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (QHeaderView* header : {grid->horizontalHeader(), grid->verticalHeader()}) {
        header->hide();
        header->setMinimumSectionSize(side);
        header->setDefaultSectionSize(side);
    }
    for (int cell = 0; cell < cellsIn(atlas); ++cell) {
        auto* const item = new QTableWidgetItem(
            QPixmap::fromImage(
                toQImage(cellImage(atlas, static_cast<AtlasCell>(cell))).scaled(2 * side, 2 * side)),
            {});
        item->setToolTip(QString::number(cell));
        grid->setItem(cell / atlasColumns, cell % atlasColumns, item);
    }
    const int scrollBar = rows > mostRowsShown ? grid->style()->pixelMetric(QStyle::PM_ScrollBarExtent) : 0;
    grid->setFixedSize(QSize(atlasColumns * side + scrollBar, std::min(rows, mostRowsShown) * side) +
                       QSize(2, 2) * grid->frameWidth());
    grid->setCurrentCell(current / atlasColumns, current % atlasColumns);
    return grid;
}

} // namespace

void pickAtlasCell(QWidget& button, const Image& atlas, AtlasCell current,
                   const std::function<void(AtlasCell)>& chosen)
{
    auto* const menu = new QMenu(&button);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto choose = [=, &button](int cell) {
        menu->close();
        QMetaObject::invokeMethod(
            &button, [=] { chosen(static_cast<AtlasCell>(cell)); }, Qt::QueuedConnection);
    };
    QTableWidget* const grid = makeGrid(atlas, current);
    for (const auto signal : {&QTableWidget::cellClicked, &QTableWidget::cellActivated}) {
        QObject::connect(grid, signal, menu,
                         [=](int row, int column) { choose(row * atlasColumns + column); });
    }
    QSpinBox* const number = makeSpinBox("cell", AtlasPicker::tr("Number"), 0, firstSwatch - 1);
    number->setValue(current);
    for (QWidget* part : std::initializer_list<QWidget*>{
             grid, makeRow({labelled(AtlasPicker::tr("Number"), number,
                                     AtlasPicker::tr("It may lie past the atlas that is loaded.")),
                            makeButton("use", AtlasPicker::tr("Use"), [=] { choose(number->value()); }),
                            nullptr})}) {
        auto* const holder = new QWidgetAction(menu);
        holder->setDefaultWidget(part);
        menu->addAction(holder);
    }
    menu->popup(button.mapToGlobal(QPoint(0, button.height())));
    grid->setFocus();
}

} // namespace loam
