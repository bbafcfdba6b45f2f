#include "core/edit/paint.h"
#include "widgets/common/controls.h"
#include "widgets/session/floating_paste.h"
#include "widgets/viewport/markers.h"
#include "widgets/viewport/tools/toolbox.h"

#include <QKeyEvent>

namespace loam {
namespace {

/// A larger clip floats as its outline alone.
constexpr int largestGhost = 32'000'000;

/// Shows and steers the floating paste. It is in hand for as long as there is one.
class PasteTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(PasteTool)

public:
    explicit PasteTool(Workbench& bench) : Tool(bench)
    {
        session().watch(Change::Pending, this, [this] { meshClip(); });
        connect(&bench.view.pastesAir, &Notifier::changed, this, &PasteTool::optionChanged);
    }

    QWidget* makeOptions() override
    {
        const auto turnButton = [this](const char* name, const QString& tip, const Turn& how) {
            return makeIconButton(name, name, tip, turning(how));
        };
        return makeRow(
            {turnButton("rotate", tr("Rotate (R)"), Turn::rotation(1)),
             turnButton("flip-x", tr("Flip along x (X)"), Turn::flip(0)),
             turnButton("flip-y", tr("Flip upside down (Y)"), Turn::flip(1)),
             turnButton("flip-z", tr("Flip along z (Z)"), Turn::flip(2)),
             makeCheckBox("air", tr("With its air"), [this](bool on) { bench().view.pastesAir.set(on); }),
             makeButton("commit", tr("Put Down"),
                        [this] { session().finishPending(Pending::Occasion::Confirmed); }),
             makeButton("cancel", tr("Cancel"), [this] { session().cancelPending(); }), nullptr});
    }

    QString hint() const override
    {
        return tr(
            "Left: position · Arrows, Page Up, Page Down: nudge · R: rotate · Enter: put down · Esc: cancel");
    }

    void draw(const std::optional<Pointer>& pointer, Frame& frame) override
    {
        if (paste().followsPointer() && pointer && pointer->hit) {
            paste().hoverOver(pointer->hit->adjacent());
        }
        const CellBox box = paste().box();
        frame.overlay.addEdges(box.box(), ink::selected, 2);
        if (m_meshes) {
            frame.models.push_back({m_meshes, box.min, 1, 0.8f});
        }
        if (*bench().view.pastesAir) {
            drawGhost(frame.overlay, box, ink::removing, [&, clip = paste().clip().blocks] {
                return [=](const Site& site, const Progress&) {
                    return site.limit(transfer(clip, CellSet(site.blocks.grid(), box), box.min, {tile::air}));
                };
            });
        }
    }

    bool edits() const override { return false; }

    std::unique_ptr<Drag> press(const Pointer& pointer) override
    {
        m_slideStart = paste().box().min;
        paste().nudge(Cell(0));
        slide(pointer);
        return nullptr;
    }

    void slide(const Pointer& pointer) override
    {
        if (pointer.hit && m_slideStart) {
            paste().hoverOver(pointer.hit->adjacent());
        }
    }

    void release() override { m_slideStart.reset(); }

    std::function<void()> handlerOf(const QKeyEvent& key) override
    {
        if (key.key() == Qt::Key_Escape && m_slideStart) {
            return [this, start = *m_slideStart] {
                paste().nudge(start - paste().box().min);
                release();
            };
        }
        // The arrows go by the view, snapped to the nearest axis.
        const Angles snapped{std::round(bench().view.camera->angles.yaw / 90) * 90};
        const auto nudge = [this](glm::vec3 way) {
            return [=, this] { paste().nudge(Cell(glm::round(way))); };
        };
        const std::map<int, std::function<void()>> handlers{
            {Qt::Key_R, turning(Turn::rotation(1))}, {Qt::Key_X, turning(Turn::flip(0))},
            {Qt::Key_Y, turning(Turn::flip(1))},     {Qt::Key_Z, turning(Turn::flip(2))},
            {Qt::Key_Up, nudge(snapped.ahead())},    {Qt::Key_Down, nudge(-snapped.ahead())},
            {Qt::Key_Right, nudge(snapped.right())}, {Qt::Key_Left, nudge(-snapped.right())},
            {Qt::Key_PageUp, nudge({0, 1, 0})},      {Qt::Key_PageDown, nudge({0, -1, 0})}};
        const auto found = handlers.find(key.key());
        return found != handlers.end() && !key.modifiers().testFlag(Qt::ControlModifier) ? found->second
                                                                                         : nullptr;
    }

private:
    FloatingPaste& paste() const { return *session().pending<FloatingPaste>(); }

    std::function<void()> turning(const Turn& how)
    {
        return [this, how] {
            if (auto* const floating = session().pending<FloatingPaste>()) {
                floating->turn(how);
            }
        };
    }

    void meshClip()
    {
        const auto* const floating = session().pending<FloatingPaste>();
        const auto blocks = floating != nullptr ? std::optional(floating->clip().blocks) : std::nullopt;
        if (std::exchange(m_meshed, blocks) == blocks) {
            return;
        }
        m_slideStart.reset();
        m_meshes.reset();
        m_mesher.cancel();
        if (blocks && volumeOf(blocks->size()) <= largestGhost) {
            m_mesher.request([clip = *blocks](const Progress&) { return meshAll(Level(clip)); },
                             [this](MeshBatch meshes) {
                                 m_meshes = std::make_shared<const MeshBatch>(std::move(meshes));
                                 emit changed();
                             });
        }
        dropGhost();
    }

    std::optional<Cell> m_slideStart;
    std::optional<Snapshot> m_meshed;
    std::shared_ptr<const MeshBatch> m_meshes;
    Worker m_mesher;
};

} // namespace

std::unique_ptr<Tool> makePasteTool(Workbench& bench)
{
    return std::make_unique<PasteTool>(bench);
}

} // namespace loam
