#pragma once

#include "core/world/chunk_grid.h"

#include <span>

namespace loam {

/// Smooth noise in three dimensions, cut into patches that each take a given share of space.
class Patches {
public:
    /// `scale` is about how wide a patch is, in blocks. Weights are not negative, and one is positive.
    Patches(int scale, int seed, std::span<const int> weights);

    /// For each weight, which of `cells` lie in its patches. `corner` is their chunk's.
    std::vector<ChunkBits> split(const ChunkBits& cells, Cell corner) const;

private:
    int m_scale;
    int m_seed;
    std::vector<float> m_cuts; ///< The noise's value between each two weights.
};

} // namespace loam
