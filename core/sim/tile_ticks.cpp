#include "core/sim/tile_ticks.h"

#include "core/sim/pick_filter.h"

#include <algorithm>

namespace loam {
namespace {

/// Returns whether it spread.
bool tickGrass(Level& level, Cell cell, Random& random)
{
    if (!level.isLit(cell)) {
        level.set(cell, tile::dirt, Author::Tick);
        return false;
    }
    bool spread = false;
    for (int attempt = 0; attempt < 4; ++attempt) {
        Cell target = cell;
        target.x += random.nextInt(3) - 1;
        target.y += random.nextInt(5) - 3;
        target.z += random.nextInt(3) - 1;
        // Both are read first: lit dirt is rare and so predictable, while either alone is not.
        const bool isDirt = level.at(target) == tile::dirt;
        const bool isLit = level.isLit(target);
        if (isDirt && isLit) {
            spread = level.set(target, tile::grass, Author::Tick);
        }
    }
    return spread;
}

/// The slot at or soon after `first` at which the generator now stands, if it stands at the start of one.
std::optional<int> slotOf(Random now, Random batchStart, int first)
{
    constexpr int slotsPerGrassTick = 4;
    for (int slot = first; slot <= first + slotsPerGrassTick; slot += slotsPerGrassTick) {
        if (batchStart.after(PickFilter::slotLeaps[slot]) == now) {
            return slot;
        }
    }
    return std::nullopt;
}

/// Makes up to a batch of picks, and at least one. Returns how many.
std::int64_t pickBatch(Level& level, Random& random, std::int64_t wanted, PickFilter& filter)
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
        const bool createdTicker = pickOne(level, random);
        const auto resume = slotOf(random, start, slot + 1);
        if (createdTicker || !resume) {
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

bool bushSurvives(const Level& level, Cell cell)
{
    const TileId below = level.at(cell + normalOf(Face::Down));
    return level.isLit(cell) && (below == tile::dirt || below == tile::grass);
}

bool pickOne(Level& level, Random& random)
{
    Cell cell;
    for (int axis = 0; axis < 3; ++axis) {
        cell[axis] = random.nextInt(level.size()[axis]);
    }
    const TickRule rule = level.tiles()[level.at(cell)].tick;
    if (rule == TickRule::Bush && !bushSurvives(level, cell)) {
        level.set(cell, tile::air, Author::Tick);
    }
    return rule == TickRule::Grass && tickGrass(level, cell, random);
}

void pickMany(Level& level, Random& random, std::int64_t count)
{
    PickFilter filter(level);
    while (count > 0) {
        count -= pickBatch(level, random, count, filter);
    }
}

} // namespace loam
