#pragma once

#include "core/terrain/random.h"
#include "core/world/level.h"

namespace loam {

/// Which rules are in force. A tile whose rule is not does nothing, and draws nothing.
struct TickRules {
    bool grass = true;
    bool bushes = true;

    TickRule of(const Tile& tile) const
    {
        const bool isInForce = tile.tick == TickRule::Grass ? grass : bushes;
        return isInForce ? tile.tick : TickRule::None;
    }

    bool operator==(const TickRules&) const = default;
};

struct TickChanges {
    std::int64_t grassDied = 0;
    std::int64_t grassGrew = 0;
    std::int64_t bushesDied = 0;

    std::int64_t total() const { return grassDied + grassGrew + bushesDied; }

    void operator+=(const TickChanges& more)
    {
        grassDied += more.grassDied;
        grassGrew += more.grassGrew;
        bushesDied += more.bushesDied;
    }
};

/// Draws one cell and ticks its tile.
TickChanges pickOne(Level& level, Random& generator, TickRules rules = {});

/// Has exactly the effect of `count` calls of pickOne, on the level and on the generator.
TickChanges pickMany(Level& level, Random& random, std::int64_t count, TickRules rules = {});

/// Whether `tile`, at `cell`, would outlive its ticks.
bool survives(const Level& level, Cell cell, TileId tile);

/// The offsets to which lit grass can spread.
inline constexpr CellBox grassReach{{-1, -3, -1}, {2, 2, 2}};

} // namespace loam
