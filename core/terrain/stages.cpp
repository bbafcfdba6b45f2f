#include "core/terrain/stages.h"

#include "core/terrain/random.h"
#include "core/terrain/relief.h"
#include "core/world/cell_hash.h"

#include <glm/geometric.hpp>

#include <algorithm>

namespace loam {
namespace {

/// From about -1 to 1, with features `256 >> levels` blocks apart.
std::vector<float> field(const Recipe& recipe, Stage stage, int levels, int roughness, int firstRow,
                         int rowCount)
{
    constexpr int gain = 4; // The noise's own steps would show in a tall mountain.
    Noise noise = noiseOf(recipe, Map::HeightA);
    noise.seed = seedOf(recipe, stage);
    noise.levels = levels;
    noise.fuzz = 512 * gain;
    noise.roughness = roughness * gain;
    const auto values = noiseRows(noise, firstRow, rowCount);
    std::vector<float> result(values.size());
    std::ranges::transform(values, result.begin(),
                           [](int value) { return static_cast<float>(value - 128) / (128 * gain); });
    return result;
}

void addRidges(Raster<float>& heights, int firstRow, const Recipe& recipe)
{
    const auto ranges = field(recipe, Stage::Ridges, 2, 70, firstRow, heights.height);
    const auto peaks = field(recipe, Stage::Ridges, 3, 50, firstRow, heights.height);
    for (std::size_t at = 0; at < ranges.size(); ++at) {
        const float crest = std::max(1 - std::abs(ranges[at]) * 1.7f, 0.0f);
        const float summit = 0.68f + 0.32f * std::clamp(peaks[at] * 1.5f, -1.0f, 1.0f);
        heights.pixels[at] += static_cast<float>(recipe.ridges) * crest * std::sqrt(crest) * summit;
    }
}

void cutCanyons(Raster<float>& heights, int firstRow, const Recipe& recipe)
{
    const auto courses = field(recipe, Stage::Canyons, 2, 55, firstRow, heights.height);
    for (std::size_t at = 0; at < courses.size(); ++at) {
        heights.pixels[at] -=
            static_cast<float>(recipe.canyons) * (1 - glm::smoothstep(0.03f, 0.15f, std::abs(courses[at])));
    }
}

void sinkEdges(Raster<float>& heights, int firstRow, const Recipe& recipe)
{
    constexpr float seaBed = -3;
    const auto bays = field(recipe, Stage::Island, 3, 60, firstRow, heights.height);
    const glm::vec2 half = glm::vec2(recipe.size.x, recipe.size.z) / 2.0f;
    const float shore = static_cast<float>(recipe.island) / 100;
    for (int z = 0; z < heights.height; ++z) {
        for (int x = 0; x < heights.width; ++x) {
            const glm::vec2 place = (glm::vec2(x, firstRow + z) + 0.5f) / half - 1.0f;
            const glm::vec2 squares = place * place;
            const float inland = 1 - std::sqrt(std::sqrt(glm::dot(squares, squares)));
            const float wander = 1 + 0.5f * std::clamp(bays[z * heights.width + x], -1.0f, 1.0f);
            float& height = heights.at(x, z);
            height =
                std::min(height, glm::mix(seaBed, height, glm::smoothstep(0.0f, shore, inland * wander)));
        }
    }
}

void cutTerraces(Raster<float>& heights, int step)
{
    const auto size = static_cast<float>(step);
    for (float& height : heights.pixels) {
        const float tread = std::floor(height / size);
        const float within = height / size - tread;
        // A little of the slope is left, as scree under each cliff.
        height = (tread + 0.12f * within * within + 0.88f * glm::smoothstep(0.85f, 1.0f, within)) * size;
    }
}

float slide(float from, float to)
{
    constexpr float talus = 0.3f;
    return 0.2f * (from - to - std::clamp(from - to, -talus, talus));
}

/// Thermal erosion: what is steeper than loose ground can stand slides to its neighbours.
void erode(Raster<float>& heights, int rounds)
{
    const int width = heights.width;
    std::vector<float> padded(width + 2);
    Raster<float> next = heights;
    for (int round = 0; round < rounds; ++round) {
        for (int z = 0; z < heights.height; ++z) {
            std::copy_n(&heights.at(0, z), width, &padded[1]);
            padded.front() = padded[1];
            padded.back() = padded[width];
            const float* const north = &heights.at(0, std::max(z - 1, 0));
            const float* const south = &heights.at(0, std::min(z + 1, heights.height - 1));
            float* const out = &next.at(0, z);
            for (int x = 0; x < width; ++x) {
                const float here = padded[x + 1];
                out[x] = here + slide(padded[x], here) + slide(padded[x + 2], here) + slide(north[x], here) +
                         slide(south[x], here);
            }
        }
        std::swap(heights, next);
    }
}

constexpr int caveRegion = 32;
constexpr int caveSteps = 56;
constexpr float caveStride = 1.5f;
constexpr int caveReach = 88; // All its steps, and its radius.

void carveTunnel(std::span<std::uint8_t> blocks, const CellBox& band, Size size, Cell region, Random random)
{
    const auto signedDraw = [&] { return static_cast<float>(random.nextInt(256) - 128) / 128; };
    const auto vector = [&] {
        const float x = signedDraw();
        const float y = signedDraw();
        return glm::vec3(x, y, signedDraw());
    };
    const auto depths = static_cast<float>(std::min(size.y / 3 + 16, size.y));
    glm::vec3 place =
        glm::vec3(region) + (vector() + 1.0f) / 2.0f * glm::vec3(caveRegion, depths, caveRegion);
    glm::vec3 way = vector();
    float radius = 2;
    for (int step = 0; step < caveSteps; ++step) {
        way = (way + vector() * 0.45f) * glm::vec3(1, 0.8f, 1);
        way /= std::max(glm::length(way), 0.01f);
        place += way * caveStride;
        radius = std::clamp(radius + signedDraw() * 0.35f, 1.5f, 3.2f);
        CellBox::touching(Box{place, place}.grown(radius)).clipped(band).forEachCell([&](Cell cell) {
            const glm::vec3 offset = centreOf(cell) - place;
            if (cell.y > 0 && glm::dot(offset, offset) < radius * radius) {
                blocks[CellBox{Cell(0), size}.indexOf(cell)] = tile::air;
            }
        });
    }
}

} // namespace

bool shapesHeights(const Recipe& recipe)
{
    return recipe.ridges > 0 || recipe.canyons > 0 || recipe.island > 0 || recipe.terraces > 0 ||
           recipe.erosion > 0;
}

void shapeHeights(Raster<float>& heights, int firstRow, const Recipe& recipe)
{
    if (recipe.ridges > 0) {
        addRidges(heights, firstRow, recipe);
    }
    if (recipe.canyons > 0) {
        cutCanyons(heights, firstRow, recipe);
    }
    if (recipe.island > 0) {
        sinkEdges(heights, firstRow, recipe);
    }
    if (recipe.terraces > 0) {
        cutTerraces(heights, recipe.terraces);
    }
    erode(heights, recipe.erosion);
}

void carveCaves(std::span<std::uint8_t> blocks, const CellBox& band, const Recipe& recipe)
{
    // Each region starts its own tunnels, and every band that they might reach follows them from the start.
    constexpr int tunnelsPerRegion = 3;
    const std::int64_t seed = seedOf(recipe, Stage::Caves);
    const CellBox near = band.grown(caveReach).clipped({Cell(0), recipe.size});
    const CellBox regions{
        {0, 0, near.min.z / caveRegion},
        {(near.max.x - 1) / caveRegion + 1, tunnelsPerRegion, (near.max.z - 1) / caveRegion + 1}};
    regions.forEachCell([&](Cell tunnel) {
        if (hashedBelow(100, tunnel, seed) < recipe.caves) {
            carveTunnel(blocks, band, recipe.size, tunnel * Cell(caveRegion, 0, caveRegion),
                        Random(hashedBelow(1 << 30, tunnel, ~seed)));
        }
    });
}

void plantBushes(std::span<std::uint8_t> blocks, const CellBox& band, const Strata& strata,
                 const Recipe& recipe)
{
    const CellBox level{Cell(0), recipe.size};
    const std::int64_t seed = seedOf(recipe, Stage::Bushes);
    const CellBox columns{band.min, {band.max.x, 1, band.max.z}};
    columns.forEachCell([&](Cell column) {
        const Cell ground(column.x, strata.surface[columns.indexOf(column)], column.z);
        const Cell above = ground + normalOf(Face::Up);
        if (hashedBelow(100, column, seed) < recipe.bushes && level.contains(ground) &&
            level.contains(above)) {
            const std::uint8_t soil = blocks[level.indexOf(ground)];
            blocks[level.indexOf(above)] = soil == tile::grass || soil == tile::dirt
                                               ? std::uint8_t{tile::bush}
                                               : std::uint8_t{tile::air};
        }
    });
}

} // namespace loam
