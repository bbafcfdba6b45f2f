#pragma once

#include "widgets/common/controls.h"
#include "widgets/panels/panel.h"

class QLineEdit;

namespace loam {

/// The recipe, as controls. Every change goes to the terrain preview.
class TerrainPanel : public DockPanel {
    Q_OBJECT

public:
    explicit TerrainPanel(Workbench& bench);

private:
    void refresh() override;
    void addSeedAndSize();
    void addParameters();
    /// Previews a changed recipe, or says why it cannot be.
    void change(const std::function<void(Recipe&)>& edit);

    QLineEdit* m_seed;
    std::array<QSpinBox*, 3> m_sides{};
    QLabel* m_problem;
    std::vector<std::function<void(const Recipe&)>> m_showers;
    std::optional<Recipe> m_shown;
};

} // namespace loam
