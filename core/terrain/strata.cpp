#include "core/terrain/strata.h"

#include <algorithm>

// Highway compiles this file once for each instruction set, and picks one at run time.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/terrain/strata.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace loam::HWY_NAMESPACE {
namespace {

void layLayer(const std::int16_t* HWY_RESTRICT surface, const std::int16_t* HWY_RESTRICT rockTop, int count,
              std::int16_t y, StrataTiles tiles, std::uint8_t* HWY_RESTRICT layer)
{
    for (int i = 0; i < count; ++i) {
        layer[i] = tiles.at(y, surface[i], rockTop[i]);
    }
}

void lay(const Strata& strata, StrataTiles tiles, int height, std::uint8_t* blocks,
         std::ptrdiff_t layerStride)
{
    constexpr int batch = 4096; // Columns whose heights stay in the fastest cache.
    const int columns = static_cast<int>(strata.surface.size());
    for (int first = 0; first < columns; first += batch) {
        const int count = std::min(batch, columns - first);
        for (int y = 0; y < height; ++y) {
            layLayer(&strata.surface[first], &strata.rockTop[first], count, static_cast<std::int16_t>(y),
                     tiles, blocks + y * layerStride + first);
        }
    }
}

} // namespace
} // namespace loam::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace loam {

HWY_EXPORT(lay);

void layStrata(const Strata& strata, StrataTiles tiles, int height, std::uint8_t* blocks,
               std::ptrdiff_t layerStride)
{
    HWY_DYNAMIC_DISPATCH(lay)(strata, tiles, height, blocks, layerStride);
}

} // namespace loam
#endif
