#pragma once

#include "widgets/common/slider_field.h"
#include "widgets/panels/panel.h"

namespace loam {

/// The ocean, the sky, the light and the weather. The viewport follows a control while it is held.
class EnvironmentPanel : public DockPanel {
    Q_OBJECT

public:
    /// `textureCommands` are the window's actions, which become buttons.
    EnvironmentPanel(Workbench& bench, const QList<QAction*>& textureCommands);

private:
    using Setter = std::function<void(Environment&, int)>;

    void refresh() override;
    void addOcean();
    void addSky();
    void addColours();
    void addTextures(const QList<QAction*>& commands);

    void addSlider(QFormLayout& form, const char* name, const QString& label, const QString& help,
                   const std::function<SliderField::State(const Environment&, int levelHeight)>& stateOf,
                   const Setter& set);
    void tryOut(const std::function<void(Environment&)>& change);
    void commit(const std::function<void(Environment&)>& change);

    std::vector<std::function<void(const Environment&)>> m_refreshers;
};

} // namespace loam
