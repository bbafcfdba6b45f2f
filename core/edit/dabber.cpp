#include "core/edit/dabber.h"

namespace loam {
namespace {

CellSet stamped(const Brush& brush, std::span<const Cell> centres, const ChunkGrid& grid, Mirror mirror)
{
    CellSet cells(grid);
    for (const Cell centre : centres) {
        brush.stamp(cells, centre);
    }
    return mirror.withImages(std::move(cells));
}

} // namespace

Dabber::Dabber(const AnyBrush& brush, const Scene& scene, Cell start, Mirror mirror)
{
    std::visit([&](const auto& kind) { prepare(kind, scene, start, mirror); }, brush);
}

void Dabber::dab(Edit& edit, std::span<const Cell> centres, const EditContext& context)
{
    edit.rename(Message(m_name));
    edit.describe(m_detail);
    if (m_apply) {
        m_apply(edit, centres, context);
    } else {
        rewriteWithin(context.scope, edit, plan(edit.level(), centres), context.progress);
    }
}

void Dabber::prepare(const PaintBrush& brush, const Scene& scene, Cell /*start*/, Mirror mirror)
{
    const bool erases = brush.mode == PaintMode::Erase;
    m_name = erases ? LOAM_TEXT("Core", "Erase") : LOAM_TEXT("Core", "Paint");
    m_detail = erases ? std::nullopt : std::optional(detailOf(brush.tiles, scene.level.tiles()));
    m_plan = [=, before = scene.level.snapshot()](const Level& level, std::span<const Cell> centres) {
        return paint(stamped(brush.brush, centres, level.grid(), mirror), brush.tiles, brush.mode, before);
    };
}

void Dabber::prepare(const ScatterBrush& brush, const Scene& scene, Cell /*start*/, Mirror mirror)
{
    m_name = brush.removes ? LOAM_TEXT("Core", "Erase") : LOAM_TEXT("Core", "Scatter");
    m_detail = detailOf(brush.tiles, scene.level.tiles());
    TileSet scattered;
    for (const TileMix::Share& share : brush.tiles.shares()) {
        scattered.add(share.tile);
    }
    // Going over a place twice in one stroke adds nothing, not even on top of a solid tile just scattered.
    m_plan = [=, done = CellSet(scene.level.grid())](const Level& level,
                                                     std::span<const Cell> centres) mutable {
        const CellSet area = stamped({Brush::Tip::Cylinder, brush.radius}, centres, level.grid(), mirror);
        if (brush.removes) {
            return paint(area, tile::air, scattered);
        }
        const CellSet fresh = CellSet::collect(area.grid(), area.chunkIndices(), [&](ChunkIndex index) {
            return area.bits(index) & ~done.neighbours(index, Face::Down);
        });
        const CellSet cells = scatteredCells(level, fresh, brush.tiles, brush.scatter);
        done.add(cells);
        return paint(cells, brush.tiles);
    };
}

void Dabber::prepare(const SculptBrush& brush, const Scene& scene, Cell start, Mirror mirror)
{
    constexpr std::array names{LOAM_TEXT("Core", "Raise the ground"), LOAM_TEXT("Core", "Lower the ground"),
                               LOAM_TEXT("Core", "Smooth the ground"),
                               LOAM_TEXT("Core", "Flatten the ground"),
                               LOAM_TEXT("Core", "Roughen the ground")};
    m_name = names.at(static_cast<std::size_t>(brush.mode));
    m_plan = [mirror, sculptor = Sculptor(brush, Ground(scene.state, scene.level.tiles()), start.y)](
                 const Level& level, std::span<const Cell> centres) mutable {
        std::vector<Cell> all;
        for (const Cell centre : centres) {
            std::ranges::copy(mirror.images(centre, level.size()), std::back_inserter(all));
        }
        return sculptor.dab(level, all);
    };
}

void Dabber::prepare(const RestoreBrush& brush, const Scene& scene, Cell /*start*/, Mirror mirror)
{
    m_name = op::Restore::name;
    m_plan = [=, corner = brush.baseline->cornerIn(scene.state)](const Level& level,
                                                                 std::span<const Cell> centres) {
        return brush.baseline->plan(stamped(brush.brush, centres, level.grid(), mirror), corner,
                                    level.tiles());
    };
    m_apply = [=](Edit& edit, std::span<const Cell> centres, const EditContext& context) {
        brush.baseline->restore(edit, stamped(brush.brush, centres, edit.level().grid(), mirror), context);
    };
}

} // namespace loam
