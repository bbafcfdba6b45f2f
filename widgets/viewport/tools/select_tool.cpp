#include "core/edit/selection_operations.h"
#include "widgets/common/controls.h"
#include "widgets/viewport/markers.h"
#include "widgets/viewport/tools/toolbox.h"

namespace loam {
namespace {

glm::vec3 handleOf(const CellBox& cells, Face face)
{
    return cells.box().centre() + glm::vec3(normalOf(face) * cells.size()) / 2.0f;
}

/// `reshape` gives the box for a place of the pointer.
class SelectDrag : public Drag {
public:
    SelectDrag(Tool& tool, const Pointer& pointer,
               std::function<std::optional<CellBox>(const Pointer&)> reshape)
        : Drag(tool.bench()), m_reshape(std::move(reshape)), m_box(m_reshape(pointer).value_or(CellBox()))
    {
    }

    void move(const Pointer& pointer) override { m_box = m_reshape(pointer).value_or(m_box); }
    void wheel(int steps) override { m_raised += steps; }
    void draw(Overlay& overlay) override { drawSelectionBox(box(), overlay); }
    QString hint() const override
    {
        return QCoreApplication::translate("SelectTool", "Wheel: height · Release: finish · Esc: cancel");
    }
    QString label() const override { return sizeLabel(box().size()); }

    bool holdsWork() const override { return false; }

private:
    Outcome finish(Occasion /*occasion*/) override { return finishWith(op::Select{box()}); }

    CellBox box() const
    {
        CellBox raised = m_box;
        (m_raised > 0 ? raised.max : raised.min).y += m_raised;
        return raised.clipped(session().bounds());
    }

    std::function<std::optional<CellBox>(const Pointer&)> m_reshape;
    CellBox m_box;
    int m_raised = 0;
};

class SelectTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(SelectTool)

public:
    using Tool::Tool;

    QWidget* makeOptions() override
    {
        return makeRow(
            {makeComboBox("mode", tr("Mode"), {tr("Box"), tr("Joined blocks of a tile")}, setter(m_joined)),
             nullptr});
    }

    QString hint() const override
    {
        return m_joined ? tr("Left: select the joined blocks · Esc: select nothing")
                        : tr("Drag: select a box · Drag a handle: move that face · Shift: extend");
    }

    void draw(const std::optional<Pointer>& pointer, Frame& frame) override
    {
        const auto hovered = pointer ? handleUnder(*pointer) : std::nullopt;
        for (const Face face : std::span(allFaces).first(hasHandles() ? allFaces.size() : 0)) {
            frame.addHandle(handleOf(selection().box(), face),
                            face == hovered ? ink::outline : ink::axes[axisOf(face)]);
        }
    }

    std::unique_ptr<Drag> press(const Pointer& pointer) override
    {
        const CellBox before = selection().box();
        if (const auto face = handleUnder(pointer)) {
            const glm::vec3 handle = handleOf(before, *face);
            return std::make_unique<SelectDrag>(
                *this, pointer,
                [=, face = *face, grip = pointer.along(handle, axisOf(*face))](const Pointer& now) {
                    const int axis = axisOf(face);
                    const auto to =
                        static_cast<int>(std::lround(handle[axis] + now.along(handle, axis) - grip));
                    CellBox box = before;
                    (isPositive(face) ? box.max : box.min)[axis] =
                        isPositive(face) ? std::max(to, box.min[axis] + 1) : std::min(to, box.max[axis] - 1);
                    return box;
                });
        }
        if (!pointer.hit) {
            return nullptr;
        }
        if (m_joined) {
            bench().apply(op::SelectConnected{pointer.hit->cell});
            return nullptr;
        }
        const CellBox start =
            CellBox::of(glm::max(pointer.hit->cell, 0)).united(pointer.inverse ? before : CellBox());
        return std::make_unique<SelectDrag>(*this, pointer, [start](const Pointer& now) {
            return now.hit ? std::optional(start.united(CellBox::of(now.hit->cell))) : std::nullopt;
        });
    }

private:
    const Selection& selection() const { return session().state().selection; }
    bool hasHandles() const { return !m_joined && !selection().empty() && !selection().irregular(); }

    /// Where two overlap, it is the nearer to the pointer of those that can be dragged across the screen.
    std::optional<Face> handleUnder(const Pointer& pointer) const
    {
        const auto miss = [&](Face face) {
            return std::abs(pointer.ray.direction[axisOf(face)]) < 0.98f
                       ? pointer.pixelsFrom(handleOf(selection().box(), face))
                       : std::numeric_limits<float>::infinity();
        };
        const Face nearest = std::ranges::min(allFaces, {}, miss);
        return hasHandles() && miss(nearest) < Pointer::gripPixels ? std::optional(nearest) : std::nullopt;
    }

    bool m_joined = false;
};

} // namespace

std::unique_ptr<Tool> makeSelectTool(Workbench& bench)
{
    return std::make_unique<SelectTool>(bench);
}

} // namespace loam
