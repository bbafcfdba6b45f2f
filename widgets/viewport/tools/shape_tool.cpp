#include "core/edit/brush.h"
#include "core/edit/paint.h"
#include "core/edit/shapes.h"
#include "widgets/common/controls.h"
#include "widgets/viewport/markers.h"
#include "widgets/viewport/tools/toolbox.h"

#include <glm/geometric.hpp>

namespace loam {
namespace {

/// A shape as it is dragged out from a face.
struct Figure {
    Shape shape;
    bool hollow;
    int height;
    bool erases;
    Hit start;
    Cell end;

    Cell anchor() const { return erases ? start.cell : start.adjacent(); }

    /// Round shapes grow from their middle. All but the sphere rise from the face, or sink into it to erase.
    std::pair<Cell, Cell> corners() const
    {
        const Cell normal = normalOf(start.face);
        const Cell rise = normal * (erases ? 1 - height : height - 1);
        const auto radius = static_cast<int>(std::lround(glm::length(glm::vec3(end - anchor()))));
        switch (shape) {
        case Shape::Line:
            return {anchor(), end};
        case Shape::Sphere:
            return {anchor() - radius, anchor() + radius};
        case Shape::Cylinder:
            return {anchor() - Cell(radius, 0, radius),
                    anchor() + Cell(radius, erases ? 1 - height : height - 1, radius)};
        default:
            return {anchor(), end + rise};
        }
    }

    CellBox box() const { return CellBox::between(corners().first, corners().second); }

    Tool::Plan plan(const Workbench& bench) const
    {
        return [*this, mirror = *bench.mirror,
                tiles = erases ? TileMix() : bench.hotbar.mix()](const Snapshot& blocks, const Progress&) {
            return paint(mirror.withImages(
                             shapeCells(blocks.grid(), shape, corners().first, corners().second, hollow)),
                         tiles);
        };
    }

    void draw(Tool& tool, Overlay& overlay) const
    {
        overlay.addEdges(box().box(), ink::faint);
        tool.drawGhost(overlay, {corners().first, corners().second}, erases ? ink::removing : ink::adding,
                       [&] { return plan(tool.bench()); });
    }
};

class ShapeDrag : public Drag {
    Q_DECLARE_TR_FUNCTIONS(ShapeTool)

public:
    ShapeDrag(Tool& tool, const Figure& figure, QSpinBox& height)
        : m_tool(tool), m_figure(figure), m_height(height)
    {
    }

    void move(const Pointer& pointer) override
    {
        const Hit& start = m_figure.start;
        const int axis = axisOf(start.face);
        if (m_figure.shape == Shape::Line && pointer.hit) {
            m_figure.end = m_figure.erases ? pointer.hit->cell : pointer.hit->adjacent();
        } else if (const auto point =
                       pointer.onPlane(centreOf(start.cell) + glm::vec3(normalOf(start.face)) / 2.0f, axis)) {
            const CellBox around = m_tool.level().bounds().grown(Brush::maxRadius);
            m_figure.end = glm::clamp(cellAt(*point), around.min, around.max);
            m_figure.end[axis] = m_figure.anchor()[axis];
        }
    }

    void wheel(int steps) override
    {
        m_height.stepBy(steps);
        m_figure.height = m_height.value();
    }

    void finish() override
    {
        m_tool.dropGhost();
        m_tool.apply(Message(LOAM_TEXT("Core", "Draw a shape")), m_figure.plan(m_tool.bench()));
    }

    void draw(Overlay& overlay) override { m_figure.draw(m_tool, overlay); }
    QString hint() const override { return tr("Wheel: height · Release: finish · Esc: cancel"); }
    QString label() const override { return sizeLabel(m_figure.box().size()); }

private:
    Tool& m_tool;
    Figure m_figure;
    QSpinBox& m_height;
};

class ShapeTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(ShapeTool)

public:
    using Tool::Tool;

    QWidget* makeOptions() override
    {
        QComboBox* const shapes =
            makeComboBox("shape", tr("Shape"),
                         {tr("Line"), tr("Box"), tr("Walls"), tr("Sphere"), tr("Cylinder")}, setter(m_shape));
        shapes->setCurrentIndex(static_cast<int>(m_shape));
        m_heightBox = makeSpinBox("height", tr("Height"), 1, maxSide, setter(m_height));
        showValue(m_heightBox, m_height);
        return makeRow({shapes,
                        labelled(tr("Height"), m_heightBox, tr("The wheel changes it while you drag.")),
                        makeCheckBox("hollow", tr("Hollow"), setter(m_hollow)), nullptr});
    }

    QString hint() const override { return tr("Drag: draw the shape · Shift: carve it out"); }

    void draw(const std::optional<Pointer>& pointer, Frame& frame) override
    {
        if (pointer && pointer->hit) {
            figureAt(*pointer->hit, pointer->inverse).draw(*this, frame.overlay);
        } else {
            dropGhost();
        }
    }

    std::unique_ptr<Drag> press(const Pointer& pointer) override
    {
        return pointer.hit
                   ? std::make_unique<ShapeDrag>(*this, figureAt(*pointer.hit, pointer.inverse), *m_heightBox)
                   : nullptr;
    }

    void resize(int steps) override { m_heightBox->stepBy(steps); }

private:
    Figure figureAt(const Hit& hit, bool erases) const
    {
        return {m_shape, m_hollow, m_height, erases, hit, erases ? hit.cell : hit.adjacent()};
    }

    Shape m_shape = Shape::Box;
    bool m_hollow = false;
    int m_height = 4;
    QSpinBox* m_heightBox = nullptr;
};

} // namespace

std::unique_ptr<Tool> makeShapeTool(Workbench& bench)
{
    return std::make_unique<ShapeTool>(bench);
}

} // namespace loam
