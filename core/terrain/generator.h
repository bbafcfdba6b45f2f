#pragma once

#include "core/base/image.h"
#include "core/terrain/recipe.h"
#include "core/world/level.h"

namespace loam {

/// The same blocks on any machine and with any number of threads. Throws if the size is past the limits.
Level generate(const Recipe& recipe, const Progress& progress = {},
               std::shared_ptr<const TileTable> tiles = TileTable::standard());

/// The heights that black and white stand for.
struct HeightRange {
    int black;
    int white;

    bool operator==(const HeightRange&) const = default;
};

/// A level whose surface follows `map`, stretched to the recipe's size, with the recipe's strata under it.
Level levelFromHeights(const HeightMap& map, HeightRange range, const Recipe& recipe,
                       const Progress& progress = {},
                       std::shared_ptr<const TileTable> tiles = TileTable::standard());

/// Whether a map's pixels span so little of their range that its relief would all but vanish, as when they
/// are metres in 16 bits.
bool isFaint(const HeightMap& map);
/// With its darkest pixel black, and its brightest white.
HeightMap stretched(HeightMap map);

} // namespace loam
