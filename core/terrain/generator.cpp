#include "core/terrain/generator.h"

#include "core/terrain/relief.h"
#include "core/terrain/stages.h"

#include <cmath>

namespace loam {
namespace {

Buffer blocksFrom(const Recipe& recipe, const std::function<Strata(int, int)>& strataOf,
                  const Progress& progress)
{
    const Size size = recipe.size;
    checkSize(size);
    Buffer blocks(volumeOf(size));
    forEachBand(
        size,
        [&](int firstRow, int rowCount) {
            const Strata strata = strataOf(firstRow, rowCount);
            layStrata(strata, recipe.strata(), size.y, &blocks.bytes()[firstRow * size.x], size.x * size.z);
            const CellBox band{{0, 0, firstRow}, {size.x, size.y, firstRow + rowCount}};
            if (recipe.caves > 0) {
                carveCaves(blocks.bytes(), band, recipe);
            }
            if (recipe.bushes > 0) {
                plantBushes(blocks.bytes(), band, strata, recipe);
            }
        },
        progress);
    return blocks;
}

/// From 0 to 1, between the pixels around a column's centre.
double brightnessAt(const HeightMap& map, Size size, int x, int z)
{
    const glm::dvec2 last(map.width - 1, map.height - 1);
    const glm::dvec2 place = glm::clamp(
        (glm::dvec2(x, z) + 0.5) * (last + 1.0) / glm::dvec2(size.x, size.z) - 0.5, glm::dvec2(0), last);
    const glm::ivec2 low(place);
    const glm::ivec2 high = glm::min(low + 1, glm::ivec2(last));
    const glm::dvec2 toward = place - glm::dvec2(low);
    const auto rowAt = [&](int y) { return glm::mix<double>(map.at(low.x, y), map.at(high.x, y), toward.x); };
    return glm::mix(rowAt(low.y), rowAt(high.y), toward.y) / 65'535;
}

} // namespace

Level generate(const Recipe& recipe, const Progress& progress, std::shared_ptr<const TileTable> tiles)
{
    const auto strataOf = [&](int firstRow, int rowCount) { return relief(recipe, firstRow, rowCount); };
    return {recipe.size, blocksFrom(recipe, strataOf, progress), std::move(tiles)};
}

Level levelFromHeights(const HeightMap& map, HeightRange range, const Recipe& recipe,
                       const Progress& progress)
{
    const auto strataOf = [&](int firstRow, int rowCount) {
        std::vector<std::int16_t> surface;
        CellBox{{0, 0, firstRow}, {recipe.size.x, 1, firstRow + rowCount}}.forEachCell([&](Cell column) {
            const double brightness = brightnessAt(map, recipe.size, column.x, column.z);
            surface.push_back(static_cast<std::int16_t>(
                range.black + std::lround(brightness * (range.white - range.black))));
        });
        return strataUnder(std::move(surface), recipe, firstRow);
    };
    return {recipe.size, blocksFrom(recipe, strataOf, progress)};
}

} // namespace loam
