#include "widgets/common/controls.h"
#include "widgets/viewport/tools/brush_tool.h"
#include "widgets/viewport/tools/toolbox.h"

namespace loam {
namespace {

class ScatterTool : public BrushTool {
    Q_DECLARE_TR_FUNCTIONS(ScatterTool)

public:
    explicit ScatterTool(Workbench& bench) : BrushTool(bench, 8) {}

    QWidget* makeOptions() override
    {
        QCheckBox* const survivors =
            makeCheckBox("survivors", tr("Where it survives"), setter(m_scatter.survivorsOnly));
        survivors->setChecked(m_scatter.survivorsOnly);
        return makeRow(
            {makeComboBox("source", tr("What to scatter"), {tr("Bushes"), tr("Tile in hand")},
                          setter(m_usesHand)),
             makeRadiusField(),
             makePercentBox("density", tr("Density"), m_scatter.percent, setter(m_scatter.percent)),
             survivors, nullptr});
    }

    QString hint() const override { return tr("Left: scatter · Shift: remove"); }

    AnyBrush brushFor(bool inverse) const override
    {
        return ScatterBrush{radius(), m_usesHand ? bench().hand.hotbar.pattern() : Pattern(tile::bush),
                            m_scatter, inverse};
    }

    Cell centreFor(const Hit& hit, bool /*inverse*/) const override { return hit.adjacent(); }
    void drawOutline(Cell centre, Overlay& overlay) const override
    {
        drawBrushOutline({Brush::Tip::Disc, radius()}, centre, overlay);
    }
    bool removes(bool inverse) const override { return inverse; }
    void strokeFinished() override { ++m_scatter.seed; }

private:
    Scatter m_scatter;
    bool m_usesHand = false;
};

} // namespace

std::unique_ptr<Tool> makeScatterTool(Workbench& bench)
{
    return std::make_unique<ScatterTool>(bench);
}

} // namespace loam
