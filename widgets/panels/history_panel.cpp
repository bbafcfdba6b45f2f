#include "widgets/panels/history_panel.h"

#include "widgets/common/controls.h"
#include "widgets/common/text.h"
#include "widgets/panels/history_list.h"

#include <QListView>
#include <QMouseEvent>
#include <QScopedValueRollback>

namespace loam {

HistoryPanel::HistoryPanel(Workbench& bench)
    : DockPanel(bench, Change::History),
      m_steps(new HistoryList(this)),
      m_list(new QListView),
      m_usage(makeNote())
{
    m_list->setObjectName("history");
    m_list->setAccessibleName(tr("History"));
    m_list->setModel(m_steps);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setUniformItemSizes(true);
    m_list->setFocusPolicy(Qt::TabFocus);
    m_list->setMinimumHeight(60);
    m_list->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    column().addWidget(m_list, 1);
    column().addWidget(m_usage);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex& row) {
                if (!m_isRefreshing && !m_isPressed) {
                    goTo(row);
                }
            });
    m_list->viewport()->installEventFilter(this);
    m_list->viewport()->setProperty(abandonsTypingProperty, true);
}

bool HistoryPanel::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick) {
        m_isPressed = true;
    } else if (event->type() == QEvent::MouseButtonRelease && std::exchange(m_isPressed, false)) {
        goTo(m_list->indexAt(static_cast<QMouseEvent*>(event)->position().toPoint()));
    }
    return false;
}

void HistoryPanel::goTo(const QModelIndex& row)
{
    if (row.isValid()) {
        session().goTo(m_steps->positionOf(row.row()));
    }
    scheduleRefresh();
}

void HistoryPanel::refresh()
{
    const History& history = session().document().history();
    const QScopedValueRollback refreshing(m_isRefreshing, true);
    m_steps->show(history);
    m_list->setCurrentIndex(m_steps->index(m_steps->currentRow()));
    m_list->scrollTo(m_list->currentIndex());
    m_usage->setText(tr("%1 of %2").arg(dataSize(history.byteCount()), dataSize(history.budget())));
}

} // namespace loam
