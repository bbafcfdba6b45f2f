#pragma once

#include "core/base/progress.h"
#include "core/terrain/noise.h"
#include "core/terrain/recipe.h"

namespace loam {

/// One of a recipe's four maps. It covers the level, rounded up to whole 256-wide worlds.
Noise noiseOf(const Recipe& recipe, Map map);
/// Seeds for the further stages follow those of the four maps, in the same sequence.
enum class Stage : std::uint8_t { Ridges = mapCount, Canyons, Island, Caves, Bushes };
std::int64_t seedOf(const Recipe& recipe, Stage stage);

/// The heights of `rowCount` rows of the level. They do not depend on how the level is cut into bands.
Strata relief(const Recipe& recipe, int firstRow, int rowCount);
/// The stone under a surface that is given, as the recipe would lay it.
Strata strataUnder(std::vector<std::int16_t> surface, const Recipe& recipe, int firstRow);

/// Calls `work(firstRow, rowCount)` on all cores for bands that cover the level.
void forEachBand(Size size, const std::function<void(int, int)>& work, const Progress& progress);

} // namespace loam
