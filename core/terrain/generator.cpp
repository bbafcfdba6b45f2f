#include "core/terrain/generator.h"

#include "core/base/parallel.h"
#include "core/terrain/random.h"
#include "core/terrain/strata.h"

#include <algorithm>

namespace loam {
namespace {

/// Rows generated together. Shorter bands spread better over cores, but each redraws its margins.
constexpr int bandRows = 64;

Strata flatStrata(Size size, int rowCount)
{
    const auto surface = static_cast<std::int16_t>(size.y * 2 / 3);
    const std::size_t columns = static_cast<std::size_t>(size.x) * rowCount;
    return {std::vector(columns, surface), std::vector(columns, static_cast<std::int16_t>(surface - 1))};
}

Strata hillyStrata(const Recipe& recipe, int firstRow, int rowCount)
{
    const auto rowsOf = [&](Map map) { return noiseRows(noiseOf(recipe, map), firstRow, rowCount); };
    const auto a = rowsOf(Map::HeightA);
    const auto b = rowsOf(Map::HeightB);
    const auto selector = rowsOf(Map::Selector);
    const auto rock = rowsOf(Map::Rock);
    const int mapWidth = noiseOf(recipe, Map::HeightA).width;
    const int width = recipe.size.x;
    const int base = recipe.size.y / 3;

    const std::size_t columns = static_cast<std::size_t>(width) * rowCount;
    Strata strata{std::vector<std::int16_t>(columns), std::vector<std::int16_t>(columns)};
    for (int z = 0; z < rowCount; ++z) {
        for (int x = 0; x < width; ++x) {
            const int at = z * mapWidth + x;
            const int ground = a[at];
            const int plateau = std::max(ground, int{b[at]});
            const int surface = (selector[at] < 128 ? ground : plateau) / 8 + base;
            strata.surface[z * width + x] = static_cast<std::int16_t>(surface);
            strata.rockTop[z * width + x] =
                static_cast<std::int16_t>(std::min(rock[at] / 8 + base, surface - 2));
        }
    }
    return strata;
}

Buffer generateBlocks(const Recipe& recipe, const Progress& progress)
{
    const Size size = recipe.size;
    checkSize(size);
    Buffer blocks(volumeOf(size));
    parallelFor((size.z + bandRows - 1) / bandRows,
                [&](std::size_t band) {
                    const int firstRow = static_cast<int>(band) * bandRows;
                    const int rowCount = std::min(bandRows, size.z - firstRow);
                    const Strata strata = recipe.flat != 0 ? flatStrata(size, rowCount)
                                                           : hillyStrata(recipe, firstRow, rowCount);
                    layStrata(strata, size.y, &blocks.bytes()[firstRow * size.x], size.x * size.z);
                },
                progress);
    return blocks;
}

} // namespace

Noise noiseOf(const Recipe& recipe, Map map)
{
    constexpr int period = gameSize.x;
    const Size padded = (recipe.size + period - 1) / period * period;
    const int position = static_cast<int>(map);
    const MapRecipe& settings = recipe.maps[position];
    const std::int64_t seed = Random(recipe.seed).after(Leap::over(2 * position)).nextLong();
    return {seed, padded.x, padded.z, period, settings.levels, settings.fuzz, settings.roughness};
}

Level generate(const Recipe& recipe, const Progress& progress, std::shared_ptr<const TileTable> tiles)
{
    return {recipe.size, generateBlocks(recipe, progress), std::move(tiles)};
}

} // namespace loam
