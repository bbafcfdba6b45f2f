#pragma once

#include "core/world/tile_set.h"

#include <cstddef>
#include <vector>

namespace loam {

/// For a run of columns in file order: rock up to and including `rockTop`, dirt above it, and grass at
/// `surface`.
struct Strata {
    std::vector<std::int16_t> surface;
    std::vector<std::int16_t> rockTop; ///< Below the surface.
};

/// Writes `height` layers of those columns, `layerStride` bytes apart, from y = 0.
void layStrata(const Strata& strata, int height, TileId* blocks, std::ptrdiff_t layerStride);

} // namespace loam
