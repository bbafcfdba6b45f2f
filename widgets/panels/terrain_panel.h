#pragma once

#include "widgets/common/controls.h"
#include "widgets/panels/panel.h"

class QLineEdit;

namespace loam {

/// The recipe, as controls and pictures. Every change goes to the terrain preview.
class TerrainPanel : public DockPanel {
    Q_OBJECT

public:
    /// `recipeActions` are the window's, for copying and pasting a recipe and importing a height map.
    TerrainPanel(Workbench& bench, const QList<QAction*>& recipeActions);

private:
    void refresh() override;
    void addPresets(QFormLayout& form, const QList<QAction*>& recipeActions);
    void addSeedAndSize(QFormLayout& form);
    void addHeightRange();
    void addPictures();
    void addParameters();
    QWidget* makeField(const Parameter& parameter);
    void addRegeneration();
    /// Previews a changed plan, or says why it cannot be.
    void change(const std::function<void(TerrainPlan&)>& edit);
    /// Whether the controls show what is on screen, and not only where a preview would start.
    bool describesLevel() const;

    QLabel* m_problem;
    std::vector<std::function<void(const TerrainPlan&)>> m_updaters;
    std::optional<std::pair<TerrainPlan, bool>> m_shown;
};

} // namespace loam
