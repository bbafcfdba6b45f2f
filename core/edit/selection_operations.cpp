#include "core/edit/selection_operations.h"

#include "core/base/error.h"
#include "core/edit/ground.h"
#include "core/edit/region_edits.h"

namespace loam::op {
namespace {

CellSet selectedCells(const Scene& scene)
{
    return selectionOf(scene).cells(scene.level.grid());
}

/// The selection's box within the level. Throws if nothing of it is.
CellBox boxInLevel(const Scene& scene)
{
    const CellBox box = selectionOf(scene).box().clipped(scene.level.bounds());
    if (box.empty()) {
        throw Error(ErrorCode::SelectionOutside);
    }
    return box;
}

void describeBySelection(Edit& edit)
{
    edit.describe(detailOf(selectionOf(edit.scene()).box().size()));
}

void select(Edit& edit, Selection selection)
{
    edit.state().selection = std::move(selection);
    if (edit.state().selection.empty()) {
        edit.rename(Message(LOAM_TEXT("Core", "Select nothing")));
    } else {
        describeBySelection(edit);
    }
}

} // namespace

const Selection& selectionOf(const Scene& scene)
{
    if (scene.state.selection.empty()) {
        throw Error(ErrorCode::NothingSelected);
    }
    return scene.state.selection;
}

void Select::applyTo(Edit& edit, EditContext& /*context*/) const
{
    select(edit, Selection(box));
}

void SelectAll::applyTo(Edit& edit, EditContext& /*context*/)
{
    select(edit, Selection(edit.level().bounds()));
}

void SelectConnected::applyTo(Edit& edit, EditContext& context) const
{
    const CellBox shown{Cell(0), {maxSide, context.scope.ceiling, maxSide}};
    select(edit, Selection(connectedCells(edit.before(), start, shown, context.progress)));
}

void Fill::applyTo(Edit& edit, EditContext& context) const
{
    const Pattern pattern = takenUp(tiles, edit, context);
    edit.level().rewrite(paint(selectedCells(edit.scene()), pattern, siteOf(edit, context.scope)),
                         Author::Hand, context.progress);
}

void Replace::applyTo(Edit& edit, EditContext& context) const
{
    const Pattern pattern = takenUp(to, edit, context);
    edit.level().rewrite(paint(selectedCells(edit.scene()), pattern, siteOf(edit, context.scope),
                               tilesMatching(from, edit.before().tiles())),
                         Author::Hand, context.progress);
}

void ScatterOver::applyTo(Edit& edit, EditContext& context) const
{
    const Pattern pattern = takenUp(tiles, edit, context);
    edit.level().rewrite(
        scattered(edit.level(), selectedCells(edit.scene()), pattern, scatter, siteOf(edit, context.scope))
            .first,
        Author::Hand, context.progress);
}

void Delete::applyTo(Edit& edit, EditContext& context)
{
    describeBySelection(edit);
    deleteSelection(edit, context.scope.slicedMask(), Zones::Stay, context.progress);
}

void Cut::applyTo(Edit& edit, EditContext& context)
{
    describeBySelection(edit);
    deleteSelection(edit, context.scope.slicedMask(), Zones::Go, context.progress);
}

void Hollow::applyTo(Edit& edit, EditContext& context)
{
    describeBySelection(edit);
    rewriteWithin(context.scope, edit, hollow(edit.before(), edit.state().selection), context.progress);
}

void RestoreStrata::applyTo(Edit& edit, EditContext& context)
{
    describeBySelection(edit);
    const Ground ground(edit.state(), edit.level().tiles());
    rewriteWithin(context.scope, edit, ground.restored(edit.before(), selectedCells(edit.scene())),
                  context.progress);
}

void Move::applyTo(Edit& edit, EditContext& context) const
{
    selectionOf(edit.scene());
    edit.describe(Message("%1, %2, %3", offset.x, offset.y, offset.z));
    if (const std::int64_t stayed = moveSelection(edit, offset, context.scope.slicedMask(), context.progress);
        stayed > 0) {
        context.notes.emplace_back(
            LOAM_TEXT("Core", "%1 of the blocks stayed, because the mask or the slice bars their way"),
            stayed);
    }
}

void Stack::applyTo(Edit& edit, EditContext& context) const
{
    boxInLevel(edit.scene());
    edit.describe(Message("× %1", count));
    stackSelection(edit, direction, count, context.scope.slicedMask(), context.progress);
}

void Crop::applyTo(Edit& edit, EditContext& context)
{
    const auto isCutOff = [box = selectionOf(edit.scene()).box()](const Attachment& each) {
        const Cell exit = (each.kind == Attachment::Kind::Arrival ? each.cells().min : each.link) - box.min;
        const bool stays = each.kind == Attachment::Kind::Arrival ||
                           (each.leadsWithinLevel() && box.contains(each.cells().min));
        return stays && placeWithin(box.size(), exit) != exit;
    };
    if (const auto count = std::ranges::count_if(*edit.state().attachments, isCutOff); count > 0) {
        context.notes.emplace_back(
            LOAM_TEXT("Core",
                      "%1 of the portals led to the part that is gone, and now lead to the level's edge"),
            count);
    }
    resizeLevel(edit, boxInLevel(edit.scene()), context.progress);
    edit.describe(detailOf(edit.level().size()));
}

void Paste::applyTo(Edit& edit, EditContext& context) const
{
    edit.describe(detailOf(clip.size()));
    std::ranges::move(paste(edit, clip, {corner, withAir, context.scope.slicedMask()}, context.progress),
                      std::back_inserter(context.notes));
}

Clip copySelection(const Scene& scene, const Progress& progress)
{
    boxInLevel(scene);
    return copyOf(scene, scene.state.selection, progress);
}

} // namespace loam::op
