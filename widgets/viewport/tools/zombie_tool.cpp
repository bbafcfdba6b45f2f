#include "widgets/common/controls.h"
#include "widgets/viewport/markers.h"
#include "widgets/viewport/tools/toolbox.h"

namespace loam {
namespace {

class ZombieTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(ZombieTool)

public:
    using Tool::Tool;

    QWidget* makeOptions() override { return makeRow({nullptr}); }
    QString hint() const override { return tr("Left: place a zombie"); }

    void draw(const std::optional<Pointer>& pointer, Overlay& overlay) override
    {
        if (pointer && pointer->hit) {
            overlay.addEdges(bodyAt(*pointer->hit).box, ink::outline);
        }
    }

    std::unique_ptr<Drag> press(const Pointer& pointer) override
    {
        if (pointer.hit) {
            session().editState(
                Message(LOAM_TEXT("Core", "Place zombies")),
                [body = bodyAt(*pointer.hit)](SceneState& state) { state.simulation.addZombie(body); });
        }
        return nullptr;
    }

private:
    Body bodyAt(const Hit& hit) const { return Body::standingAt(roomToStand(level(), hit.adjacent())); }
};

} // namespace

std::unique_ptr<Tool> makeZombieTool(Workbench& bench)
{
    return std::make_unique<ZombieTool>(bench);
}

} // namespace loam
