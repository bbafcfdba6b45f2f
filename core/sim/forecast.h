#pragma once

#include "core/sim/simulation.h"
#include "core/world/cell_set.h"

namespace loam {

/// Every change that tile ticks will ever make to a level that is left alone. Each cell changes once, and
/// none changes the light, so only the order is left to chance.
struct Forecast {
    CellSet dyingGrass;
    CellSet dyingBushes;
    CellSet greeningDirt;

    std::int64_t count() const { return dyingGrass.count() + dyingBushes.count() + greeningDirt.count(); }
};

Forecast forecast(const Level& level, TickRules rules, const Progress& progress = {});

/// Calls `tick` until no grass or bush can change any more. Throws if the density is 0 and some still can.
void tickUntilSettled(const Level& level, const SimulationSettings& settings,
                      const std::function<TickChanges()>& tick, const Progress& progress = {});

} // namespace loam
