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
using Lanes = hn::CappedTag<std::uint8_t, rowLength>;

RowBits toBits(hn::Mask<Lanes> mask)
{
    std::array<std::uint8_t, 8> bytes{};
    hn::StoreMaskBits(Lanes(), mask, bytes.data());
    RowBits bits = 0;
    std::memcpy(&bits, bytes.data(), sizeof bits);
    return bits;
}

void match(const std::uint8_t* rows, std::ptrdiff_t stride, const TileSet::Page& set, std::span<RowBits> out)
{
    static constexpr std::array<std::uint8_t, 16> bitOfNibble{1, 2, 4, 8, 16, 32, 64, 128,
                                                              1, 2, 4, 8, 16, 32, 64, 128};
    const Lanes lanes;
    const auto lowIds = hn::LoadDup128(lanes, set.data());
    const auto highIds = hn::LoadDup128(lanes, &set[16]);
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

void compare(const std::uint8_t* a, const std::uint8_t* b, std::ptrdiff_t stride, std::span<RowBits> out)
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

std::uint8_t highest(std::span<const std::uint8_t> bytes)
{
    std::uint8_t found = 0;
    for (const std::uint8_t byte : bytes) {
        found = std::max(found, byte);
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

namespace {

/// Visits (row, bits) for the rows in which two planes differ. Null stands for a plane of zeros.
template <typename Visitor>
void forEachDifference(const std::uint8_t* a, const std::uint8_t* b, std::ptrdiff_t stride,
                       std::ptrdiff_t rowCount, const Visitor& visit)
{
    static const TileSet::Page nonZero = (~TileSet{0}).narrowPage();
    std::array<RowBits, 256> batch;
    for (std::ptrdiff_t first = 0; first < rowCount; first += std::ssize(batch)) {
        const std::span bits = std::span(batch).first(std::min(std::ssize(batch), rowCount - first));
        if (a != nullptr && b != nullptr) {
            HWY_DYNAMIC_DISPATCH(compare)(a + first * stride, b + first * stride, stride, bits);
        } else {
            HWY_DYNAMIC_DISPATCH(match)((a != nullptr ? a : b) + first * stride, stride, nonZero, bits);
        }
        for (std::ptrdiff_t row = 0; row < std::ssize(bits); ++row) {
            if (bits[row] != 0) {
                visit(first + row, bits[row]);
            }
        }
    }
}

} // namespace

void matchRows(TileSpan rows, std::ptrdiff_t stride, const TileSet& set, std::span<RowBits> out)
{
    HWY_DYNAMIC_DISPATCH(match)(rows.low, stride, set.narrowPage(), out);
    if (rows.high == nullptr) {
        return;
    }
    forEachDifference(rows.high, nullptr, stride, std::ssize(out), [&](std::ptrdiff_t row, RowBits wide) {
        RowBits members = set.contains(narrowTiles) && set.treatsWideAlike() ? wide : 0;
        forEachBit(set.treatsWideAlike() ? 0 : wide, [&](int bit) {
            members |= static_cast<RowBits>(set.contains(rows[row * stride + bit])) << bit;
        });
        out[row] = (out[row] & ~wide) | members;
    });
}

void compareRows(TileSpan a, TileSpan b, std::ptrdiff_t stride, std::span<RowBits> out)
{
    HWY_DYNAMIC_DISPATCH(compare)(a.low, b.low, stride, out);
    if (a.high != nullptr || b.high != nullptr) {
        forEachDifference(a.high, b.high, stride, std::ssize(out),
                          [&](std::ptrdiff_t row, RowBits bits) { out[row] |= bits; });
    }
}

bool containsAny(TileSpan tiles, std::size_t count, const TileSet& set)
{
    std::array<RowBits, 256> rows{};
    while (count >= rowLength) {
        const std::span bits = std::span(rows).first(std::min(rows.size(), count / rowLength));
        matchRows(tiles, rowLength, set, bits);
        if (countBits(bits) > 0) {
            return true;
        }
        tiles = tiles + std::ssize(bits) * rowLength;
        count -= bits.size() * rowLength;
    }
    while (count > 0 && !set.contains(tiles[static_cast<std::ptrdiff_t>(count) - 1])) {
        --count;
    }
    return count > 0;
}

std::uint8_t highestOf(std::span<const std::uint8_t> bytes)
{
    return HWY_DYNAMIC_DISPATCH(highest)(bytes);
}

int countBits(std::span<const RowBits> rows)
{
    return HWY_DYNAMIC_DISPATCH(count)(rows);
}

} // namespace loam
#endif
