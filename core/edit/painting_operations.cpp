#include "core/edit/painting_operations.h"

namespace loam::op {

void Dab::applyTo(Edit& edit, EditContext& context) const
{
    Dabber(brush, edit.scene(), centre, context.scope).dab(edit, {&centre, 1}, context);
}

Rewrite DrawShape::plan(const Site& site, const Progress& /*progress*/) const
{
    const Mirror mirror = site.scope.mirror;
    return paint(mirror.withImages(shapeCells(site.blocks.grid(), shape, from, to, hollow)), tiles, site,
                 TileSet::all(), Extent{.from = from, .to = to, .mirror = mirror});
}

void DrawShape::applyTo(Edit& edit, EditContext& context) const
{
    constexpr std::array names{LOAM_TEXT("Core", "Line"), LOAM_TEXT("Core", "Box"),
                               LOAM_TEXT("Core", "Walls"), LOAM_TEXT("Core", "Sphere"),
                               LOAM_TEXT("Core", "Cylinder")};
    edit.rename(Message(names.at(static_cast<std::size_t>(shape))));
    DrawShape ready = *this;
    ready.tiles = takenUp(tiles, edit, context);
    edit.level().rewrite(ready.plan(siteOf(edit, context.scope), {}), Author::Hand, context.progress);
}

Rewrite FloodFill::plan(const Site& site, const Progress& progress) const
{
    const Scope& scope = site.scope;
    CellSet cells = floodedCells(site.blocks, start, {reach, downward, scope.ceiling}, progress);
    // A fade spreads from the click, and a gradient spans what is flooded.
    const auto extent = tiles.arrangement.kind == Arrangement::Kind::Fade
                            ? std::optional(Extent{start, start, true, scope.mirror})
                            : std::nullopt;
    return paint(scope.mirror.withImages(std::move(cells)), tiles, site, TileSet::all(), extent);
}

void FloodFill::applyTo(Edit& edit, EditContext& context) const
{
    FloodFill ready = *this;
    ready.tiles = takenUp(tiles, edit, context);
    edit.level().rewrite(ready.plan(siteOf(edit, context.scope), stage(context.progress, 0, 0.5)),
                         Author::Hand, stage(context.progress, 0.5, 1));
}

} // namespace loam::op
