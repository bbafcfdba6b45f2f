#include "core/edit/painting_operations.h"

namespace loam::op {

void Dab::applyTo(Edit& edit, EditContext& context) const
{
    Dabber(brush, edit.scene(), centre, context.scope.mirror).dab(edit, {&centre, 1}, context);
}

Rewrite DrawShape::plan(const Snapshot& blocks, const Scope& scope, const Progress& /*progress*/) const
{
    return paint(scope.mirror.withImages(shapeCells(blocks.grid(), shape, from, to, hollow)), tiles);
}

void DrawShape::applyTo(Edit& edit, EditContext& context) const
{
    constexpr std::array names{LOAM_TEXT("Core", "Line"), LOAM_TEXT("Core", "Box"),
                               LOAM_TEXT("Core", "Walls"), LOAM_TEXT("Core", "Sphere"),
                               LOAM_TEXT("Core", "Cylinder")};
    edit.rename(Message(names.at(static_cast<std::size_t>(shape))));
    edit.describe(detailOf(tiles, edit.level().tiles()));
    rewriteWithin(context.scope, edit, plan(edit.before(), context.scope, {}), context.progress);
}

Rewrite FloodFill::plan(const Snapshot& blocks, const Scope& scope, const Progress& progress) const
{
    return paint(
        scope.mirror.withImages(floodedCells(blocks, start, {reach, downward, scope.ceiling}, progress)),
        tiles);
}

void FloodFill::applyTo(Edit& edit, EditContext& context) const
{
    edit.describe(detailOf(tiles, edit.level().tiles()));
    rewriteWithin(context.scope, edit, plan(edit.before(), context.scope, stage(context.progress, 0, 0.5)),
                  stage(context.progress, 0.5, 1));
}

} // namespace loam::op
