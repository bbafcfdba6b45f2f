#include "core/edit/world_operations.h"
#include "widgets/common/controls.h"
#include "widgets/viewport/markers.h"
#include "widgets/viewport/tools/toolbox.h"

namespace loam {
namespace {

class SpawnDrag : public EditingDrag {
public:
    SpawnDrag(Workbench& bench, bool turns) : EditingDrag(bench), m_turns(turns) {}

    void move(const Pointer& pointer) override
    {
        const Scene& scene = session().scene();
        const glm::vec3 feet = scene.spawn().feetIn(scene.level);
        if (const auto toward = hitPlane(pointer.ray, feet, 1); m_turns && toward) {
            apply(op::MoveSpawn{Spawn::standingAt(
                cellAt(feet), glm::degrees(std::atan2(toward->x - feet.x, feet.z - toward->z)))});
        } else if (!m_turns && pointer.hit) {
            apply(op::MoveSpawn{Spawn::standingAt(cellAt(roomToStand(scene.level, pointer.hit->adjacent())),
                                                  scene.spawn().angles().yaw)});
        }
    }

private:
    bool m_turns;
};

class SpawnTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(SpawnTool)

public:
    using Tool::Tool;

    QWidget* makeOptions() override
    {
        return makeRow({makeLabel(tr("Where a playtest starts, and which way the player faces.")), nullptr});
    }
    QString hint() const override
    {
        return tr("Drag: move the spawn · Drag its arrow, or with Shift: turn it");
    }

    void draw(const std::optional<Pointer>& pointer, Frame& frame) override
    {
        const bool turning = pointer && turns(*pointer);
        frame.addHandle(arrowTip(frame.overlay), turning ? ink::outline : ink::spawn);
        if (pointer && pointer->hit && !turning) {
            frame.overlay.addEdges(Body::standingAt(roomToStand(level(), pointer->hit->adjacent())).box,
                                   ink::outline);
        }
    }

    std::unique_ptr<Drag> press(const Pointer& pointer) override
    {
        auto drag = std::make_unique<SpawnDrag>(bench(), turns(pointer));
        drag->move(pointer);
        return drag;
    }

private:
    glm::vec3 arrowTip(const Overlay& lens) const
    {
        const Spawn spawn = session().scene().spawn();
        Overlay scratch(lens.camera(), lens.viewHeight());
        return drawSpawn(spawn.feetIn(level()), spawn.angles(), scratch);
    }

    bool turns(const Pointer& pointer) const
    {
        return pointer.inverse || pointer.isOver(arrowTip(pointer.lens));
    }
};

} // namespace

std::unique_ptr<Tool> makeSpawnTool(Workbench& bench)
{
    return std::make_unique<SpawnTool>(bench);
}

} // namespace loam
