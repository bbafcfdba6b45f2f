#pragma once

#include "core/edit/dabber.h"
#include "widgets/viewport/tools/tool.h"

namespace loam {

class SliderField;

/// A tool that is dragged over the ground and makes dabs along the way. A stroke is one undo step.
class BrushTool : public Tool {
    Q_OBJECT

public:
    BrushTool(Workbench& bench, int radius) : Tool(bench), m_radius(radius) {}

    void draw(const std::optional<Pointer>& pointer, Frame& frame) override;
    std::unique_ptr<Drag> press(const Pointer& pointer) override;
    void resize(int steps) override;

    int radius() const { return m_radius; }

    virtual AnyBrush brushFor(bool inverse) const = 0;
    virtual Cell centreFor(const Hit& hit, bool inverse) const = 0;
    virtual void drawOutline(Cell centre, Overlay& overlay) const = 0;
    virtual bool removes(bool inverse) const = 0;
    /// Whether it goes on dabbing while it is held still.
    virtual bool flows() const { return false; }
    virtual void strokeFinished() {}

protected:
    QWidget* makeRadiusField();

private:
    int m_radius;
    SliderField* m_radiusField = nullptr;
};

void drawBrushOutline(const Brush& brush, Cell centre, Overlay& overlay);

} // namespace loam
