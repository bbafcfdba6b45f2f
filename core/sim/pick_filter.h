#pragma once

#include "core/terrain/random.h"
#include "core/world/level.h"

namespace loam {

/// Most random picks land on a tile that does nothing. This looks ahead at a batch of them with vector
/// code, assuming three steps of the generator each, and says which ones need a real look.
class PickFilter {
public:
    static constexpr int batch = 256;
    /// The leap to the start of each slot. It reaches past the batch, for the draws of its last pick.
    static constexpr LeapTable<batch + 8> slotLeaps{0, 3};

    explicit PickFilter(const Level& level);

    /// In order, the slots whose pick lands on a tile that ticks, or might have a draw rejected.
    /// Valid until the next call.
    std::span<const std::uint8_t> slotsOfInterest(Random random);

    /// nextInt(side) as a multiply and a shift, which give the value for a power of two and else the
    /// quotient.
    struct Axis {
        std::uint32_t side;
        std::uint32_t multiplier;
        std::uint32_t shift;
    };

private:
    const Level& m_level;
    std::array<Axis, 3> m_axes{};
    std::array<std::uint8_t, batch> m_slots{};
};

} // namespace loam
