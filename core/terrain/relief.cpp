#include "core/terrain/relief.h"

#include "core/base/parallel.h"
#include "core/terrain/random.h"
#include "core/terrain/stages.h"

#include <algorithm>

namespace loam {
namespace {

/// Shorter bands spread better over cores, but each draws its margins again.
constexpr int bandRows = 64;

std::int64_t nthSeed(std::int64_t levelSeed, int position)
{
    return Random(levelSeed).after(Leap::over(2 * position)).nextLong();
}

/// value / divisor + base, as the game divides. A float holds the quotient exactly enough, and vectorises.
struct Scale {
    explicit Scale(const Recipe& recipe)
        : divisor(static_cast<float>(recipe.divisor)), base(recipe.size.y / 3 + recipe.base)
    {
    }

    int whole(int value) const { return static_cast<int>(static_cast<float>(value) / divisor) + base; }
    /// Rounds down to about the same, but keeps the fraction for the stages.
    float fine(int value) const { return static_cast<float>(value) / divisor + static_cast<float>(base); }

    float divisor;
    int base;
};

std::vector<std::int32_t> groundRows(const Recipe& recipe, int firstRow, int rowCount)
{
    auto ground = noiseRows(noiseOf(recipe, Map::HeightA), firstRow, rowCount);
    const auto plateau = noiseRows(noiseOf(recipe, Map::HeightB), firstRow, rowCount);
    const auto selector = noiseRows(noiseOf(recipe, Map::Selector), firstRow, rowCount);
    for (std::size_t at = 0, count = ground.size(); at < count; ++at) {
        const std::int32_t highest = std::max(std::int32_t{ground[at]}, std::int32_t{plateau[at]});
        ground[at] = selector[at] < recipe.threshold ? ground[at] : highest;
    }
    return ground;
}

int flatHeight(const Recipe& recipe)
{
    return recipe.size.y * 2 / 3 + recipe.base;
}

std::vector<std::int16_t> plainSurface(const Recipe& recipe, int firstRow, int rowCount)
{
    std::vector surface(static_cast<std::size_t>(recipe.size.x) * rowCount,
                        static_cast<std::int16_t>(flatHeight(recipe)));
    if (recipe.flat == 0) {
        std::ranges::transform(
            groundRows(recipe, firstRow, rowCount), surface.begin(),
            [scale = Scale(recipe)](int value) { return static_cast<std::int16_t>(scale.whole(value)); });
    }
    return surface;
}

std::vector<std::int16_t> shapedSurface(const Recipe& recipe, int firstRow, int rowCount)
{
    // Erosion looks one row further with each round.
    const int first = std::max(firstRow - recipe.erosion, 0);
    const int end = std::min(firstRow + rowCount + recipe.erosion, recipe.size.z);
    Raster<float> heights(recipe.size.x, end - first, static_cast<float>(flatHeight(recipe)) + 0.5f);
    if (recipe.flat == 0) {
        std::ranges::transform(groundRows(recipe, first, end - first), heights.pixels.begin(),
                               [scale = Scale(recipe)](int value) { return scale.fine(value); });
    }
    shapeHeights(heights, first, recipe);

    std::vector<std::int16_t> surface(static_cast<std::size_t>(recipe.size.x) * rowCount);
    std::ranges::transform(
        std::span(&heights.at(0, firstRow - first), surface.size()), surface.begin(), [](float height) {
            return static_cast<std::int16_t>(static_cast<int>(std::max(height, -1.0f) + 1) - 1);
        });
    return surface;
}

} // namespace

Noise noiseOf(const Recipe& recipe, Map map)
{
    constexpr int period = gameSize.x;
    const Size padded = (recipe.size + period - 1) / period * period;
    const int position = static_cast<int>(map);
    const MapRecipe& settings = recipe.maps[position];
    return {nthSeed(settings.seed != 0 ? settings.seed : recipe.seed, position),
            padded.x,
            padded.z,
            period,
            settings.levels,
            settings.fuzz,
            settings.roughness,
            recipe.size.x};
}

std::int64_t seedOf(const Recipe& recipe, Stage stage)
{
    return nthSeed(recipe.seed, static_cast<int>(stage));
}

Strata relief(const Recipe& recipe, int firstRow, int rowCount)
{
    return strataUnder((shapesHeights(recipe) ? shapedSurface : plainSurface)(recipe, firstRow, rowCount),
                       recipe, firstRow);
}

Strata strataUnder(std::vector<std::int16_t> surface, const Recipe& recipe, int firstRow)
{
    std::vector<std::int16_t> rockTop(surface.size());
    if (recipe.flat != 0) {
        std::ranges::transform(surface, rockTop.begin(),
                               [](int top) { return static_cast<std::int16_t>(top - 1); });
    } else {
        const auto rock =
            noiseRows(noiseOf(recipe, Map::Rock), firstRow, static_cast<int>(surface.size()) / recipe.size.x);
        // Ridges are made of stone, however high they rise above the rock map's reach.
        std::ranges::transform(
            rock, surface, rockTop.begin(),
            [scale = Scale(recipe), depth = recipe.soilDepth, ridges = recipe.ridges](int value, int top) {
                const int stone = scale.whole(value);
                const int lifted = ridges > 0 ? stone + 2 * std::max(top - stone - ridges / 6, 0) : stone;
                return static_cast<std::int16_t>(std::min(lifted, top - depth));
            });
    }
    return {std::move(surface), std::move(rockTop)};
}

void forEachBand(Size size, const std::function<void(int, int)>& work, const Progress& progress)
{
    parallelFor((size.z + bandRows - 1) / bandRows,
                [&](std::size_t band) {
                    const int firstRow = static_cast<int>(band) * bandRows;
                    work(firstRow, std::min(bandRows, size.z - firstRow));
                },
                progress);
}

} // namespace loam
