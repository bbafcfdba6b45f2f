#pragma once

#include "widgets/panels/panel.h"

class QLabel;
class QListWidget;

namespace loam {

/// Names each step. A click goes to it.
class HistoryPanel : public DockPanel {
    Q_OBJECT

public:
    explicit HistoryPanel(Workbench& bench);

private:
    void refresh() override;

    QListWidget* m_list;
    QLabel* m_usage;
};

} // namespace loam
