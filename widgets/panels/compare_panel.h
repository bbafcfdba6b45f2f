#pragma once

#include "widgets/panels/panel.h"

class QLabel;
class QTreeWidget;

namespace loam {

/// What a comparison has found, and the ways to restore from it. A click on a place selects it and goes
/// there.
class ComparePanel : public DockPanel {
    Q_OBJECT

public:
    /// `commands` are the window's actions, which become buttons.
    ComparePanel(Workbench& bench, const QList<QAction*>& commands);

private:
    void refresh() override;
    void visit(int row);

    QLabel* m_heading;
    std::array<QLabel*, 3> m_counts{};
    QTreeWidget* m_places;
    std::shared_ptr<const Difference> m_shown;
};

} // namespace loam
