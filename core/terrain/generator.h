#pragma once

#include "core/terrain/noise.h"
#include "core/terrain/recipe.h"
#include "core/world/level.h"

namespace loam {

/// One of a recipe's four maps. It covers the level, rounded up to whole 256-wide worlds.
Noise noiseOf(const Recipe& recipe, Map map);

/// The same blocks on any machine and with any number of threads. Throws if the size is past the limits.
Level generate(const Recipe& recipe, const Progress& progress = {},
               std::shared_ptr<const TileTable> tiles = TileTable::standard());

} // namespace loam
