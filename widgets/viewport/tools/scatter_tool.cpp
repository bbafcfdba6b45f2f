#include "core/edit/paint.h"
#include "widgets/common/controls.h"
#include "widgets/viewport/tools/brush_tool.h"
#include "widgets/viewport/tools/toolbox.h"

namespace loam {
namespace {

class ScatterTool : public BrushTool {
    Q_DECLARE_TR_FUNCTIONS(ScatterTool)

public:
    explicit ScatterTool(Workbench& bench) : BrushTool(bench, LOAM_TEXT("Core", "Scatter"), 8) {}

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

    Dabber startStroke(const Hit& /*first*/, bool inverse) override
    {
        const TileMix tiles = m_usesHand ? bench().hotbar.mix() : TileMix(tile::bush);
        TileSet ids;
        for (const TileMix::Share& share : tiles.shares()) {
            ids.add(share.tile);
        }
        // Going over a place twice in one stroke adds nothing, not even on top of a solid tile just
        // scattered.
        return [=, this, done = CellSet(level().grid())](std::span<const Cell> centres) mutable {
            const CellSet area = stamped({Brush::Tip::Cylinder, radius()}, centres);
            if (inverse) {
                return paint(area, tile::air, ids);
            }
            const CellSet fresh = CellSet::collect(area.grid(), area.chunkIndices(), [&](ChunkIndex index) {
                return area.bits(index) & ~done.neighbours(index, Face::Down);
            });
            const CellSet cells = scatteredCells(level(), fresh, tiles, m_scatter);
            done.add(cells);
            return paint(cells, tiles);
        };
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
