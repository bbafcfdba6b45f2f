#include "widgets/viewport/tools/brush_tool.h"

#include "core/edit/stroke.h"
#include "widgets/common/controls.h"
#include "widgets/common/slider_field.h"
#include "widgets/viewport/markers.h"

#include <glm/geometric.hpp>

namespace loam {
namespace {

class BrushDrag : public EditingDrag {
public:
    BrushDrag(BrushTool& tool, bool inverse)
        : EditingDrag(tool.bench()),
          m_tool(tool),
          m_inverse(inverse),
          m_brush(tool.brushFor(inverse)),
          m_stroke(before(), tool.bench().visibleCells()),
          m_flow(session(), [this] { dab({m_centre}); })
    {
    }

    void move(const Pointer& pointer) override
    {
        // Dabs much closer than the brush is wide add only time. Where they add up, they are kept even.
        const auto spacing = static_cast<float>(m_tool.radius()) / (m_tool.flows() ? 2.5f : 5);
        std::vector<Cell> centres;
        for (const Hit& hit : m_stroke.moveTo(pointer.ray)) {
            m_centre = m_tool.centreFor(hit, m_inverse);
            if (!m_dabber) {
                m_dabber = std::make_unique<Dabber>(m_brush, session().scene(), m_centre, scope());
            } else if (glm::length(glm::vec3(m_centre - m_lastDab)) <= spacing) {
                continue;
            }
            centres.push_back(m_lastDab = m_centre);
        }
        if (!m_tool.flows() && m_lastDab != m_centre) {
            centres.push_back(m_centre);
        }
        if (!centres.empty()) {
            dab(centres);
        }
    }

    void draw(Overlay& overlay) override { m_tool.drawOutline(m_centre, overlay); }

private:
    Outcome finish(Occasion occasion) override
    {
        m_flow.stop();
        m_tool.strokeFinished();
        return EditingDrag::finish(occasion);
    }

    void dab(const std::vector<Cell>& centres)
    {
        constexpr std::chrono::milliseconds flowInterval(140);
        apply({LOAM_TEXT("Core", "Paint"),
               [&](Edit& edit, EditContext& context) { m_dabber->dab(edit, centres, context); }});
        if (m_tool.flows()) {
            m_flow.start(flowInterval);
        }
    }

    BrushTool& m_tool;
    bool m_inverse;
    AnyBrush m_brush;
    Stroke m_stroke;
    std::unique_ptr<Dabber> m_dabber;
    Cell m_centre{0};
    Cell m_lastDab{0};
    SceneTimer m_flow;
};

} // namespace

void BrushTool::draw(const std::optional<Pointer>& pointer, Frame& frame)
{
    if (!pointer || !pointer->hit) {
        dropGhost();
        return;
    }
    const Hit& hit = *pointer->hit;
    const bool inverse = pointer->inverse;
    const Cell centre = centreFor(hit, inverse);
    drawOutline(centre, frame.overlay);
    drawGhost(frame.overlay, {centre, Cell(inverse ? 1 : 0)}, removes(inverse) ? ink::removing : ink::adding,
              [&] {
                  Dabber dabber(brushFor(inverse), session().scene(), centre, bench().scope());
                  return [change = dabber.plan(level(), {&centre, 1})](const Site&, const Progress&) {
                      return change;
                  };
              });
}

std::unique_ptr<Drag> BrushTool::press(const Pointer& pointer)
{
    dropGhost();
    auto drag = std::make_unique<BrushDrag>(*this, pointer.inverse);
    drag->move(pointer);
    return drag;
}

void BrushTool::resize(int steps)
{
    m_radiusField->showValue(m_radius + steps * (1 + m_radius / 12));
    setter(m_radius)(m_radiusField->value());
}

QWidget* BrushTool::makeRadiusField()
{
    m_radiusField = new SliderField("radius", tr("Radius"), 0, Brush::maxRadius, m_radius);
    m_radiusField->makeCompact();
    connect(m_radiusField, &SliderField::changed, this, setter(m_radius));
    return labelled(tr("Radius"), m_radiusField,
                    tr("The keys [ and ] change it too, as do Ctrl and the wheel."));
}

void drawBrushOutline(const Brush& brush, Cell centre, Overlay& overlay)
{
    const Box box = brush.boundsAt(centre).box();
    const glm::vec3 half = (box.max - box.min) / 2.0f;
    const glm::vec3 east(half.x, 0, 0);
    const glm::vec3 up(0, half.y, 0);
    const glm::vec3 south(0, 0, half.z);
    if (brush.tip == Brush::Tip::Cube || brush.radius == 0) {
        overlay.addEdges(box, ink::faint);
    } else if (brush.tip == Brush::Tip::Sphere) {
        const Angles& angles = overlay.camera().angles;
        overlay.addRing(box.centre(), east, south, ink::faint);
        overlay.addRing(box.centre(), angles.right() * half.x, angles.up() * half.x, ink::faint);
    } else {
        overlay.addRing(box.centre() + up, east, south, ink::faint);
        overlay.addRing(box.centre() - up, east, south, ink::faint);
    }
}

} // namespace loam
