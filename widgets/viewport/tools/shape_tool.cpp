#include "core/edit/shape_gesture.h"
#include "widgets/common/controls.h"
#include "widgets/viewport/markers.h"
#include "widgets/viewport/tools/toolbox.h"

namespace loam {
namespace {

void drawGesture(const ShapeGesture& gesture, Tool& tool, Overlay& overlay)
{
    const op::DrawShape shape = gesture.operation(tool.bench().hand.hotbar.pattern());
    overlay.addEdges(CellBox::between(shape.from, shape.to).box(), ink::faint);
    tool.drawGhost(overlay, {shape.from, shape.to}, gesture.erases() ? ink::removing : ink::adding,
                   [&] { return Tool::planOf(shape); });
}

class ShapeDrag : public Drag {
    Q_DECLARE_TR_FUNCTIONS(ShapeTool)

public:
    ShapeDrag(Tool& tool, const ShapeGesture& gesture, QSpinBox& height)
        : Drag(tool.bench()), m_tool(tool), m_gesture(gesture), m_height(height)
    {
    }

    void move(const Pointer& pointer) override
    {
        m_gesture.dragTo(pointer.ray, pointer.hit, session().bounds());
    }

    void wheel(int steps) override
    {
        m_height.stepBy(steps);
        m_gesture.setHeight(m_height.value());
    }

    void draw(Overlay& overlay) override { drawGesture(m_gesture, m_tool, overlay); }
    QString hint() const override { return tr("Wheel: height · Release: finish · Esc: cancel"); }

    QString label() const override
    {
        const op::DrawShape shape = m_gesture.operation({});
        return sizeLabel(CellBox::between(shape.from, shape.to).size());
    }

private:
    Outcome finish(Occasion /*occasion*/) override
    {
        m_tool.dropGhost();
        return finishWith(m_gesture.operation(m_tool.bench().hand.hotbar.pattern()));
    }

    Tool& m_tool;
    ShapeGesture m_gesture;
    QSpinBox& m_height;
};

class ShapeTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(ShapeTool)

public:
    using Tool::Tool;

    QWidget* makeOptions() override
    {
        QComboBox* const shapes = makeComboBox(
            "shape", tr("Shape"), {tr("Line"), tr("Box"), tr("Walls"), tr("Sphere"), tr("Cylinder")},
            setter(m_options.shape));
        shapes->setCurrentIndex(static_cast<int>(m_options.shape));
        m_heightBox = makeSpinBox("height", tr("Height"), 1, maxSide, setter(m_options.height));
        showValue(m_heightBox, m_options.height);
        return makeRow({shapes,
                        labelled(tr("Height"), m_heightBox, tr("The wheel changes it while you drag.")),
                        makeCheckBox("hollow", tr("Hollow"), setter(m_options.hollow)), nullptr});
    }

    QString hint() const override { return tr("Drag: draw the shape · Shift: carve it out"); }

    void draw(const std::optional<Pointer>& pointer, Frame& frame) override
    {
        if (pointer && pointer->hit) {
            drawGesture({m_options, *pointer->hit, pointer->inverse}, *this, frame.overlay);
        } else {
            dropGhost();
        }
    }

    std::unique_ptr<Drag> press(const Pointer& pointer) override
    {
        return pointer.hit ? std::make_unique<ShapeDrag>(
                                 *this, ShapeGesture(m_options, *pointer.hit, pointer.inverse), *m_heightBox)
                           : nullptr;
    }

    void resize(int steps) override { m_heightBox->stepBy(steps); }

private:
    ShapeGesture::Options m_options;
    QSpinBox* m_heightBox = nullptr;
};

} // namespace

std::unique_ptr<Tool> makeShapeTool(Workbench& bench)
{
    return std::make_unique<ShapeTool>(bench);
}

} // namespace loam
