#pragma once

#include "core/world/tile_array.h"

#include <bit>
#include <cstddef>
#include <span>

namespace loam {

/// One bit for each of 32 cells along x; the lowest bit is the first cell.
using RowBits = std::uint32_t;
inline constexpr int rowLength = 32;

/// The bits from `first` up to, but not including, `end`. Either may lie outside the row.
constexpr RowBits bitRange(int first, int end)
{
    const auto below = [](int bit) {
        if (bit <= 0) {
            return RowBits{0};
        }
        return bit >= rowLength ? ~RowBits{0} : (RowBits{1} << bit) - 1;
    };
    return below(end) & ~below(first);
}

constexpr bool hasBit(RowBits bits, int bit)
{
    return (bits >> bit & 1U) != 0;
}

template <typename Visitor>
void forEachBit(RowBits bits, const Visitor& visit)
{
    for (; bits != 0; bits &= bits - 1) {
        visit(std::countr_zero(bits));
    }
}

/// Visits each run of set bits as (first, length).
template <typename Visitor>
void forEachRun(RowBits bits, const Visitor& visit)
{
    while (bits != 0) {
        const int first = std::countr_zero(bits);
        visit(first, std::countr_one(bits >> first));
        bits &= bits + (RowBits{1} << first);
    }
}

/// For each of `out.size()` rows of 32 tiles, `stride` cells apart: which tiles are in `set`.
void matchRows(TileSpan rows, std::ptrdiff_t stride, const TileSet& set, std::span<RowBits> out);
/// Likewise: where the rows of `a` and `b` differ.
void compareRows(TileSpan a, TileSpan b, std::ptrdiff_t stride, std::span<RowBits> out);
bool containsAny(TileSpan tiles, std::size_t count, const TileSet& set);
std::uint8_t highestOf(std::span<const std::uint8_t> bytes);
int countBits(std::span<const RowBits> rows);

} // namespace loam
