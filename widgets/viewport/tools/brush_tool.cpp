#include "widgets/viewport/tools/brush_tool.h"

#include "core/edit/stroke.h"
#include "widgets/common/controls.h"
#include "widgets/common/slider_field.h"
#include "widgets/viewport/markers.h"

#include <glm/geometric.hpp>

namespace loam {
namespace {

class BrushDrag : public Drag {
public:
    BrushDrag(BrushTool& tool, const char* name, bool inverse)
        : m_tool(tool),
          m_inverse(inverse),
          m_edit(tool.session().settle(), Message(name)),
          m_stroke(m_edit.before(), tool.bench().visibleCells())
    {
        constexpr int flowMs = 140;
        QObject::connect(&m_flow, &QTimer::timeout, &m_flow, [this] { dab({m_centre}); });
        m_flow.setInterval(flowMs);
    }

    void move(const Pointer& pointer) override
    {
        // Dabs much closer than the brush is wide add only time. Where they add up, they are kept even.
        const auto spacing = static_cast<float>(m_tool.radius()) / (m_tool.flows() ? 2.5f : 5);
        std::vector<Cell> centres;
        for (const Hit& hit : m_stroke.moveTo(pointer.ray)) {
            m_centre = m_tool.centreFor(hit, m_inverse);
            if (!m_dabber) {
                m_dabber = m_tool.startStroke(hit, m_inverse);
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

    void finish() override
    {
        m_flow.stop();
        m_tool.session().commit(m_edit);
        m_tool.strokeFinished();
    }

    void draw(Overlay& overlay) override { m_tool.drawOutline(m_centre, overlay); }

private:
    void dab(const std::vector<Cell>& centres)
    {
        m_tool.apply(m_edit, m_dabber(centres));
        if (m_tool.flows()) {
            m_flow.start();
        }
    }

    BrushTool& m_tool;
    bool m_inverse;
    Edit m_edit;
    Stroke m_stroke;
    BrushTool::Dabber m_dabber;
    Cell m_centre{0};
    Cell m_lastDab{0};
    QTimer m_flow;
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
                  return [change = startStroke(hit, inverse)(std::array{centre})](
                             const Snapshot&, const Progress&) { return change; };
              });
}

std::unique_ptr<Drag> BrushTool::press(const Pointer& pointer)
{
    dropGhost();
    auto drag = std::make_unique<BrushDrag>(*this, m_stepName, pointer.inverse);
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
    return labelled(tr("Radius"), m_radiusField, tr("Ctrl and the wheel change it too."));
}

CellSet BrushTool::stamped(const Brush& brush, std::span<const Cell> centres) const
{
    CellSet cells(level().grid());
    for (const Cell centre : centres) {
        brush.stamp(cells, centre);
    }
    return bench().mirror->withImages(std::move(cells));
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
