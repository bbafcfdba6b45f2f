#pragma once

#include "core/world/tiles.h"

#include <cstddef>
#include <vector>

namespace loam {

struct StrataTiles {
    TileId top = tile::grass;
    TileId soil = tile::dirt;
    TileId stone = tile::rock;

    /// Stone up to and including `rockTop`, soil above it, and the top tile at `surface`.
    template <typename Height>
    TileId at(Height y, Height surface, Height rockTop) const
    {
        TileId id = y == surface ? top : tile::air;
        id = y < surface ? soil : id;
        return y <= rockTop ? stone : id;
    }
};

/// The heights of a run of columns, in file order.
struct Strata {
    std::vector<std::int16_t> surface;
    std::vector<std::int16_t> rockTop; ///< Never above the surface.
};

/// Writes `height` layers of those columns, `layerStride` bytes apart, from y = 0.
void layStrata(const Strata& strata, StrataTiles tiles, int height, TileId* blocks,
               std::ptrdiff_t layerStride);

} // namespace loam
