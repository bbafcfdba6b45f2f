#include "core/edit/world_operations.h"

#include "core/edit/region_edits.h"

namespace loam::op {
namespace {

/// By how many there were before the edit, so that a drag adds up.
void describeByZombies(Edit& edit)
{
    edit.describe(detailOf(std::abs(std::ssize(*edit.state().simulation.zombies) -
                                    std::ssize(*edit.stateBefore().simulation.zombies))));
}

} // namespace

void Extend::applyTo(Edit& edit, EditContext& context) const
{
    CellBox box = edit.level().bounds();
    (isPositive(side) ? box.max : box.min) += normalOf(side) * count;
    resizeLevel(edit, box, context.progress);
    edit.describe(detailOf(box.size()));
}

void MoveSpawn::applyTo(Edit& edit, EditContext& /*context*/) const
{
    edit.state().spawn = spawn;
    edit.describe(Message("%1, %2, %3", spawn.feet().x, spawn.feet().y, spawn.feet().z));
}

void ChangeProperties::applyTo(Edit& edit, EditContext& /*context*/) const
{
    edit.state().properties = properties;
    if (spawn) {
        edit.state().spawn = spawn;
    }
}

void ChangeSimulation::applyTo(Edit& edit, EditContext& /*context*/) const
{
    edit.state().simulation.settings = settings;
    if (seed) {
        edit.state().simulation.reseed(*seed);
    }
}

void PlaceZombie::applyTo(Edit& edit, EditContext& /*context*/) const
{
    edit.state().simulation.addZombie(Body::standingAt(roomToStand(edit.level(), feet)));
    describeByZombies(edit);
}

ScatterZombies ScatterZombies::around(Cell centre, int radius, std::int64_t seed)
{
    return {1 + radius * radius / 4, seed, CellBox::of(centre).grown(radius)};
}

void ScatterZombies::applyTo(Edit& edit, EditContext& /*context*/) const
{
    const Selection& selection = edit.state().selection;
    edit.state().simulation.scatterZombies(
        edit.level(), count, seed,
        area.value_or(selection.empty() ? edit.level().bounds() : selection.box()));
    describeByZombies(edit);
}

void MoveZombie::applyTo(Edit& edit, EditContext& /*context*/) const
{
    std::vector<Zombie>& zombies = edit.state().simulation.zombies.edit();
    if (const auto found = std::ranges::find(zombies, number, &Zombie::number); found != zombies.end()) {
        found->body = Body::standingAt(roomToStand(edit.level(), feet));
    }
}

void RemoveZombies::applyTo(Edit& edit, EditContext& /*context*/) const
{
    std::erase_if(edit.state().simulation.zombies.edit(), [this](const Zombie& zombie) {
        return numbers.contains(zombie.number) || area.contains(cellAt(zombie.body.feet()));
    });
    describeByZombies(edit);
}

void ClearZombies::applyTo(Edit& edit, EditContext& /*context*/)
{
    edit.state().simulation.zombies = {};
    describeByZombies(edit);
}

void FreezeZombies::applyTo(Edit& edit, EditContext& /*context*/) const
{
    edit.rename(Message(frozen ? name : LOAM_TEXT("Core", "Thaw zombies")));
    edit.describe(detailOf(std::ssize(numbers)));
    for (Zombie& zombie : edit.state().simulation.zombies.edit()) {
        zombie.frozen = numbers.contains(zombie.number) ? frozen : zombie.frozen;
    }
}

} // namespace loam::op
