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

private:
    void refresh() override;

    HistoryList* m_steps;
    QListView* m_list;
    QLabel* m_usage;
    bool m_isRefreshing = false;
};

} // namespace loam
