#pragma once

#include <cstdint>
#include <vector>

namespace loam {

/// One map of the game's diamond-square noise. It wraps at its edges.
struct Noise {
    std::int64_t seed = 0;
    int width = 256;     ///< A multiple of `period`.
    int length = 256;    ///< A multiple of `period`.
    int period = 256;    ///< A power of two, up to 4,096: the size of the largest features, and their height.
    int levels = 0;      ///< Coarse points lie `period >> levels` apart, which must be at least 1.
    int fuzz = 16;       ///< How far the coarse points stray from the middle.
    int roughness = 100; ///< The jitter added between them, in percent of the game's; up to 2,000.
    int shownWidth = 0;  ///< If not 0, rows are cut to this length.
};

/// The map's rows from `first`, one after the other. Values centre on 128 and are not clamped.
/// Any band can be computed on its own, so a large map needs neither much memory nor a serial pass.
std::vector<std::int32_t> noiseRows(const Noise& noise, int first, int count);

} // namespace loam
