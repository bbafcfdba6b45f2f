#include "widgets/common/controls.h"
#include "widgets/viewport/markers.h"
#include "widgets/viewport/tools/toolbox.h"

namespace loam {
namespace {

class SpawnDrag : public Drag {
public:
    SpawnDrag(Session& session, bool turns)
        : m_session(session),
          m_edit(session.settle(), Message(LOAM_TEXT("Core", "Move the spawn"))),
          m_turns(turns)
    {
    }

    void move(const Pointer& pointer) override
    {
        const Spawn spawn = m_edit.scene().spawn();
        const glm::vec3 feet = spawn.feetIn(m_edit.level());
        if (const auto toward = pointer.onPlane(feet, 1); m_turns && toward) {
            m_edit.state().spawn = Spawn::standingAt(
                cellAt(feet), glm::degrees(std::atan2(toward->x - feet.x, feet.z - toward->z)));
        } else if (!m_turns && pointer.hit) {
            m_edit.state().spawn = Spawn::standingAt(
                cellAt(roomToStand(m_edit.level(), pointer.hit->adjacent())), spawn.angles().yaw);
        }
        emit m_session.changed();
    }

    void finish() override { m_session.commit(m_edit); }
    void draw(Overlay& /*overlay*/) override {}

private:
    Session& m_session;
    Edit m_edit;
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
        auto drag = std::make_unique<SpawnDrag>(session(), turns(pointer));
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
