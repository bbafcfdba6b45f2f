#include "widgets/panels/history_panel.h"

#include "widgets/common/controls.h"
#include "widgets/common/text.h"

#include <QListWidget>

namespace loam {

HistoryPanel::HistoryPanel(Workbench& bench) : DockPanel(bench), m_list(new QListWidget), m_usage(makeNote())
{
    m_list->setObjectName("history");
    m_list->setAccessibleName(tr("History"));
    m_list->setUniformItemSizes(true);
    m_list->setFocusPolicy(Qt::TabFocus);
    m_list->setMinimumHeight(60);
    m_list->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    column().addWidget(m_list, 1);
    column().addWidget(m_usage);
    connect(m_list, &QListWidget::currentRowChanged, &bench.session, &Session::goTo);
}

void HistoryPanel::refresh()
{
    const History& history = session().document().history();
    const QSignalBlocker quiet(m_list);
    const int rows = static_cast<int>(history.steps().size()) + 1;
    while (m_list->count() > rows) {
        delete m_list->item(m_list->count() - 1);
    }
    QHash<const char*, QString> names;
    for (int row = 0; row < rows; ++row) {
        QListWidgetItem* const item = row < m_list->count() ? m_list->item(row) : new QListWidgetItem(m_list);
        if (row == 0) {
            item->setText(history.dropped() == 0
                              ? tr("Start")
                              : tr("%Ln older step(s) dropped", nullptr, history.dropped()));
        } else {
            const Message& name = history.steps()[row - 1].name;
            item->setText(names.contains(name.pattern) ? names[name.pattern]
                                                       : (names[name.pattern] = translated(name)));
        }
        item->setForeground(row > history.position() ? palette().placeholderText() : QBrush());
    }
    m_list->setCurrentRow(history.position());
    m_list->scrollToItem(m_list->currentItem());
    m_list->viewport()->update();
    m_usage->setText(tr("%1 of %2").arg(dataSize(history.byteCount()), dataSize(history.budget())));
}

} // namespace loam
