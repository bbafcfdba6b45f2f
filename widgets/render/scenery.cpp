#include "widgets/render/scenery.h"

#include "core/world/cell_hash.h"

#include <algorithm>

namespace loam {
namespace {

constexpr int cloudTexels = 256;
constexpr float cloudBlocks = 2048; // After which the pattern repeats.

/// From 0 up to 1.
float chance(Cell cell)
{
    return static_cast<float>(hashedBelow(0x10000, cell, 0)) / 0x10000;
}

/// What the vertices of a plane have in common.
struct Surface {
    int layer;
    Colour tint;
    float shade = 100;
    float blocksPerTexture = 1;
    glm::vec3 textureOrigin{0};
};

Surface surfaceOf(const Tile& tile, bool isLit, glm::vec3 eye)
{
    const int flags = (tile.glows ? Glowing : 0) | (tile.isLowered ? Lowered : 0);
    // Texels are counted from near the eye, where floats are finest.
    return {layerOf(tile.texture(Face::Up)),
            {tile.tint, flags},
            isLit || tile.glows ? 100.0f : -100.0f,
            1,
            glm::floor(eye)};
}

void addFace(std::vector<SpriteVertex>& vertices, const Box& box, Face face, const Surface& surface)
{
    for (const Cell corner : cornersOf(face)) {
        const glm::vec3 place = glm::mix(box.min, box.max, glm::bvec3(corner));
        const glm::vec3 along = (place - surface.textureOrigin) / surface.blocksPerTexture * float{quadUnits};
        vertices.push_back(
            {{place * float{quadUnits}, surface.layer},
             {glm::dot(along, glm::vec3(textureRight(face))), glm::dot(along, glm::vec3(textureDown(face)))},
             {0, 0, 0, surface.shade},
             surface.tint});
    }
}

/// A level plane around the eye, with a hole from 0 up to `hole`. Smaller quads near the eye keep its texture
/// steady.
void addPlane(std::vector<SpriteVertex>& vertices, float y, glm::vec3 eye, float reach, glm::vec3 hole,
              const Surface& surface)
{
    const auto linesAlong = [&](int axis) {
        std::vector lines{0.0f, hole[axis]};
        for (const float share : {-1.0f, -0.1f, 0.1f, 1.0f}) {
            lines.push_back(std::round(eye[axis] + share * reach));
        }
        std::ranges::sort(lines);
        return lines;
    };
    const std::vector xs = linesAlong(0);
    const std::vector zs = linesAlong(2);
    for (std::size_t x = 1; x < xs.size(); ++x) {
        for (std::size_t z = 1; z < zs.size(); ++z) {
            const Box box{{xs[x - 1], y, zs[z - 1]}, {xs[x], y, zs[z]}};
            if (box.min.x < 0 || box.max.x > hole.x || box.min.z < 0 || box.max.z > hole.z) {
                addFace(vertices, box, Face::Up, surface);
            }
        }
    }
}

/// The floor under the level, and the walls from there to the ground at `y`.
void addBasin(std::vector<SpriteVertex>& vertices, float y, glm::vec3 size, const Surface& surface)
{
    addFace(vertices, {glm::vec3(0), {size.x, 0, size.z}}, Face::Up, surface);
    for (const Face side : {Face::West, Face::East, Face::North, Face::South}) {
        Box wall{{0, std::min(y, 0.0f), 0}, {size.x, std::max(y, 0.0f), size.z}};
        wall.min[axisOf(side)] = wall.max[axisOf(side)] = isPositive(side) ? size[axisOf(side)] : 0;
        addFace(vertices, wall, y > 0 ? opposite(side) : side, surface);
    }
}

void addClouds(Scenery& scenery, const Environment& environment, const Viewing& viewing, glm::vec3 eye,
               float reach, glm::vec3 size)
{
    constexpr double blocksPerSecond = 0.6;
    const float y = static_cast<float>(environment.cloudHeight.value_or(
                        Environment::usualCloudHeight(static_cast<int>(size.y)))) +
                    0.1f;
    const auto drift = static_cast<float>(std::fmod(
        viewing.seconds * blocksPerSecond * environment.cloudSpeed / Environment().cloudSpeed, cloudBlocks));
    addPlane(scenery.clouds, y, eye, reach, glm::vec3(0),
             {0, {environment.colour(Environment::Cloud), Glowing}, 100, cloudBlocks, {-drift, 0, 0}});
    scenery.isAboveClouds = eye.y > y;
    if (viewing.isEditing && (scenery.isAboveClouds || y < size.y)) {
        // Where the lines of sight to the level cross them.
        Box crossed{glm::vec3(1e9f), glm::vec3(-1e9f)};
        for (int index = 0; index < 8; ++index) {
            const glm::vec3 corner = cornerOf({glm::vec3(0), size}, index);
            const float share = (corner.y - y) * (eye.y - y) < 0 ? (y - eye.y) / (corner.y - eye.y) : 1;
            crossed = {glm::min(crossed.min, glm::mix(eye, corner, share)),
                       glm::max(crossed.max, glm::mix(eye, corner, share))};
        }
        const glm::vec3 half = glm::max((crossed.max - crossed.min) / 2.0f, 1.0f) * 1.2f;
        scenery.clearing =
            glm::vec4(crossed.centre().x + drift, crossed.centre().z, half.x, half.z) / cloudBlocks;
    }
}

/// Drops or flakes around the eye, wherever the sky is open.
void addWeather(Frame& frame, const Level& level, const Environment& environment, double seconds)
{
    constexpr int radius = 9;
    constexpr int dropsPerColumn = 9;
    constexpr float span = 16; // Each drop falls again from so much higher.
    const bool isSnow = environment.weather == Environment::Snow;
    const glm::vec3 eye = frame.camera.position;
    const glm::vec3 across = frame.camera.angles.right() * (isSnow ? 0.02f : 0.008f);
    const glm::vec3 up = isSnow ? frame.camera.angles.up() * 0.04f : glm::vec3(0, 0.55f, 0);
    const Rgb colour(glm::vec3(isSnow ? Rgb(255) : Rgb(130, 160, 235)) * frame.lighting.sunTint);
    const double fallen =
        seconds * (isSnow ? 1.2 : 9) * environment.weatherSpeed / Environment().weatherSpeed;
    const Cell middle = cellAt(eye) * Cell(1, 0, 1);
    CellBox{middle - Cell(radius, 0, radius), middle + Cell(radius + 1, 1, radius + 1)}.forEachCell(
        [&](Cell column) {
            int floor = level.bounds().contains(column) ? level.size().y : environment.waterLevel.value_or(0);
            while (level.bounds().contains(column) && floor > std::max(static_cast<int>(eye.y - span), 0) &&
                   !level.tileAt({column.x, floor - 1, column.z}).isSeen()) {
                --floor;
            }
            for (int drop = 0; drop < dropsPerColumn; ++drop) {
                const auto random = [&](int which) { return chance(column + Cell(0, drop * 3 + which, 0)); };
                const auto phase = static_cast<float>(glm::fract(random(0) - (fallen + eye.y) / span));
                const glm::vec3 place(static_cast<float>(column.x) + random(1), eye.y + (phase - 0.5f) * span,
                                      static_cast<float>(column.z) + random(2));
                if (const float distance = glm::distance(place, eye);
                    place.y >= static_cast<float>(floor) && distance > 2.5f && distance < radius) {
                    frame.overlay.surfaces.add(
                        {place - across, place + across, place + across + up, place - across + up},
                        {colour, 230 * (1 - distance * distance / (radius * radius))});
                }
            }
        });
}

} // namespace

void addScenery(Frame& frame, const Level& level, const Environment& environment, const Viewing& viewing,
                float distance)
{
    Scenery& scenery = frame.scenery;
    const glm::vec3 eye = frame.camera.position;
    const glm::vec3 size = level.size();
    const float reach =
        3 * distance; // Fog goes by depth, so the sides of a view reach further than its middle.
    scenery.farthest = distance * 1.05f;

    // A slice cuts through what lies around the level too.
    const int waterLevel = environment.waterLevel.value_or(0);
    const auto water = static_cast<float>(std::min(waterLevel, frame.ceiling));
    const auto ground = static_cast<float>(
        std::min(waterLevel + environment.sideOffset, frame.ceiling - (environment.sideOffset < 0 ? 1 : 0)));
    scenery.nearest = std::min(std::abs(eye.y - water), std::abs(eye.y - ground)) / 3;
    const TileTable& tiles = level.tiles();
    const Tile& ocean = tiles[tiles.rowOfId(environment.oceanBlock)];
    const bool isOpaque = ocean.draw == DrawClass::Opaque;
    if (ocean.isSeen()) {
        addPlane(isOpaque && eye.y > water ? scenery.ground : scenery.ocean, water, eye, reach, size,
                 surfaceOf(ocean, true, eye));
    }
    if (const Tile& sides = tiles[tiles.rowOfId(environment.sideBlock)]; sides.isSeen()) {
        if (!isOpaque || ground != water) {
            addPlane(scenery.ground, ground, eye, reach, size, surfaceOf(sides, false, eye));
        }
        addBasin(scenery.ground, ground, size, surfaceOf(sides, false, eye));
        scenery.groundHasHoles = sides.draw != DrawClass::Opaque;
    }

    const float top = std::max(size.y + 2, static_cast<float>(environment.cloudHeight.value_or(0))) + 6;
    const float skyHeight =
        std::max({top, eye.y + top - size.y, viewing.hasPlayersFog ? 0 : eye.y + distance / 40});
    addPlane(scenery.sky, skyHeight, eye, reach, glm::vec3(0),
             {layerOf(cellOf(Swatch::Plain)), {environment.colour(Environment::Sky), Glowing}});
    addClouds(scenery, environment, viewing, eye, reach, size);
    if (environment.weather != Environment::Sunny) {
        addWeather(frame, level, environment, viewing.seconds);
    }
}

Image cloudImage()
{
    Image image(cloudTexels, cloudTexels);
    for (int y = 0; y < cloudTexels; ++y) {
        for (int x = 0; x < cloudTexels; ++x) {
            float density = 0;
            for (const auto& [side, weight] :
                 {std::pair(16, 0.3f), std::pair(8, 0.35f), std::pair(4, 0.25f), std::pair(2, 0.1f)}) {
                const glm::vec2 within = glm::vec2(x % side, y % side) / static_cast<float>(side);
                const auto at = [&, wrap = cloudTexels / side, step = side](int right, int down) {
                    return chance({(x / step + right) % wrap, step, (y / step + down) % wrap});
                };
                density += weight * glm::mix(glm::mix(at(0, 0), at(1, 0), within.x),
                                             glm::mix(at(0, 1), at(1, 1), within.x), within.y);
            }
            image.at(x, y) = Colour(255, 255, 255, density > 0.57f ? 255 : 0);
        }
    }
    return image;
}

} // namespace loam
