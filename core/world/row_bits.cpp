#include "core/world/row_bits.h"

#include <algorithm>
#include <cstring>

// Highway compiles this file once for each instruction set, and picks one at run time.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/world/row_bits.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace loam::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Lanes = hn::CappedTag<TileId, rowLength>;

RowBits toBits(hn::Mask<Lanes> mask)
{
    std::array<std::uint8_t, 8> bytes{};
    hn::StoreMaskBits(Lanes(), mask, bytes.data());
    RowBits bits = 0;
    std::memcpy(&bits, bytes.data(), sizeof bits);
    return bits;
}

void match(const TileId* rows, std::ptrdiff_t stride, const TileSet& set, std::span<RowBits> out)
{
    static constexpr std::array<std::uint8_t, 16> bitOfNibble{1, 2, 4, 8, 16, 32, 64, 128,
                                                              1, 2, 4, 8, 16, 32, 64, 128};
    const Lanes lanes;
    const auto lowIds = hn::LoadDup128(lanes, set.bytes.data());
    const auto highIds = hn::LoadDup128(lanes, &set.bytes[16]);
    const auto bitTable = hn::LoadDup128(lanes, bitOfNibble.data());
    for (RowBits& bits : out) {
        bits = 0;
        for (std::size_t x = 0; x < rowLength; x += hn::Lanes(lanes)) {
            const auto ids = hn::LoadU(lanes, rows + x);
            const auto column = hn::And(ids, hn::Set(lanes, 15));
            const auto byte =
                hn::IfThenElse(hn::TestBit(ids, hn::Set(lanes, 128)), hn::TableLookupBytes(highIds, column),
                               hn::TableLookupBytes(lowIds, column));
            bits |= toBits(hn::TestBit(byte, hn::TableLookupBytes(bitTable, hn::ShiftRight<4>(ids)))) << x;
        }
        rows += stride;
    }
}

void compare(const TileId* a, const TileId* b, std::ptrdiff_t stride, std::span<RowBits> out)
{
    const Lanes lanes;
    for (RowBits& bits : out) {
        bits = 0;
        for (std::size_t x = 0; x < rowLength; x += hn::Lanes(lanes)) {
            bits |= toBits(hn::Ne(hn::LoadU(lanes, a + x), hn::LoadU(lanes, b + x))) << x;
        }
        a += stride;
        b += stride;
    }
}

TileId highest(std::span<const TileId> tiles)
{
    TileId found = 0;
    for (const TileId id : tiles) {
        found = std::max(found, id);
    }
    return found;
}

int count(std::span<const RowBits> rows)
{
    int total = 0;
    for (const RowBits bits : rows) {
        total += std::popcount(bits);
    }
    return total;
}

} // namespace
} // namespace loam::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace loam {

HWY_EXPORT(match);
HWY_EXPORT(compare);
HWY_EXPORT(highest);
HWY_EXPORT(count);

void matchRows(const TileId* rows, std::ptrdiff_t stride, const TileSet& set, std::span<RowBits> out)
{
    HWY_DYNAMIC_DISPATCH(match)(rows, stride, set, out);
}

void compareRows(const TileId* a, const TileId* b, std::ptrdiff_t stride, std::span<RowBits> out)
{
    HWY_DYNAMIC_DISPATCH(compare)(a, b, stride, out);
}

bool containsAny(std::span<const TileId> tiles, const TileSet& set)
{
    std::array<RowBits, 256> rows{};
    while (tiles.size() >= rowLength) {
        const std::span bits = std::span(rows).first(std::min(rows.size(), tiles.size() / rowLength));
        matchRows(tiles.data(), rowLength, set, bits);
        if (countBits(bits) > 0) {
            return true;
        }
        tiles = tiles.subspan(bits.size() * rowLength);
    }
    return std::ranges::any_of(tiles, [&](TileId id) { return set.contains(id); });
}

TileId highestOf(std::span<const TileId> tiles)
{
    return HWY_DYNAMIC_DISPATCH(highest)(tiles);
}

int countBits(std::span<const RowBits> rows)
{
    return HWY_DYNAMIC_DISPATCH(count)(rows);
}

} // namespace loam
#endif
