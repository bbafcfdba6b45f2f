#include "core/terrain/survey.h"

#include "core/terrain/relief.h"

#include <algorithm>
#include <mutex>

namespace loam {

Survey survey(const Recipe& recipe, int stride, bool withMaps, const Progress& progress)
{
    const Size size = recipe.size;
    const Size sampled = (size + stride - 1) / stride;
    const Raster<int> blank(sampled.x, sampled.z);
    Survey result{.recipe = recipe, .stride = stride, .surface = blank, .rockTop = blank};
    std::vector<std::int64_t> counts(size.y + 2);
    std::mutex countsMutex;
    result.maps.fill(withMaps ? blank : Raster<int>());

    forEachBand(
        size,
        [&](int firstRow, int rowCount) {
            const auto sample = [&](const auto& rows, Raster<int>& into) {
                for (int y = (firstRow + stride - 1) / stride; y * stride < firstRow + rowCount; ++y) {
                    for (int x = 0; x < into.width; ++x) {
                        into.at(x, y) = rows[(y * stride - firstRow) * size.x + x * stride];
                    }
                }
            };
            const Strata strata = relief(recipe, firstRow, rowCount);
            sample(strata.surface, result.surface);
            sample(strata.rockTop, result.rockTop);
            for (int map = 0; withMaps && map < mapCount; ++map) {
                sample(noiseRows(noiseOf(recipe, static_cast<Map>(map)), firstRow, rowCount),
                       result.maps[map]);
            }
            const std::scoped_lock lock(countsMutex);
            for (const int height : strata.surface) {
                ++counts[std::clamp(height, -1, size.y) + 1];
            }
        },
        progress);
    result.belowFloor = counts.front();
    result.aboveTop = counts.back();
    result.heightCounts.assign(counts.begin() + 1, counts.end() - 1);
    return result;
}

Level sketchOf(const Survey& survey)
{
    const Size size = (survey.recipe.size + survey.stride - 1) / survey.stride;
    const auto shrunk = [&](const Raster<int>& heights) {
        std::vector<std::int16_t> result(heights.pixels.size());
        std::ranges::transform(heights.pixels, result.begin(), [&](int y) {
            return static_cast<std::int16_t>(y < 0 ? -1 : y / survey.stride);
        });
        return result;
    };
    Strata strata{shrunk(survey.surface), shrunk(survey.rockTop)};
    for (std::size_t at = 0; at < strata.surface.size(); ++at) {
        // Thin soil must not vanish, or the land would turn to stone.
        if (survey.rockTop.pixels[at] < survey.surface.pixels[at] &&
            strata.rockTop[at] == strata.surface[at]) {
            --strata.rockTop[at];
        }
    }
    Buffer blocks(volumeOf(size));
    layStrata(strata, survey.recipe.strata(), size.y, blocks.bytes().data(), size.x * size.z);
    return {size, std::move(blocks)};
}

} // namespace loam
