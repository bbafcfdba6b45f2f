#pragma once

#include "core/edit/world_operations.h"
#include "widgets/common/controls.h"
#include "widgets/panels/panel.h"

class QSlider;

namespace loam {

class CensusChart;

class SimulationPanel : public DockPanel {
    Q_OBJECT

public:
    /// `transport` holds the window's actions for play, step, reset and settle.
    SimulationPanel(Workbench& bench, const QList<QAction*>& transport);

private:
    void refresh() override;
    void addTime();
    void addOverlays();
    void addRules();
    void addPhysics();
    void showTimeline();
    void change(const std::function<void(op::ChangeSimulation&)>& edit);

    QLabel* m_measured;
    QSlider* m_timeline;
    CensusChart* m_chart;
    std::vector<std::function<void(const Simulation&)>> m_updaters;
    int m_countedTimeline = 0;
    std::optional<TileCounts> m_startingCounts;
    Worker m_counter;
};

} // namespace loam
