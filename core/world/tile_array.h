#pragma once

#include "core/tiles/tile_set.h"

#include <algorithm>
#include <cstddef>

/// Cells are kept as two planes of bytes. Where all their tiles are below 256, there is no second plane, so a
/// level of few tiles pays nothing for the many that another may have.
namespace loam {

/// Cells that lie one after another.
struct TileSpan {
    const std::uint8_t* low = nullptr;
    const std::uint8_t* high = nullptr; ///< Null if it would be all zeros.

    TileId operator[](std::ptrdiff_t index) const
    {
        return high == nullptr ? low[index] : static_cast<TileId>(low[index] | high[index] << 8);
    }

    TileSpan operator+(std::ptrdiff_t offset) const
    {
        return {low + offset, high == nullptr ? nullptr : high + offset};
    }
};

template <typename LowBytes>
struct TileArray {
    LowBytes low;
    std::vector<std::uint8_t> high; ///< Empty, or as long as `low`.

    TileSpan span() const { return {low.data(), isWide() ? high.data() : nullptr}; }
    TileId operator[](std::ptrdiff_t index) const { return span()[index]; }
    bool isWide() const { return !high.empty(); }
    void widen() { high.resize(low.size()); }

    void set(int index, TileId tile) { fill(index, 1, tile); }

    void fill(int first, int count, TileId tile)
    {
        std::fill_n(low.data() + first, count, static_cast<std::uint8_t>(tile));
        if (tile >= narrowTiles || isWide()) {
            widen();
            std::fill_n(high.data() + first, count, static_cast<std::uint8_t>(tile >> 8));
        }
    }

    void copy(int first, int count, TileSpan from)
    {
        std::copy_n(from.low, count, low.data() + first);
        if (from.high != nullptr) {
            widen();
            std::copy_n(from.high, count, high.data() + first);
        } else if (isWide()) {
            std::fill_n(high.data() + first, count, 0);
        }
    }
};

using TileVector = TileArray<std::vector<std::uint8_t>>;

} // namespace loam
