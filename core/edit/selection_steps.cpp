#include "core/edit/selection_operations.h"
#include "core/edit/step_rows.h"

namespace loam {
namespace {

template <typename Parameterless>
Script plain(Arguments& /*in*/)
{
    return performing(Parameterless());
}

Script select(Arguments& in)
{
    if (in.isAtCell()) {
        const Cell from = in.cell();
        return performing(op::Select{CellBox::between(from, in.cell())});
    }
    switch (in.choice({"none", "all", "connected"})) {
    case 0:
        return performing(op::Select{});
    case 1:
        return performing(op::SelectAll());
    default:
        return performing(op::SelectConnected{in.cell()});
    }
}

Script fill(Arguments& in)
{
    return performing(in.pattern(), [](const Pattern& pattern) { return op::Fill{pattern}; });
}

Script replace(Arguments& in)
{
    const std::vector<TileQuery> from = in.tileList();
    return performing(in.pattern(), [from](const Pattern& to) { return op::Replace{from, to}; });
}

Script move(Arguments& in)
{
    return performing(op::Move{in.cell()});
}

Script stack(Arguments& in)
{
    return performing(op::Stack{in.number("COUNT", 1, maxSide), in.direction()});
}

Script copy(Arguments& /*in*/)
{
    return [](StepContext& context) {
        context.workspace.clipboard = op::copySelection(context.document.scene(), context.progress);
    };
}

Script cut(Arguments& in)
{
    return [copying = copy(in), erasing = performing(op::Cut())](StepContext& context) {
        copying(context);
        erasing(context);
    };
}

Script turning(const Turn& turn)
{
    return [turn](StepContext& context) {
        context.workspace.clipboard = turned(clipboardOf(context), turn, context.progress);
    };
}

Script rotate(Arguments& in)
{
    return turning(Turn::rotation(in.choice({"90", "180", "270"}) + 1));
}

Script flip(Arguments& in)
{
    return turning(Turn::flip(in.choice({"x", "y", "z"})));
}

Script pasteAt(Arguments& in)
{
    const Cell corner = in.cell();
    return [corner, withAir = !in.option("noair")](StepContext& context) {
        performing(op::Paste{clipboardOf(context), corner, withAir})(context);
    };
}

} // namespace

std::vector<Step> selectionSteps()
{
    return {
        {"select", "X,Y,Z X,Y,Z | all | none | connected X,Y,Z",
         LOAM_TEXT("Core", "Selects the box between two corners, or the joined blocks of one tile."), select},
        {"fill", "TILES",
         LOAM_TEXT("Core", "Fills the selection with a tile, or a pattern such as noise(3*rock,dirt)."),
         fill},
        {"replace", "FROM TILES",
         LOAM_TEXT("Core", "Replaces one tile, or a list of them, in the selection."), replace},
        {"delete", "", LOAM_TEXT("Core", "Fills the selection with air."), plain<op::Delete>},
        {"hollow", "", LOAM_TEXT("Core", "Leaves a shell of what is solid in the selection."),
         plain<op::Hollow>},
        {"strata", "", LOAM_TEXT("Core", "Lays grass over dirt over rock in the selection's ground."),
         plain<op::RestoreStrata>},
        {"move", "DX,DY,DZ", LOAM_TEXT("Core", "Moves the selected blocks, and leaves air."), move},
        {"stack", "COUNT DIRECTION",
         LOAM_TEXT("Core", "Repeats the selection toward +x, -x, +y, -y, +z or -z."), stack},
        {"copy", "", LOAM_TEXT("Core", "Copies the selection to the clipboard."), copy},
        {"cut", "", LOAM_TEXT("Core", "Copies the selection, then deletes it."), cut},
        {"rotate", "90|180|270", LOAM_TEXT("Core", "Turns the clipboard clockwise, as seen from above."),
         rotate, Step::Target::Workspace, true},
        {"flip", "x|y|z", LOAM_TEXT("Core", "Mirrors the clipboard along an axis."), flip,
         Step::Target::Workspace, true},
        {"paste", "X,Y,Z [noair]", LOAM_TEXT("Core", "Pastes the clipboard with its lowest corner there."),
         pasteAt, Step::Target::Document, true},
        {"crop", "", LOAM_TEXT("Core", "Cuts the level down to the selection's box."), plain<op::Crop>},
    };
}

} // namespace loam
