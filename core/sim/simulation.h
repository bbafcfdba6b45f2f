#pragma once

#include "core/base/shared.h"
#include "core/sim/tile_ticks.h"
#include "core/sim/zombie.h"

namespace loam {

struct SimulationSettings {
    static constexpr int maxDensity = 10'000;

    int density = 100; ///< Random picks, in percent of the game's one for every 400 blocks.
    TickRules rules;
    bool zombiesMove = true;
    bool particles = true;
    Physics physics;

    bool operator==(const SimulationSettings&) const = default;
};

/// All that decides a level's future, besides its blocks. It is a value, and cheap to copy.
struct Simulation {
    /// A pick is due for each this much of volume times density.
    static constexpr int pickCost = 400 * 100;

    SimulationSettings settings;
    std::int64_t tickCount = 0;
    std::int64_t seed = 0; ///< What `random` started from.
    Random random;         ///< Serves all tile ticks.
    int pickRemainder = 0;
    Shared<std::vector<Zombie>> zombies;
    int zombiesSpawned = 0; ///< Numbers and seeds the next one.
    int zombiesFallen = 0;
    std::int64_t picksAhead = 0; ///< Of the coming tick, that have been made already.

    void reseed(std::int64_t newSeed);
    /// One tick of the tiles, then of the zombies.
    TickChanges tick(Level& level);
    /// Divides a long tick, without changing its outcome: makes a millisecond or two of its picks, or does
    /// nothing if no more than that are left for `tick`.
    std::optional<TickChanges> pickAhead(Level& level);
    bool isMidTick() const { return picksAhead > 0; }
    /// Of the coming tick's picks.
    double shareDone(const Level& level) const;

    /// These throw, and add none, if the total would pass maxZombies.
    void addZombie(const Body& body);
    /// Stands zombies on random columns of `area`, avoiding those where they would fall.
    void scatterZombies(const Level& level, int count, std::int64_t placeSeed,
                        const std::optional<CellBox>& area = {});

    bool operator==(const Simulation&) const = default;
};

} // namespace loam
