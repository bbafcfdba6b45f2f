#include "core/edit/ground.h"
#include "core/edit/paint.h"
#include "core/edit/region_edits.h"
#include "core/edit/step_rows.h"

namespace loam {
namespace {

using Name = const Message&;

CellSet selectedCells(const StepContext& context)
{
    return selectionOf(context).cells(context.document.level().grid());
}

const Clip& clipboardOf(const StepContext& context)
{
    if (!context.workspace.clipboard) {
        throw Error(ErrorCode::ClipboardEmpty);
    }
    return *context.workspace.clipboard;
}

/// The selection's box within the level. Throws if nothing of it is.
CellBox boxInLevel(const StepContext& context)
{
    const CellBox box = selectionOf(context).box().clipped(context.document.level().bounds());
    if (box.empty()) {
        throw Error(ErrorCode::SelectionOutside);
    }
    return box;
}

Operation select(Arguments& in, Name name)
{
    if (in.isAtCell()) {
        const Cell from = in.cell();
        return editing(name, [box = CellBox::between(from, in.cell())](Edit& edit, StepContext&) {
            edit.state().selection = Selection(box);
        });
    }
    const int kind = in.choice({"none", "all", "connected"});
    if (kind < 2) {
        return editing(name, [kind](Edit& edit, StepContext&) {
            edit.state().selection = Selection(kind == 1 ? edit.level().bounds() : CellBox());
        });
    }
    return editing(name, [start = in.cell()](Edit& edit, StepContext& context) {
        const CellBox shown{Cell(0), {maxSide, context.ceiling, maxSide}};
        edit.state().selection = Selection(connectedCells(edit.before(), start, shown, context.progress));
    });
}

Operation fill(Arguments& in, Name name)
{
    return painting(name, [mix = in.mix()](Edit& edit, StepContext& context) {
        return paint(selectedCells(context), mix.in(edit.level()));
    });
}

Operation replace(Arguments& in, Name name)
{
    const std::vector<TileQuery> from = in.tileList();
    return painting(name, [from, to = in.mix()](Edit& edit, StepContext& context) {
        return paint(selectedCells(context), to.in(edit.level()), tilesMatching(from, edit.before().tiles()));
    });
}

template <Zones ZonesInside>
Operation erase(Arguments& /*in*/, Name name)
{
    return editing(name, [](Edit& edit, StepContext& context) {
        selectionOf(context);
        deleteSelection(edit, context.mask(), ZonesInside, context.progress);
    });
}

Operation hollowOut(Arguments& /*in*/, Name name)
{
    return painting(
        name, [](Edit& edit, StepContext& context) { return hollow(edit.before(), selectionOf(context)); });
}

Operation strata(Arguments& /*in*/, Name name)
{
    return painting(name, [](Edit& edit, StepContext& context) {
        return Ground(edit.state(), edit.level().tiles()).restored(edit.before(), selectedCells(context));
    });
}

Operation move(Arguments& in, Name name)
{
    return editing(name, [offset = in.cell()](Edit& edit, StepContext& context) {
        selectionOf(context);
        if (const std::int64_t stayed = moveSelection(edit, offset, context.mask(), context.progress);
            stayed > 0) {
            context.workspace.notes.emplace_back(
                LOAM_TEXT(
                    "Core",
                    "some blocks stayed, because the mask or the slice excludes their destination (%1)"),
                stayed);
        }
    });
}

Operation stack(Arguments& in, Name name)
{
    const int count = in.number("COUNT", 1, maxSide);
    return editing(name, [count, direction = in.direction()](Edit& edit, StepContext& context) {
        boxInLevel(context);
        stackSelection(edit, direction, count, context.mask(), context.progress);
    });
}

Operation copy(Arguments& /*in*/, Name /*name*/)
{
    return [](StepContext& context) {
        boxInLevel(context);
        context.workspace.clipboard =
            copyOf(context.document.scene(), selectionOf(context), context.progress);
    };
}

Operation cut(Arguments& in, Name name)
{
    return [copying = copy(in, name), erasing = erase<Zones::Go>(in, name)](StepContext& context) {
        copying(context);
        erasing(context);
    };
}

Operation rotate(Arguments& in, Name /*name*/)
{
    return [turns = in.choice({"90", "180", "270"}) + 1](StepContext& context) {
        context.workspace.clipboard = turned(clipboardOf(context), Turn::rotation(turns), context.progress);
    };
}

Operation flip(Arguments& in, Name /*name*/)
{
    return [axis = in.choice({"x", "y", "z"})](StepContext& context) {
        context.workspace.clipboard = turned(clipboardOf(context), Turn::flip(axis), context.progress);
    };
}

Operation pasteAt(Arguments& in, Name name)
{
    const Cell corner = in.cell();
    return editing(name, [corner, withAir = !in.option("noair")](Edit& edit, StepContext& context) {
        std::ranges::move(
            paste(edit, clipboardOf(context), {corner, withAir, context.mask()}, context.progress),
            std::back_inserter(context.workspace.notes));
    });
}

Operation crop(Arguments& /*in*/, Name name)
{
    return editing(name, [](Edit& edit, StepContext& context) {
        resizeLevel(edit, boxInLevel(context), context.progress);
    });
}

} // namespace

std::vector<Step> selectionSteps()
{
    return {
        {"select", "X,Y,Z X,Y,Z | all | none | connected X,Y,Z", LOAM_TEXT("Core", "Select"),
         LOAM_TEXT("Core", "Selects the box between two corners, or the joined blocks of one tile."), select},
        {"fill", "TILES", LOAM_TEXT("Core", "Fill"),
         LOAM_TEXT("Core", "Fills the selection with a tile, or a mix such as 3*rock,dirt."), fill},
        {"replace", "FROM TILES", LOAM_TEXT("Core", "Replace"),
         LOAM_TEXT("Core", "Replaces one tile, or a list of them, in the selection."), replace},
        {"delete", "", LOAM_TEXT("Core", "Delete"), LOAM_TEXT("Core", "Fills the selection with air."),
         erase<Zones::Stay>},
        {"hollow", "", LOAM_TEXT("Core", "Hollow"),
         LOAM_TEXT("Core", "Leaves a shell of what is solid in the selection."), hollowOut},
        {"strata", "", LOAM_TEXT("Core", "Restore strata"),
         LOAM_TEXT("Core", "Lays grass over dirt over rock in the selection's ground."), strata},
        {"move", "DX,DY,DZ", LOAM_TEXT("Core", "Move"),
         LOAM_TEXT("Core", "Moves the selected blocks, and leaves air."), move},
        {"stack", "COUNT DIRECTION", LOAM_TEXT("Core", "Stack"),
         LOAM_TEXT("Core", "Repeats the selection toward +x, -x, +y, -y, +z or -z."), stack},
        {"copy", "", LOAM_TEXT("Core", "Copy"), LOAM_TEXT("Core", "Copies the selection to the clipboard."),
         copy},
        {"cut", "", LOAM_TEXT("Core", "Cut"), LOAM_TEXT("Core", "Copies the selection, then deletes it."),
         cut},
        {"rotate", "90|180|270", LOAM_TEXT("Core", "Rotate"),
         LOAM_TEXT("Core", "Turns the clipboard clockwise, as seen from above."), rotate},
        {"flip", "x|y|z", LOAM_TEXT("Core", "Flip"),
         LOAM_TEXT("Core", "Mirrors the clipboard along an axis."), flip},
        {"paste", "X,Y,Z [noair]", LOAM_TEXT("Core", "Paste"),
         LOAM_TEXT("Core", "Pastes the clipboard with its lowest corner there."), pasteAt},
        {"crop", "", LOAM_TEXT("Core", "Crop"),
         LOAM_TEXT("Core", "Cuts the level down to the selection's box."), crop},
    };
}

} // namespace loam
