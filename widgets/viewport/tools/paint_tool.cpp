#include "widgets/common/controls.h"
#include "widgets/viewport/tools/brush_tool.h"
#include "widgets/viewport/tools/toolbox.h"

namespace loam {
namespace {

class PaintTool : public BrushTool {
    Q_DECLARE_TR_FUNCTIONS(PaintTool)

public:
    explicit PaintTool(Workbench& bench) : BrushTool(bench, 2) {}

    QWidget* makeOptions() override
    {
        QSpinBox* const softness = makeSpinBox("softness", tr("Soft"), 0, 100, setter(m_softness));
        softness->setSuffix("%");
        return makeRow(
            {makeComboBox("mode", tr("Mode"), {tr("Add"), tr("Erase"), tr("Recolour"), tr("Surface")},
                          setter(m_mode)),
             makeComboBox("shape", tr("Shape"), {tr("Sphere"), tr("Cube"), tr("Cylinder"), tr("Disc")},
                          setter(m_tip)),
             makeRadiusField(),
             labelled(tr("Soft"), softness, tr("How much of the radius thins out toward the edge.")),
             labelled(tr("Lift"), makeSpinBox("lift", tr("Lift"), -64, 64, setter(m_lift)),
                      tr("Paints this far above the ground: a lifted disc makes a roof.")),
             nullptr});
    }

    QString hint() const override
    {
        return m_mode == PaintMode::Erase ? tr("Left: erase · Shift: add · Alt: pick the tile")
                                          : tr("Left: paint · Shift: erase · Alt: pick the tile");
    }

    AnyBrush brushFor(bool inverse) const override
    {
        return PaintBrush{{m_tip, radius(), m_softness}, modeFor(inverse), bench().hand.hotbar.pattern()};
    }

    Cell centreFor(const Hit& hit, bool inverse) const override
    {
        return (modeFor(inverse) == PaintMode::Add ? hit.adjacent() : hit.cell) + Cell(0, m_lift, 0);
    }

    void drawOutline(Cell centre, Overlay& overlay) const override
    {
        drawBrushOutline({m_tip, radius()}, centre, overlay);
    }
    bool removes(bool inverse) const override { return modeFor(inverse) == PaintMode::Erase; }

private:
    PaintMode modeFor(bool inverse) const
    {
        if (!inverse) {
            return m_mode;
        }
        return m_mode == PaintMode::Erase ? PaintMode::Add : PaintMode::Erase;
    }

    PaintMode m_mode = PaintMode::Add;
    Brush::Tip m_tip = Brush::Tip::Sphere;
    int m_softness = 0;
    int m_lift = 0;
};

} // namespace

std::unique_ptr<Tool> makePaintTool(Workbench& bench)
{
    return std::make_unique<PaintTool>(bench);
}

} // namespace loam
