#pragma once

#include "core/edit/brush.h"
#include "widgets/viewport/tools/tool.h"

namespace loam {

class SliderField;

/// A tool that is dragged over the ground and makes dabs along the way. A stroke is one undo step.
class BrushTool : public Tool {
    Q_OBJECT

public:
    BrushTool(Workbench& bench, const char* stepName, int radius)
        : Tool(bench), m_stepName(stepName), m_radius(radius)
    {
    }

    void draw(const std::optional<Pointer>& pointer, Frame& frame) override;
    std::unique_ptr<Drag> press(const Pointer& pointer) override;
    void resize(int steps) override;

    int radius() const { return m_radius; }

    /// Gives the change that dabs at `centres` make to the level as it now is.
    using Dabber = std::function<Rewrite(std::span<const Cell> centres)>;

    /// For one stroke, which starts at `first`.
    virtual Dabber startStroke(const Hit& first, bool inverse) = 0;
    virtual Cell centreFor(const Hit& hit, bool inverse) const = 0;
    virtual void drawOutline(Cell centre, Overlay& overlay) const = 0;
    virtual bool removes(bool inverse) const = 0;
    /// Whether it goes on dabbing while it is held still.
    virtual bool flows() const { return false; }
    virtual void strokeFinished() {}

protected:
    QWidget* makeRadiusField();
    /// With the mirror's images.
    CellSet stamped(const Brush& brush, std::span<const Cell> centres) const;

private:
    const char* m_stepName;
    int m_radius;
    SliderField* m_radiusField = nullptr;
};

void drawBrushOutline(const Brush& brush, Cell centre, Overlay& overlay);

} // namespace loam
