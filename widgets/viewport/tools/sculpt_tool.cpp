#include "widgets/common/controls.h"
#include "widgets/viewport/tools/brush_tool.h"
#include "widgets/viewport/tools/toolbox.h"

namespace loam {
namespace {

using Mode = SculptBrush::Mode;

class SculptTool : public BrushTool {
    Q_DECLARE_TR_FUNCTIONS(SculptTool)

public:
    explicit SculptTool(Workbench& bench) : BrushTool(bench, 12) {}

    QWidget* makeOptions() override
    {
        return makeRow(
            {makeComboBox("mode", tr("Mode"),
                          {tr("Raise"), tr("Lower"), tr("Smooth"), tr("Flatten"), tr("Roughen")},
                          setter(m_brush.mode)),
             makeRadiusField(),
             makePercentBox("strength", tr("Strength"), m_brush.strength, setter(m_brush.strength)),
             makePercentBox("falloff", tr("Falloff"), m_brush.falloff, setter(m_brush.falloff)), nullptr});
    }

    QString hint() const override
    {
        return QStringList{tr("Left: raise · Shift: lower"), tr("Left: lower · Shift: raise"),
                           tr("Left: smooth · Shift: roughen"),
                           tr("Left: flatten to the height where you press · Shift: smooth"),
                           tr("Left: roughen · Shift: smooth")}[static_cast<int>(m_brush.mode)];
    }

    AnyBrush brushFor(bool inverse) const override
    {
        SculptBrush brush = m_brush;
        brush.radius = radius();
        brush.mode = modeFor(inverse);
        return brush;
    }

    Cell centreFor(const Hit& hit, bool /*inverse*/) const override { return hit.cell; }

    void drawOutline(Cell centre, Overlay& overlay) const override
    {
        drawBrushOutline({Brush::Tip::Disc, radius()}, centre + Cell(0, 1, 0), overlay);
    }

    bool removes(bool inverse) const override { return modeFor(inverse) == Mode::Lower; }
    bool flows() const override { return true; }
    void strokeFinished() override { ++m_brush.seed; }

private:
    Mode modeFor(bool inverse) const
    {
        constexpr std::array opposites{Mode::Lower, Mode::Raise, Mode::Roughen, Mode::Smooth, Mode::Smooth};
        return inverse ? opposites.at(static_cast<std::size_t>(m_brush.mode)) : m_brush.mode;
    }

    SculptBrush m_brush;
};

} // namespace

std::unique_ptr<Tool> makeSculptTool(Workbench& bench)
{
    return std::make_unique<SculptTool>(bench);
}

} // namespace loam
