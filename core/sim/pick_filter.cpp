#include "core/sim/pick_filter.h"

#include "core/world/size.h"

#include <bit>

// Highway compiles this file once for each instruction set, and picks one at run time.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/sim/pick_filter.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace loam::HWY_NAMESPACE {
namespace {

constexpr int batch = PickFilter::batch;
using Column = std::array<std::uint32_t, batch>;

/// Set in a coordinate whose draw is so close to 2^31 that nextInt might reject it.
constexpr std::uint32_t doubtful = 1U << 31;

void drawAxis(const LeapTable<batch>& leaps, std::uint64_t state, PickFilter::Axis axis, Column& out)
{
    if (std::has_single_bit(axis.side)) {
        for (int slot = 0; slot < batch; ++slot) {
            out[slot] = static_cast<std::uint32_t>(leaps[slot](state) >> 33) >> axis.shift;
        }
        return;
    }
    for (int slot = 0; slot < batch; ++slot) {
        const std::uint64_t bits = leaps[slot](state) >> 33;
        const auto quotient = static_cast<std::uint32_t>(bits * axis.multiplier >> std::uint64_t{axis.shift});
        const auto drawn = static_cast<std::uint32_t>(bits);
        out[slot] = (drawn - quotient * axis.side) | ((drawn + maxSide) & doubtful);
    }
}

int filter(std::uint64_t state, const std::array<PickFilter::Axis, 3>& axes, const Level& level,
           std::uint8_t* HWY_RESTRICT slots)
{
    static constexpr std::array leaps{LeapTable<batch>(1, 3), LeapTable<batch>(2, 3), LeapTable<batch>(3, 3)};
    alignas(64) std::array<Column, 3> drawn;
    for (int axis = 0; axis < 3; ++axis) {
        drawAxis(leaps[axis], state, axes[axis], drawn[axis]);
    }
    const auto& [x, y, z] = drawn;
    // Waiting for memory is most of the cost, so picks at heights where nothing ticks all read one such cell.
    const std::pair heights = level.tickingHeights();
    const auto lowest = static_cast<std::uint32_t>(heights.first);
    const auto layers = static_cast<std::uint32_t>(heights.second - heights.first);
    const auto idleCell = static_cast<std::uint32_t>(lowest > 0 ? 0 : level.blocks().size() - 1);
    alignas(64) Column indices;
    alignas(64) std::array<std::uint8_t, batch> inDoubt;
    for (int slot = 0; slot < batch; ++slot) {
        const std::uint32_t index = ((y[slot] * axes[2].side + z[slot]) * axes[0].side + x[slot]) & ~doubtful;
        indices[slot] = y[slot] - lowest < layers ? index : idleCell;
        inDoubt[slot] = static_cast<std::uint8_t>((x[slot] | y[slot] | z[slot]) >> 31);
    }

    // A wide tile whose low byte is that of grass gets a closer look, which does no harm.
    const std::uint8_t* const blocks = level.blocks().data();
    alignas(64) std::array<std::uint8_t, batch> picked;
    for (int slot = 0; slot < batch; ++slot) {
        picked[slot] = blocks[indices[slot]];
    }
    std::array<RowBits, batch / rowLength> ticking{};
    std::array<RowBits, batch / rowLength> doubted{};
    matchRows({picked.data()}, rowLength, level.tiles().ticking(), ticking);
    matchRows({inDoubt.data()}, rowLength, TileSet{1}, doubted);

    int count = 0;
    for (int row = 0; row < batch / rowLength; ++row) {
        forEachBit(ticking[row] | doubted[row],
                   [&](int bit) { slots[count++] = static_cast<std::uint8_t>(row * rowLength + bit); });
    }
    return count;
}

} // namespace
} // namespace loam::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace loam {

HWY_EXPORT(filter);

PickFilter::PickFilter(const Level& level) : m_level(level)
{
    for (int axis = 0; axis < 3; ++axis) {
        const auto side = static_cast<std::uint32_t>(level.size()[axis]);
        const auto bits = static_cast<std::uint32_t>(std::bit_width(side - 1));
        // The rounded-up reciprocal divides every 31-bit number exactly (Granlund and Montgomery).
        const auto reciprocal = static_cast<std::uint32_t>((std::uint64_t{1} << (31 + bits)) / side + 1);
        m_axes[axis] =
            std::has_single_bit(side) ? Axis{side, 1, 31 - bits} : Axis{side, reciprocal, 31 + bits};
    }
}

std::span<const std::uint8_t> PickFilter::slotsOfInterest(Random random)
{
    return std::span(m_slots).first(
        HWY_DYNAMIC_DISPATCH(filter)(random.state(), m_axes, m_level, m_slots.data()));
}

} // namespace loam
#endif
