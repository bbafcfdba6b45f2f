#include "core/edit/step_rows.h"
#include "core/edit/world_operations.h"
#include "core/sim/reach.h"

namespace loam {
namespace {

Script extend(Arguments& in)
{
    return performing(op::Extend{in.direction(), in.number("COUNT", 1, maxSide)});
}

Script spawn(Arguments& in)
{
    const Cell feet = in.cell();
    const auto yaw = static_cast<float>(in.number("YAW", -360, 360, 0));
    return performing([=](Document& document) {
        return op::MoveSpawn{Spawn::standingAt(checkedPlace(document.level(), feet), yaw)};
    });
}

Script zombies(Arguments& in)
{
    if (in.isAtCell()) {
        return performing([feet = in.cell()](Document& document) {
            return op::PlaceZombie{checkedPlace(document.level(), feet)};
        });
    }
    const int count = in.number("COUNT", 0, std::numeric_limits<int>::max(), -1);
    if (count < 0) {
        in.choice({"clear"});
        return performing(op::ClearZombies());
    }
    return performing(op::ScatterZombies{count, in.number("SEED", 0, Arguments::maxCoordinate, 0)});
}

Script tick(Arguments& in)
{
    return [count = in.number("COUNT", 0, std::numeric_limits<int>::max())](StepContext& context) {
        context.document.timeline().tickMany(count, context.progress);
        context.document.endRun();
    };
}

template <void (Document::*Travel)(const Progress&)>
Script travel(Arguments& /*in*/)
{
    return [](StepContext& context) { (context.document.*Travel)(context.progress); };
}

} // namespace

std::vector<Step> worldSteps()
{
    return {
        {"extend", "DIRECTION COUNT",
         LOAM_TEXT("Core", "Adds air on the level's side +x, -x, +y, -y, +z or -z."), extend},
        {"spawn", "X,Y,Z [YAW]",
         LOAM_TEXT("Core", "Puts the player's feet there. Yaw 0 faces -z, and 90 faces +x."), spawn},
        {"zombies", "X,Y,Z | COUNT [SEED] | clear",
         LOAM_TEXT("Core", "Places one zombie, or scatters some over the selection or the level."), zombies},
        {"tick", "COUNT", LOAM_TEXT("Core", "Runs the world for so many ticks."), tick},
        {"undo", "", LOAM_TEXT("Core", "Takes back the last step that changed the level or the selection."),
         travel<&Document::undo>, Step::Target::Undo},
        {"redo", "", LOAM_TEXT("Core", "Makes the last undone step again."), travel<&Document::redo>,
         Step::Target::Redo},
    };
}

} // namespace loam
