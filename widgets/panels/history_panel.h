#pragma once

#include "widgets/panels/panel.h"

class QLabel;
class QListView;

namespace loam {

class HistoryList;

/// Names each step. A click goes to it.
class HistoryPanel : public DockPanel {
    Q_OBJECT

public:
    explicit HistoryPanel(Workbench& bench);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh() override;
    void goTo(const QModelIndex& row);

    HistoryList* m_steps;
    QListView* m_list;
    QLabel* m_usage;
    bool m_isRefreshing = false;
    bool m_isPressed = false; ///< Rows fold anew with each move, so a click goes nowhere until its release.
};

} // namespace loam
