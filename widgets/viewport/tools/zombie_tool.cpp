#include "widgets/common/controls.h"
#include "widgets/common/text.h"
#include "widgets/viewport/markers.h"
#include "widgets/viewport/tools/brush_tool.h"
#include "widgets/viewport/tools/toolbox.h"

#include <QRandomGenerator>

#include <glm/geometric.hpp>

namespace loam {
namespace {

/// Changes the zombies at each place that the pointer is dragged to.
class ZombieDrag : public Drag {
public:
    using Change = std::function<void(Scene&, const Hit&)>;

    ZombieDrag(Session& session, const char* name, Change change)
        : m_session(session), m_edit(session.settle(), Message(name)), m_change(std::move(change))
    {
    }

    void move(const Pointer& pointer) override
    {
        try {
            if (pointer.hit) {
                m_change(m_edit.scene(), *pointer.hit);
            }
        } catch (const Error& error) {
            emit m_session.said(describe(error));
        }
        emit m_session.changed();
    }

    void finish() override { m_session.commit(m_edit); }
    void draw(Overlay& /*overlay*/) override {}

private:
    Session& m_session;
    Edit m_edit;
    Change m_change;
};

Body bodyAt(const Level& level, const Hit& hit)
{
    return Body::standingAt(roomToStand(level, hit.adjacent()));
}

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
            frame.overlay.addEdges(areaAt(*pointer->hit).box(), ink::faint);
        } else if (pointer && pointer->hit) {
            frame.overlay.addEdges(bodyAt(level(), *pointer->hit).box, ink::faint);
        }
    }

    std::unique_ptr<Drag> press(const Pointer& pointer) override
    {
        const Zombie* const zombie = zombieUnder(pointer);
        const int number = zombie != nullptr ? zombie->number : 0;
        if (number != 0 && !pointer.inverse) {
            bench().selectedZombies.set({number});
            return std::make_unique<ZombieDrag>(session(), LOAM_TEXT("Core", "Move a zombie"),
                                                moving(number));
        }
        auto drag =
            pointer.inverse
                ? std::make_unique<ZombieDrag>(session(), LOAM_TEXT("Core", "Remove zombies"),
                                               removing(number))
                : std::make_unique<ZombieDrag>(session(), LOAM_TEXT("Core", "Place zombies"), placing());
        Pointer first = pointer;
        first.hit =
            pointer.hit || number == 0 ? pointer.hit : Hit{Cell(-maxSide)}; // A zombie against the sky.
        drag->move(first);
        return drag;
    }

    void resize(int steps) override { m_radiusBox->stepBy(steps); }

private:
    CellBox areaAt(const Hit& hit) const { return CellBox::of(hit.adjacent()).grown(m_radius); }

    static ZombieDrag::Change moving(int number)
    {
        return [number](Scene& scene, const Hit& hit) {
            std::vector<Zombie>& zombies = scene.state.simulation.zombies.edit();
            if (const auto found = std::ranges::find(zombies, number, &Zombie::number);
                found != zombies.end()) {
                found->body = bodyAt(scene.level, hit);
            }
        };
    }

    ZombieDrag::Change removing(int number) const
    {
        return [this, number](Scene& scene, const Hit& hit) {
            std::erase_if(scene.state.simulation.zombies.edit(), [&](const Zombie& zombie) {
                return zombie.number == number || areaAt(hit).contains(cellAt(zombie.body.feet()));
            });
        };
    }

    ZombieDrag::Change placing() const
    {
        return [this, last = std::optional<Cell>()](Scene& scene, const Hit& hit) mutable {
            if (last && glm::length(glm::vec3(hit.cell - *last)) < static_cast<float>(m_radius + 2)) {
                return;
            }
            last = hit.cell;
            if (m_radius == 0) {
                scene.state.simulation.addZombie(bodyAt(scene.level, hit));
            } else {
                scene.state.simulation.scatterZombies(scene.level, 1 + m_radius * m_radius / 4,
                                                      QRandomGenerator::global()->generate(), areaAt(hit));
            }
        };
    }

    const Zombie* zombieUnder(const Pointer& pointer) const
    {
        if (m_radius > 0) {
            return nullptr;
        }
        const Zombie* nearest = nullptr;
        float least = pointer.hit ? pointer.hit->distance + 1 : std::numeric_limits<float>::max();
        for (const Zombie& zombie : *session().state().simulation.zombies) {
            if (const auto through = crossing(pointer.ray, zombie.body.box.grown(0.1f));
                through && through->enter > 0 && through->enter < least) {
                least = through->enter;
                nearest = &zombie;
            }
        }
        return nearest;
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
