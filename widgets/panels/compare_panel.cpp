#include "widgets/panels/compare_panel.h"

#include "core/edit/selection_operations.h"
#include "widgets/common/art.h"
#include "widgets/common/controls.h"
#include "widgets/common/text.h"
#include "widgets/viewport/overlays.h"
#include "widgets/viewport/tools/tool.h"

#include <QHeaderView>
#include <QTreeWidget>

namespace loam {

ComparePanel::ComparePanel(Workbench& bench, const QList<QAction*>& commands)
    : DockPanel(bench, {}), m_heading(makeLabel()), m_places(new QTreeWidget)
{
    m_heading->setObjectName("summary");
    m_heading->setWordWrap(true);
    m_heading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    column().addWidget(m_heading);
    const QStringList names{tr("Added"), tr("Removed"), tr("Replaced")};
    for (int kind = 0; QLabel * &count : m_counts) {
        QPixmap colour(12, 12);
        colour.fill(toQColor(differenceColours.at(kind)));
        QLabel* const swatch = makeLabel();
        swatch->setPixmap(colour);
        count = makeLabel();
        count->setObjectName("count");
        column().addWidget(makeRow({swatch, makeLabel(names[kind++]), nullptr, count}));
    }

    m_places->setObjectName("places");
    m_places->setAccessibleName(tr("Changed places"));
    m_places->setHeaderLabels({tr("Place"), tr("Size"), tr("Blocks")});
    m_places->setRootIsDecorated(false);
    m_places->setUniformRowHeights(true);
    m_places->setFocusPolicy(Qt::TabFocus);
    m_places->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_places->header()->setStretchLastSection(false);
    m_places->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_places->setToolTip(tr("A click selects a place and goes there."));
    m_places->setMinimumHeight(80);
    m_places->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    column().addWidget(m_places, 1);
    const auto go = [this](const QModelIndex& place) { visit(place.row()); };
    connect(m_places, &QTreeWidget::clicked, this, go);
    connect(m_places, &QTreeWidget::activated, this, go);

    for (QAction* action : commands) {
        column().addWidget(makeActionButton(action));
    }
    connect(&bench.comparer, &Notifier::changed, this, &ComparePanel::scheduleRefresh);
}

void ComparePanel::refresh()
{
    constexpr std::size_t mostListed = 300;
    const Comparer& comparer = bench().comparer;
    m_shown = comparer.difference();
    m_places->clear();
    if (!m_shown) {
        m_heading->setText(comparer.baseline() ? tr("Comparing with “%1”…").arg(comparer.name())
                                               : tr("Choose a file or a backup under File > Compare."));
        std::ranges::for_each(m_counts, &QLabel::clear);
        return;
    }
    QString heading = (m_shown->count() == 0 ? tr("The blocks are the same as in “%1”.")
                                             : tr("This has changed since “%1”:"))
                          .arg(comparer.name());
    if (const Size other = comparer.baseline()->blocks().size(); other != session().size()) {
        heading.prepend(tr("The other level's size is %1.").arg(sizeLabel(other)) + ' ');
    }
    m_heading->setText(heading);
    for (std::size_t kind = 0; const std::int64_t count :
                               {m_shown->added.count(), m_shown->removedCount(), m_shown->replaced.count()}) {
        m_counts.at(kind++)->setText(localNumber(count));
    }
    const std::span places(m_shown->places);
    for (const auto& [box, blocks] : places.first(std::min(places.size(), mostListed))) {
        m_places->addTopLevelItem(
            new QTreeWidgetItem({cellLabel(box.min), sizeLabel(box.size()), localNumber(blocks)}));
        m_places->topLevelItem(m_places->topLevelItemCount() - 1)
            ->setData(2, Qt::TextAlignmentRole, static_cast<int>(Qt::AlignRight | Qt::AlignVCenter));
    }
    if (places.size() > mostListed) {
        auto* const rest = new QTreeWidgetItem({tr("%L1 more").arg(places.size() - mostListed)});
        rest->setFlags({});
        m_places->addTopLevelItem(rest);
    }
}

void ComparePanel::visit(int row)
{
    if (m_shown && row >= 0 && row < std::ssize(m_shown->places)) {
        const CellBox box = m_shown->places[row].box;
        if (bench().apply(op::Select{box})) {
            emit bench().framingRequested(box);
        }
    }
}

} // namespace loam
