#include "core/sim/tile_ticks.h"

#include "core/sim/pick_filter.h"

#include <algorithm>

namespace loam {
namespace {

std::int64_t spreadGrass(Level& level, Cell cell, Random& random)
{
    std::int64_t grown = 0;
    for (int attempt = 0; attempt < 4; ++attempt) {
        Cell target = cell + grassReach.min;
        target.x += random.nextInt(grassReach.max.x - grassReach.min.x);
        target.y += random.nextInt(grassReach.max.y - grassReach.min.y);
        target.z += random.nextInt(grassReach.max.z - grassReach.min.z);
        if (level.isLitTile(target, tile::dirt)) {
            level.set(target, tile::grass, Author::Tick);
            ++grown;
        }
    }
    return grown;
}

/// The slot at or soon after `first` at which the generator now stands, if it stands at the start of one.
std::optional<int> slotOf(Random now, Random batchStart, int first)
{
    constexpr int slotsPerGrassTick = 4;
    for (const int slot : {first + slotsPerGrassTick, first}) {
        if (batchStart.after(PickFilter::slotLeaps[slot]) == now) {
            return slot;
        }
    }
    return std::nullopt;
}

/// Makes up to a batch of picks, and at least one. Returns how many.
std::int64_t pickBatch(Level& level, Random& random, std::int64_t wanted, TickRules rules, PickFilter& filter,
                       TickChanges& changes)
{
    const Random start = random;
    std::int64_t made = 0;
    int next = 0;
    for (const int slot : filter.slotsOfInterest(start)) {
        if (slot < next) {
            continue; // Its draws went to the tile before.
        }
        if (made + slot - next >= wanted) {
            break;
        }
        made += slot - next + 1;
        random = start.after(PickFilter::slotLeaps[slot]);
        const TickChanges changed = pickOne(level, random, rules);
        changes += changed;
        const auto resume = slotOf(random, start, slot + 1);
        if (changed.grassGrew > 0 || !resume) {
            return made; // The rest of the filter's answer may now be wrong.
        }
        next = *resume;
    }
    const auto idle =
        static_cast<int>(std::min<std::int64_t>(wanted - made, std::max(PickFilter::batch - next, 0)));
    random = start.after(PickFilter::slotLeaps[next + idle]);
    return made + idle;
}

} // namespace

bool survives(const Level& level, Cell cell, TileId tile)
{
    const TickRule rule = level.tiles()[tile].tick;
    if (rule == TickRule::Bush) {
        const TileId below = level.at(cell + normalOf(Face::Down));
        return level.isLit(cell) && (below == tile::dirt || below == tile::grass);
    }
    return rule == TickRule::None || level.isLit(cell);
}

TickChanges pickOne(Level& level, Random& generator, TickRules rules)
{
    Random random = generator; // A copy can stay in a register.
    Cell cell;
    cell.x = random.nextInt(level.size().x);
    cell.y = random.nextInt(level.size().y);
    cell.z = random.nextInt(level.size().z);
    const TileId id = level.at(cell);
    const TickRule rule = rules.of(level.tiles()[id]);
    TickChanges changes;
    if (rule != TickRule::None && !survives(level, cell, id)) {
        level.set(cell, rule == TickRule::Grass ? tile::dirt : tile::air, Author::Tick);
        (rule == TickRule::Grass ? changes.grassDied : changes.bushesDied) = 1;
    } else if (rule == TickRule::Grass) {
        changes.grassGrew = spreadGrass(level, cell, random);
    }
    generator = random;
    return changes;
}

TickChanges pickMany(Level& level, Random& random, std::int64_t count, TickRules rules)
{
    level.narrowTickingHeights();
    PickFilter filter(level);
    TickChanges changes;
    while (count > 0) {
        count -= pickBatch(level, random, count, rules, filter, changes);
    }
    return changes;
}

} // namespace loam
