#pragma once

#include "core/base/image.h"
#include "core/terrain/recipe.h"
#include "core/world/level.h"

namespace loam {

/// What a recipe gives, at every `stride`th column, without laying any blocks.
struct Survey {
    Recipe recipe;
    int stride = 1;
    std::array<Raster<int>, mapCount> maps; ///< Empty unless asked for.
    Raster<int> surface;
    Raster<int> rockTop;
    /// Of all columns: how many have their surface at each y, and how many are cut off below and above.
    std::vector<std::int64_t> heightCounts;
    std::int64_t belowFloor = 0;
    std::int64_t aboveTop = 0;
};

Survey survey(const Recipe& recipe, int stride, bool withMaps, const Progress& progress = {});

/// A level `stride` times smaller each way, which stands in for a large one while a slider moves.
Level sketchOf(const Survey& survey);

} // namespace loam
