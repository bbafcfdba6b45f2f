#pragma once

#include "core/tiles/tile_table.h"

#include <cstddef>
#include <vector>

namespace loam {

/// As ids, which are a recipe's terms, or as the rows of a level.
template <typename Number>
struct Layering {
    Number top = tile::grass;
    Number soil = tile::dirt;
    Number stone = tile::rock;

    /// Stone up to and including `rockTop`, soil above it, and the top tile at `surface`.
    template <typename Height>
    Number at(Height y, Height surface, Height rockTop) const
    {
        Number id = y == surface ? top : Number{tile::air};
        id = y < surface ? soil : id;
        return y <= rockTop ? stone : id;
    }
};

using StrataTiles = Layering<std::uint8_t>;

/// The heights of a run of columns, in file order.
struct Strata {
    std::vector<std::int16_t> surface;
    std::vector<std::int16_t> rockTop; ///< Never above the surface.
};

/// Writes `height` layers of those columns, `layerStride` bytes apart, from y = 0.
void layStrata(const Strata& strata, StrataTiles tiles, int height, std::uint8_t* blocks,
               std::ptrdiff_t layerStride);

} // namespace loam
