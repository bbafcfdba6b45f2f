#pragma once

#include "core/base/shared.h"
#include "core/sim/zombie.h"

namespace loam {

struct SimulationSettings {
    static constexpr int maxDensity = 10'000;

    int density = 100;     ///< Random picks, in percent of the game's one for every 400 blocks.
    int physicsPreset = 0; ///< A position in physicsPresets.

    const Physics& physics() const { return physicsPresets.at(physicsPreset).physics; }
    bool operator==(const SimulationSettings&) const = default;
};

/// All that decides a level's future, besides its blocks. It is a value, and cheap to copy.
struct Simulation {
    /// A pick is due for each this much of volume times density.
    static constexpr int pickCost = 400 * 100;

    SimulationSettings settings;
    std::int64_t tickCount = 0;
    Random random; ///< Serves all tile ticks.
    int pickRemainder = 0;
    Shared<std::vector<Zombie>> zombies;
    int zombiesSpawned = 0; ///< Numbers and seeds the next one.

    void reseed(std::int64_t seed);
    /// One tick of the tiles, then of the zombies.
    void tick(Level& level);

    /// These throw, and add none, if the total would pass maxZombies.
    void addZombie(const Body& body);
    /// Stands zombies on top of random columns, avoiding empty ones.
    void scatterZombies(const Level& level, int count, std::int64_t seed);

    bool operator==(const Simulation&) const = default;
};

} // namespace loam
