#pragma once

#include "core/terrain/random.h"
#include "core/world/level.h"

namespace loam {

/// Draws one cell and ticks its tile. Returns whether that created a tile which itself ticks.
bool pickOne(Level& level, Random& random);

/// Has exactly the effect of `count` calls of pickOne, on the level and on the generator.
void pickMany(Level& level, Random& random, std::int64_t count);

/// Whether a bush at `cell` would outlive its ticks.
bool bushSurvives(const Level& level, Cell cell);

} // namespace loam
