#include "core/edit/brush.h"
#include "core/edit/world_operations.h"
#include "widgets/common/controls.h"
#include "widgets/viewport/markers.h"
#include "widgets/viewport/tools/toolbox.h"

#include <QRandomGenerator>

#include <glm/geometric.hpp>

namespace loam {
namespace {

/// Applies an operation for each place that the pointer is dragged to, if it is `spacing` from the last.
class ZombieDrag : public EditingDrag {
public:
    ZombieDrag(Workbench& bench, int spacing, std::function<Operation(Cell feet)> operationAt)
        : EditingDrag(bench), m_spacing(static_cast<float>(spacing)), m_operationAt(std::move(operationAt))
    {
    }

    using EditingDrag::apply;

    void move(const Pointer& pointer) override
    {
        if (pointer.hit && (!m_last || glm::length(glm::vec3(pointer.hit->cell - *m_last)) >= m_spacing)) {
            m_last = pointer.hit->cell;
            apply(m_operationAt(pointer.hit->adjacent()));
        }
    }

private:
    float m_spacing;
    std::function<Operation(Cell)> m_operationAt;
    std::optional<Cell> m_last;
};

class ZombieTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(ZombieTool)

public:
    using Tool::Tool;

    QWidget* makeOptions() override
    {
        m_radiusBox = makeSpinBox("radius", tr("Radius"), 0, Brush::maxRadius, setter(m_radius));
        return makeRow({labelled(tr("Radius"), m_radiusBox,
                                 tr("With 0 a click places one. A wider brush scatters them as you drag.")),
                        nullptr});
    }

    QString hint() const override
    {
        return tr("Left: place zombies · Drag a zombie: select and move it · Shift: remove");
    }

    void draw(const std::optional<Pointer>& pointer, Frame& frame) override
    {
        if (const Zombie* const zombie = pointer ? zombieUnder(*pointer) : nullptr) {
            frame.overlay.addEdges(zombie->body.box,
                                   pointer && pointer->inverse ? ink::axes[0] : ink::outline, 2);
        } else if (pointer && pointer->hit && m_radius > 0) {
            frame.overlay.addEdges(areaAt(pointer->hit->adjacent()).box(), ink::faint);
        } else if (pointer && pointer->hit) {
            frame.overlay.addEdges(Body::standingAt(roomToStand(level(), pointer->hit->adjacent())).box,
                                   ink::faint);
        }
    }

    std::unique_ptr<Drag> press(const Pointer& pointer) override
    {
        const Zombie* const zombie = zombieUnder(pointer);
        const int number = zombie != nullptr ? zombie->number : 0;
        if (pointer.inverse) {
            auto drag = std::make_unique<ZombieDrag>(
                bench(), 0, [this](Cell feet) { return op::RemoveZombies{.area = areaAt(feet)}; });
            drag->apply(op::RemoveZombies{{number}});
            drag->move(pointer);
            return drag;
        }
        if (number != 0) {
            session().selectedZombies.set({number});
            return std::make_unique<ZombieDrag>(bench(), 0,
                                                [number](Cell feet) { return op::MoveZombie{number, feet}; });
        }
        auto drag = std::make_unique<ZombieDrag>(bench(), m_radius + 2, [this](Cell feet) {
            return m_radius == 0
                       ? Operation(op::PlaceZombie{feet})
                       : op::ScatterZombies::around(feet, m_radius, QRandomGenerator::global()->generate());
        });
        drag->move(pointer);
        return drag;
    }

    void resize(int steps) override { m_radiusBox->stepBy(steps); }

private:
    CellBox areaAt(Cell feet) const { return CellBox::of(feet).grown(m_radius); }

    const Zombie* zombieUnder(const Pointer& pointer) const
    {
        const float reach = pointer.hit ? pointer.hit->distance + 1 : std::numeric_limits<float>::max();
        return m_radius > 0 ? nullptr
                            : zombieOnRay(*session().state().simulation.zombies, pointer.ray, reach);
    }

    int m_radius = 0;
    QSpinBox* m_radiusBox = nullptr;
};

} // namespace

std::unique_ptr<Tool> makeZombieTool(Workbench& bench)
{
    return std::make_unique<ZombieTool>(bench);
}

} // namespace loam
