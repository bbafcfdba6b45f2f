#include "core/edit/region_edits.h"
#include "core/edit/step_rows.h"
#include "core/sim/reach.h"

namespace loam {
namespace {

using Name = const Message&;

Operation extend(Arguments& in, Name name)
{
    const Face side = in.direction();
    return editing(name, [side, count = in.number("COUNT", 1, maxSide)](Edit& edit, StepContext& context) {
        CellBox box = edit.level().bounds();
        (isPositive(side) ? box.max : box.min) += normalOf(side) * count;
        resizeLevel(edit, box, context.progress);
    });
}

Operation spawn(Arguments& in, Name name)
{
    const Cell feet = in.cell();
    return editing(name, [feet, yaw = in.number("YAW", -360, 360, 0)](Edit& edit, StepContext&) {
        edit.state().spawn = Spawn::standingAt(checkedPlace(edit.level(), feet), static_cast<float>(yaw));
    });
}

Operation zombies(Arguments& in, Name name)
{
    if (in.isAtCell()) {
        return editing(name, [feet = in.cell()](Edit& edit, StepContext&) {
            edit.state().simulation.addZombie(
                Body::standingAt(roomToStand(edit.level(), checkedPlace(edit.level(), feet))));
        });
    }
    const int count = in.number("COUNT", 0, std::numeric_limits<int>::max(), -1);
    if (count < 0) {
        in.choice({"clear"});
        return editing(name, [](Edit& edit, StepContext&) { edit.state().simulation.zombies = {}; });
    }
    return editing(name, [count, seed = in.number("SEED", 0, Arguments::maxCoordinate, 0)](Edit& edit,
                                                                                           StepContext&) {
        const Selection& selection = edit.state().selection;
        edit.state().simulation.scatterZombies(edit.level(), count, seed,
                                               selection.empty() ? edit.level().bounds() : selection.box());
    });
}

Operation tick(Arguments& in, Name /*name*/)
{
    return [count = in.number("COUNT", 0, std::numeric_limits<int>::max())](StepContext& context) {
        for (int done = 0; done < count; ++done) {
            report(context.progress, static_cast<double>(done) / count);
            context.document.tick();
        }
        context.document.endRun();
    };
}

template <void (Document::*Travel)(const Progress&)>
Operation travel(Arguments& /*in*/, Name /*name*/)
{
    return [](StepContext& context) { (context.document.*Travel)(context.progress); };
}

} // namespace

std::vector<Step> worldSteps()
{
    return {
        {"extend", "DIRECTION COUNT", LOAM_TEXT("Core", "Extend"),
         LOAM_TEXT("Core", "Adds air on the level's side +x, -x, +y, -y, +z or -z."), extend},
        {"spawn", "X,Y,Z [YAW]", LOAM_TEXT("Core", "Move the spawn"),
         LOAM_TEXT("Core", "Puts the player's feet there. Yaw 0 faces -z, and 90 faces +x."), spawn},
        {"zombies", "X,Y,Z | COUNT [SEED] | clear", LOAM_TEXT("Core", "Zombies"),
         LOAM_TEXT("Core", "Places one zombie, or scatters some over the selection or the level."), zombies},
        {"tick", "COUNT", LOAM_TEXT("Core", "Run the simulation"),
         LOAM_TEXT("Core", "Runs the world for so many ticks."), tick},
        {"undo", "", LOAM_TEXT("Core", "Undo"),
         LOAM_TEXT("Core", "Takes back the last step that changed the level or the selection."),
         travel<&Document::undo>},
        {"redo", "", LOAM_TEXT("Core", "Redo"), LOAM_TEXT("Core", "Makes the last undone step again."),
         travel<&Document::redo>},
    };
}

} // namespace loam
