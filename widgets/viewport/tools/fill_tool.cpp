#include "core/edit/painting_operations.h"
#include "widgets/common/controls.h"
#include "widgets/viewport/markers.h"
#include "widgets/viewport/tools/toolbox.h"

namespace loam {
namespace {

class FillTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(FillTool)

public:
    using Tool::Tool;

    QWidget* makeOptions() override
    {
        m_reachBox = makeSpinBox("reach", tr("Reach"), 1, maxSide, setter(m_reach));
        showValue(m_reachBox, m_reach);
        return makeRow(
            {makeComboBox("mode", tr("Mode"), {tr("Recolour joined blocks"), tr("Pour into a hollow")},
                          setter(m_pours)),
             labelled(tr("Reach"), m_reachBox, tr("The fill stops this many blocks from where you click.")),
             nullptr});
    }

    QString hint() const override { return tr("Left: fill · Shift: erase the joined blocks"); }

    void draw(const std::optional<Pointer>& pointer, Frame& frame) override
    {
        if (pointer && pointer->hit) {
            const Hit& hit = *pointer->hit;
            drawGhost(frame.overlay, {hit.cell, hit.adjacent()},
                      pointer->inverse ? ink::removing : ink::adding,
                      [&] { return planOf(fillAt(hit, pointer->inverse)); });
        } else {
            dropGhost();
        }
    }

    std::unique_ptr<Drag> press(const Pointer& pointer) override
    {
        if (pointer.hit) {
            dropGhost();
            bench().apply(fillAt(*pointer.hit, pointer.inverse));
        }
        return nullptr;
    }

    void resize(int steps) override { m_reachBox->stepBy(steps * (1 + m_reach / 12)); }

private:
    op::FloodFill fillAt(const Hit& hit, bool erases) const
    {
        const bool pours = m_pours && !erases;
        return {pours ? hit.adjacent() : hit.cell, erases ? Pattern() : bench().hand.hotbar.pattern(),
                m_reach, pours};
    }

    int m_reach = Flood().reach;
    bool m_pours = false;
    QSpinBox* m_reachBox = nullptr;
};

} // namespace

std::unique_ptr<Tool> makeFillTool(Workbench& bench)
{
    return std::make_unique<FillTool>(bench);
}

} // namespace loam
