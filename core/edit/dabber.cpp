#include "core/edit/dabber.h"
#include <algorithm>
#include <utility>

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

/// A gradient spans the stroke's first dab.
Extent extentOf(const Brush& brush, Cell start, Mirror mirror)
{
    const CellBox box = brush.boundsAt(start);
    return {box.min, box.max - 1, true, mirror};
}

} // namespace

Dabber::Dabber(const AnyBrush& brush, const Scene& scene, Cell start, const Scope& scope)
{
    const Site site{scene.level.snapshot(), scene.state.selection, scope};
    std::visit([&](const auto& kind) { prepare(kind, scene, start, site); }, brush);
}

void Dabber::dab(Edit& edit, std::span<const Cell> centres, EditContext& context)
{
    if (!std::exchange(m_hasBegun, true)) {
        std::ranges::move(m_pattern.importClip(edit.level()), std::back_inserter(context.notes));
    }
    edit.rename(Message(m_name));
    edit.describe(m_detail);
    if (m_apply) {
        m_apply(edit, centres, context);
    } else {
        edit.level().rewrite(plan(edit.level(), centres), Author::Hand, context.progress);
    }
}

void Dabber::prepare(const PaintBrush& brush, const Scene& scene, Cell start, const Site& site)
{
    const bool erases = brush.mode == PaintMode::Erase;
    m_name = erases ? LOAM_TEXT("Core", "Erase") : LOAM_TEXT("Core", "Paint");
    m_detail = erases ? std::nullopt : std::optional(detailOf(brush.tiles, scene.level.tiles()));
    m_pattern = erases ? Pattern() : brush.tiles;
    const Mirror mirror = site.scope.mirror;
    const Extent extent = extentOf(brush.brush, start, mirror);
    const TileSet& solids = site.blocks.tiles().solids();
    const TileSet changed = brush.mode == PaintMode::Add ? ~solids : solids;
    const TileSet over = erases ? TileSet::all() : changed;
    const Mask surface{brush.mode == PaintMode::Surface ? std::vector{Condition::of(Condition::Kind::Exposed)}
                                                        : std::vector<Condition>()};
    m_plan = [=, added = CellSet(site.blocks.grid())](const Level& level, std::span<const Cell> centres,
                                                      const Pattern& pattern) mutable {
        CellSet cells =
            allowedCells(stamped(brush.brush, centres, level.grid(), mirror), surface, site.blocks, {});
        if (brush.mode != PaintMode::Add || pattern.arrangement.kind != Arrangement::Kind::Layers) {
            return paint(std::move(cells), pattern, site, over, extent);
        }
        // What the stroke has added above and below is layered anew, so that no turf is left buried.
        added.add(cellsTaken(site.blocks, cells, Cell(0), over));
        CellBox columns = cells.bounds();
        columns.min.y = 0;
        columns.max.y = level.size().y;
        return paint(CellSet::collect(level.grid(), level.grid().chunksIn(columns),
                                      [&](ChunkIndex index) {
                                          return added.bits(index) & level.grid().bitsOf(index, columns);
                                      }),
                     pattern, site, TileSet::all(), extent);
    };
}

void Dabber::prepare(const ScatterBrush& brush, const Scene& scene, Cell start, const Site& site)
{
    m_name = brush.removes ? LOAM_TEXT("Core", "Erase") : LOAM_TEXT("Core", "Scatter");
    m_detail = detailOf(brush.tiles, scene.level.tiles());
    m_pattern = brush.tiles;
    const Brush tip{Brush::Tip::Cylinder, brush.radius};
    // Going over a place twice in one stroke adds nothing, not even on top of a solid tile just scattered.
    m_plan = [=, done = CellSet(scene.level.grid())](const Level& level, std::span<const Cell> centres,
                                                     const Pattern& pattern) mutable {
        const CellSet area = stamped(tip, centres, level.grid(), site.scope.mirror);
        if (brush.removes) {
            return paint(area, Pattern(), site, pattern.tiles());
        }
        const CellSet fresh = CellSet::collect(area.grid(), area.chunkIndices(), [&](ChunkIndex index) {
            return area.bits(index) & ~done.neighbours(index, Face::Down);
        });
        auto [change, cells] =
            scattered(level, fresh, pattern, brush.scatter, site, extentOf(tip, start, site.scope.mirror));
        done.add(cells);
        return change;
    };
}

void Dabber::prepare(const SculptBrush& brush, const Scene& scene, Cell start, const Site& site)
{
    constexpr std::array names{LOAM_TEXT("Core", "Raise the ground"), LOAM_TEXT("Core", "Lower the ground"),
                               LOAM_TEXT("Core", "Smooth the ground"),
                               LOAM_TEXT("Core", "Flatten the ground"),
                               LOAM_TEXT("Core", "Roughen the ground")};
    m_name = names.at(static_cast<std::size_t>(brush.mode));
    m_plan = [site, sculptor = Sculptor(brush, Ground(scene.state, scene.level.tiles()), start.y)](
                 const Level& level, std::span<const Cell> centres, const Pattern&) mutable {
        std::vector<Cell> all;
        for (const Cell centre : centres) {
            std::ranges::copy(site.scope.mirror.images(centre, level.size()), std::back_inserter(all));
        }
        return site.limit(sculptor.dab(level, all));
    };
}

void Dabber::prepare(const RestoreBrush& brush, const Scene& scene, Cell /*start*/, const Site& site)
{
    m_name = op::Restore::name;
    const Mirror mirror = site.scope.mirror;
    m_plan = [=, corner = brush.baseline->cornerIn(scene.state)](
                 const Level& level, std::span<const Cell> centres, const Pattern&) {
        return site.limit(
            brush.baseline->plan(stamped(brush.brush, centres, level.grid(), mirror), corner, level.tiles()));
    };
    m_apply = [=](Edit& edit, std::span<const Cell> centres, const EditContext& context) {
        brush.baseline->restore(edit, stamped(brush.brush, centres, edit.level().grid(), mirror), context);
    };
}

} // namespace loam
