#include "core/terrain/generator.h"

#include "core/terrain/relief.h"
#include "core/terrain/stages.h"

#include <cmath>

namespace loam {
namespace {

constexpr int white = 65'535;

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

/// The generator writes ids, and a table that a file has filled may keep some of them in other rows.
Level levelOf(const Recipe& recipe, Buffer ids, std::shared_ptr<const TileTable> tiles)
{
    BlockPlanes blocks(std::move(ids));
    const StrataTiles strata = recipe.strata();
    const auto isDisplaced = [&](int id) { return tiles->rowOfId(id) != id; };
    if (isDisplaced(strata.top) || isDisplaced(strata.soil) || isDisplaced(strata.stone)) {
        for (int index = 0; const std::uint8_t id : blocks.low()) {
            blocks.setFresh(index++, tiles->rowOfId(id));
        }
    }
    return {recipe.size, std::move(blocks), std::move(tiles)};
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
    return glm::mix(rowAt(low.y), rowAt(high.y), toward.y) / white;
}

} // namespace

Level generate(const Recipe& recipe, const Progress& progress, std::shared_ptr<const TileTable> tiles)
{
    const auto strataOf = [&](int firstRow, int rowCount) { return relief(recipe, firstRow, rowCount); };
    return levelOf(recipe, blocksFrom(recipe, strataOf, progress), std::move(tiles));
}

Level levelFromHeights(const HeightMap& map, HeightRange range, const Recipe& recipe,
                       const Progress& progress, std::shared_ptr<const TileTable> tiles)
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
    return levelOf(recipe, blocksFrom(recipe, strataOf, progress), std::move(tiles));
}

bool isFaint(const HeightMap& map)
{
    const auto [darkest, brightest] = std::ranges::minmax(map.pixels);
    return darkest < brightest && brightest - darkest < white / 16;
}

HeightMap stretched(HeightMap map)
{
    const auto [darkest, brightest] = std::ranges::minmax(map.pixels);
    const std::int64_t span = std::max(brightest - darkest, 1);
    for (std::uint16_t& pixel : map.pixels) {
        pixel = static_cast<std::uint16_t>((std::int64_t{pixel - darkest} * white + span / 2) / span);
    }
    return map;
}

} // namespace loam
