#pragma once

#include "core/base/geometry.h"

namespace loam {

/// A number from 0 up to `bound` that looks random, but depends only on the cell and the seed. So a pattern
/// is the same in a preview and in the edit, in any order and on any thread.
inline int hashedBelow(int bound, Cell cell, std::int64_t seed)
{
    auto bits =
        static_cast<std::uint64_t>(seed) * 0x9E3779B97F4A7C15 +
        static_cast<std::uint64_t>(cell.x + (std::int64_t{cell.y} << 20) + (std::int64_t{cell.z} << 40));
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9; // SplitMix64's constants.
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
    return static_cast<int>((bits >> 32) * static_cast<std::uint64_t>(bound) >> 32);
}

} // namespace loam
