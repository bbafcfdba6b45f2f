#pragma once

#include "widgets/common/controls.h"
#include "widgets/panels/panel.h"

class QTableView;

namespace loam {

class ZombieList;

class ZombiesPanel : public DockPanel {
    Q_OBJECT

public:
    explicit ZombiesPanel(Workbench& bench);

private:
    void refresh() override;
    void takeSelection();
    void showSelection();
    void scatter();
    void showButtons();

    QSpinBox* m_count;
    QLabel* m_summary;
    ZombieList* m_list;
    QTableView* m_table;
    QPushButton* m_remove;
    QPushButton* m_freeze;
    QPushButton* m_follow;
    QPushButton* m_clear;
    bool m_isSyncing = false;
};

} // namespace loam
