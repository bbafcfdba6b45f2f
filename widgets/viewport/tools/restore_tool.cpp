#include "widgets/common/controls.h"
#include "widgets/viewport/tools/brush_tool.h"
#include "widgets/viewport/tools/toolbox.h"

namespace loam {
namespace {

/// It can be in hand only while a comparison is on.
class RestoreTool : public BrushTool {
    Q_DECLARE_TR_FUNCTIONS(RestoreTool)

public:
    explicit RestoreTool(Workbench& bench) : BrushTool(bench, 4)
    {
        connect(&bench.comparer, &Notifier::changed, this, [this, &bench] {
            if (!bench.comparer.baseline() && *bench.view.tool == "restore") {
                bench.view.tool.set("paint");
            }
            optionChanged();
        });
    }

    QWidget* makeOptions() override { return makeRow({makeRadiusField(), nullptr}); }
    QString hint() const override { return tr("Left: restore the blocks of the compared file"); }

    AnyBrush brushFor(bool /*inverse*/) const override
    {
        return RestoreBrush{brush(), bench().comparer.baseline()};
    }
    Cell centreFor(const Hit& hit, bool /*inverse*/) const override { return hit.cell; }
    void drawOutline(Cell centre, Overlay& overlay) const override
    {
        drawBrushOutline(brush(), centre, overlay);
    }
    bool removes(bool /*inverse*/) const override { return false; }

private:
    Brush brush() const { return {Brush::Tip::Sphere, radius()}; }
};

} // namespace

std::unique_ptr<Tool> makeRestoreTool(Workbench& bench)
{
    return std::make_unique<RestoreTool>(bench);
}

} // namespace loam
