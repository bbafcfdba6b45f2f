#include "widgets/common/controls.h"
#include "widgets/viewport/tools/toolbox.h"

namespace loam {
namespace {

class PickTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(PickTool)

public:
    explicit PickTool(Workbench& bench) : Tool(bench)
    {
        connect(&bench.view.tool, &Notifier::changed, this, [this, &chosen = bench.view.tool] {
            m_toolBefore = *chosen == "pick" ? m_toolBefore : *chosen;
        });
    }

    QWidget* makeOptions() override
    {
        return makeRow({makeLabel(tr("Takes a block's tile in hand, and goes back to your tool.")), nullptr});
    }

    QString hint() const override { return tr("Left: pick the tile · Shift: add it to the mix"); }
    void draw(const std::optional<Pointer>& /*pointer*/, Frame& /*frame*/) override {}
    bool edits() const override { return false; }

    std::unique_ptr<Drag> press(const Pointer& pointer) override
    {
        const TileId picked = pointer.hit ? level().at(pointer.hit->cell) : tile::air;
        if (pointer.inverse) {
            bench().hand.hotbar.addToPattern(picked);
        } else if (picked != tile::air) {
            bench().hand.hotbar.take(picked);
            bench().chooseTool(m_toolBefore);
        }
        return nullptr;
    }

private:
    std::string_view m_toolBefore;
};

} // namespace

std::unique_ptr<Tool> makePickTool(Workbench& bench)
{
    return std::make_unique<PickTool>(bench);
}

} // namespace loam
