#include "core/edit/clipboard.h"
#include "core/edit/paint.h"
#include "widgets/common/controls.h"
#include "widgets/common/dialogs.h"
#include "widgets/common/task.h"
#include "widgets/viewport/markers.h"
#include "widgets/viewport/tools/toolbox.h"

#include <QKeyEvent>

namespace loam {
namespace {

/// A larger clip floats as its outline alone.
constexpr int largestGhost = 32'000'000;

/// Moves a floating paste over the ground, and puts it back if cancelled.
class PasteDrag : public Drag {
public:
    PasteDrag(Cell& corner, std::function<void(const Pointer&)> follow)
        : m_corner(corner), m_before(corner), m_follow(std::move(follow))
    {
    }
    ~PasteDrag() override { m_corner = m_before; }

    void move(const Pointer& pointer) override { m_follow(pointer); }
    void finish() override { m_before = m_corner; }
    void draw(Overlay& /*overlay*/) override {}
    bool keepsToolDrawing() const override { return true; }

private:
    Cell& m_corner;
    Cell m_before;
    std::function<void(const Pointer&)> m_follow;
};

class PasteTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(PasteTool)

public:
    explicit PasteTool(Workbench& bench) : Tool(bench)
    {
        connect(&bench, &Workbench::pasteRequested, this, [this](const Clip& clip) { lift(clip); });
        connect(&bench.tool, &Notifier::changed, this, [this] {
            if (*this->bench().tool != "paste") {
                m_clip.reset();
            }
        });
    }

    QWidget* makeOptions() override
    {
        const auto flipButton = [this](int axis, const char* name, const QString& tip) {
            return makeIconButton(name, name, tip, [=, this] { flip(axis); });
        };
        return makeRow({makeIconButton("rotate", "rotate", tr("Rotate (R)"), [this] { rotate(); }),
                        flipButton(0, "flip-x", tr("Flip along x (X)")),
                        flipButton(1, "flip-y", tr("Flip upside down (Y)")),
                        flipButton(2, "flip-z", tr("Flip along z (Z)")),
                        makeCheckBox("air", tr("With its air"), setter(m_withAir)),
                        makeButton("commit", tr("Put Down"), [this] { commit(); }),
                        makeButton("cancel", tr("Cancel"), [this] { cancel(); }), nullptr});
    }

    QString hint() const override
    {
        return tr(
            "Left: position · Arrows, Page Up, Page Down: nudge · R: rotate · Enter: put down · Esc: cancel");
    }

    void draw(const std::optional<Pointer>& pointer, Frame& frame) override
    {
        if (!m_clip) {
            return;
        }
        if (m_followsPointer && pointer) {
            follow(*pointer);
        }
        const CellBox box = m_clip->blocks.grid().cells().moved(m_corner);
        frame.overlay.addEdges(box.box(), ink::selected, 2);
        if (m_meshes) {
            frame.models.push_back({m_meshes, m_corner, 1, 0.8f});
        }
        if (m_withAir) {
            drawGhost(frame.overlay, box, ink::removing, [&, clip = m_clip->blocks] {
                return [=](const Snapshot& blocks, const Progress&) {
                    return transfer(clip, CellSet(blocks.grid(), box), box.min, {tile::air});
                };
            });
        }
    }

    std::unique_ptr<Drag> press(const Pointer& pointer) override
    {
        m_followsPointer = false;
        auto drag = std::make_unique<PasteDrag>(m_corner, [this](const Pointer& now) { follow(now); });
        drag->move(pointer);
        return drag;
    }

    std::function<void()> handlerOf(const QKeyEvent& key) override
    {
        // The arrows go by the view, snapped to the nearest axis.
        const Angles snapped{std::round(bench().camera->angles.yaw / 90) * 90};
        const auto nudge = [this](glm::vec3 way) {
            return [=, this] {
                m_corner += Cell(glm::round(way));
                m_followsPointer = false;
            };
        };
        const std::map<int, std::function<void()>> handlers{
            {Qt::Key_R, [this] { rotate(); }},       {Qt::Key_X, [this] { flip(0); }},
            {Qt::Key_Y, [this] { flip(1); }},        {Qt::Key_Z, [this] { flip(2); }},
            {Qt::Key_Up, nudge(snapped.ahead())},    {Qt::Key_Down, nudge(-snapped.ahead())},
            {Qt::Key_Right, nudge(snapped.right())}, {Qt::Key_Left, nudge(-snapped.right())},
            {Qt::Key_PageUp, nudge({0, 1, 0})},      {Qt::Key_PageDown, nudge({0, -1, 0})}};
        const auto found = handlers.find(key.key());
        return found != handlers.end() && !key.modifiers().testFlag(Qt::ControlModifier) ? found->second
                                                                                         : nullptr;
    }

    bool isHolding() const override { return m_clip.has_value(); }

    void commit() override
    {
        if (m_clip) {
            std::vector<Message> notes;
            const Paste how{m_corner, m_withAir, bench().effectiveMask()};
            if (session().edit(Message(LOAM_TEXT("Core", "Paste")),
                               [&, clip = *m_clip](Edit& edit, const Progress& progress) {
                                   notes = paste(edit, clip, how, progress);
                               })) {
                bench().note(notes);
            }
        }
        cancel();
    }

    void cancel() override { bench().tool.set(m_toolBefore); }

private:
    void lift(const Clip& clip)
    {
        m_toolBefore = *bench().tool == "paste" ? m_toolBefore : *bench().tool;
        const Selection& selection = session().state().selection;
        const Cell middle = level().size() / 2;
        m_corner = selection.empty()
                       ? cellAt(topOfColumn(level(), middle.x, middle.z)) - clip.size() / 2 * Cell(1, 0, 1)
                       : selection.box().min;
        m_followsPointer = true;
        bench().tool.set("paste");
        show(clip);
    }

    void show(const Clip& clip)
    {
        m_clip = clip;
        m_meshes.reset();
        m_mesher.cancel();
        if (volumeOf(clip.size()) <= largestGhost) {
            m_mesher.request([clip](const Progress&) { return meshAll(Level(clip.blocks)); },
                             [this](MeshBatch meshes) {
                                 m_meshes = std::make_shared<const MeshBatch>(std::move(meshes));
                                 emit changed();
                             });
        }
        optionChanged();
    }

    /// About its middle.
    void transform(const Turn& turn)
    {
        std::optional<Clip> result;
        if (m_clip) {
            reportingErrors({}, [&, clip = *m_clip] {
                return runTask(tr("Turning the paste"),
                               [&](const Progress& progress) { result = turned(clip, turn, progress); });
            });
        }
        if (m_clip && result) {
            m_corner += m_clip->size() / 2 - result->size() / 2;
            show(*result);
        }
    }

    void rotate() { transform(Turn::rotation(1)); }
    void flip(int axis) { transform(Turn::flip(axis)); }

    void follow(const Pointer& pointer)
    {
        if (m_clip && pointer.hit) {
            m_corner = pointer.hit->adjacent() - m_clip->size() / 2 * Cell(1, 0, 1);
        }
    }

    std::optional<Clip> m_clip;
    Cell m_corner{0};
    bool m_withAir = false;
    bool m_followsPointer = false; ///< Until the first click or nudge.
    std::string_view m_toolBefore;
    std::shared_ptr<const MeshBatch> m_meshes;
    Worker m_mesher;
};

} // namespace

std::unique_ptr<Tool> makePasteTool(Workbench& bench)
{
    return std::make_unique<PasteTool>(bench);
}

} // namespace loam
