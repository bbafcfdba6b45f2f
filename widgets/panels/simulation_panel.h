#pragma once

#include "widgets/common/controls.h"
#include "widgets/common/slider_field.h"
#include "widgets/panels/panel.h"

namespace loam {

class SimulationPanel : public DockPanel {
    Q_OBJECT

public:
    /// `transport` holds the window's actions for play, step and reset.
    SimulationPanel(Workbench& bench, const QList<QAction*>& transport);

private:
    void refresh() override;
    void change(const std::function<void(SimulationSettings&)>& edit);

    SliderField* m_rate;
    SliderField* m_density;
    QComboBox* m_physics;
    QLabel* m_measured;
};

} // namespace loam
