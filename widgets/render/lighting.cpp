#include "widgets/render/lighting.h"

#include "widgets/render/scenery.h"

#include <algorithm>
#include <numbers>

namespace loam {
namespace {

constexpr float playersViewDistance = 512; // ClassiCube's default.

glm::vec3 toUnit(Rgb colour)
{
    return glm::vec3(colour) / 255.0f;
}

void setFog(Lighting& light, glm::vec3 colour, float density)
{
    light.sky = colour;
    light.litFog = light.shadowFog = {colour, density};
    light.fogCurve = {1, 0, 0};
}

Lighting lightOf2009(const Environment& environment, Size level, bool isEditing)
{
    Lighting light;
    const auto take = [&](Environment::Colour which, auto& colour) {
        if (const auto& own = environment.colours.at(which)) {
            for (int channel = 0; channel < 3; ++channel) {
                colour[channel] = toUnit(*own)[channel];
            }
        }
    };
    take(Environment::Sky, light.sky);
    take(Environment::Fog, light.litFog);
    take(Environment::Shadow, light.shadowTint);
    take(Environment::Sun, light.sunTint);
    if (isEditing) {
        light.litFog.a = 0.07f / static_cast<float>(std::max({level.x, level.y, level.z, gameSize.x}));
        light.shadowFog = light.litFog;
    }
    return light;
}

/// ClassiCube's, with a fog that thickens from `start` to `end`.
Lighting classicLight(const Environment& environment, float start, float end, bool isExponential)
{
    Lighting light{.sunTint = toUnit(environment.colour(Environment::Sun)),
                   .shadowTint = toUnit(environment.colour(Environment::Shadow)),
                   .undersideShade = 0.5f};
    // The further one sees, the more of the sky is in the haze.
    const float share =
        std::clamp(0.0485f * std::log2(std::min(end, playersViewDistance)) - 0.13f, 0.0f, 1.0f);
    const glm::vec3 haze = glm::mix(toUnit(environment.colour(Environment::Fog)),
                                    toUnit(environment.colour(Environment::Sky)), share);
    if (isExponential) {
        setFog(light, haze, std::log(100.0f) / (0.99f * end));
    } else {
        setFog(light, haze, std::numbers::ln2_v<float> / (end - start));
        light.fogCurve = {0, 1, start / (end - start)};
    }
    return light;
}

float pixelsPerBlockOf(const Frame& frame, const Level& level)
{
    return static_cast<float>(frame.size.y) / frame.pixelRatio /
           frame.camera.viewHeightAt(level.bounds().box().centre());
}

/// From 0, where the sides of blocks show, to 1 for a view from straight above.
float steepnessOf(const Camera& camera)
{
    return glm::smoothstep(0.8f, 0.97f, -camera.angles.forward().y);
}

/// Lights the land from the north-west, as a map does. Nearer by, creases show it.
void addSlopes(Frame& frame, const Level& level)
{
    constexpr int mostSamples = 512;
    const float strength =
        steepnessOf(frame.camera) * (1 - glm::smoothstep(6.0f, 14.0f, pixelsPerBlockOf(frame, level)));
    if (strength == 0) {
        return;
    }
    const Size size = level.size();
    const int stride = frame.slopeStride = (std::max(size.x, size.z) + mostSamples - 1) / mostSamples;
    const auto heightAt = [&](int x, int z) {
        return std::min(
            level.lightDepth(std::clamp(x * stride, 0, size.x - 1), std::clamp(z * stride, 0, size.z - 1)),
            frame.ceiling - 1);
    };
    frame.slopes = {(size.x + stride - 1) / stride, (size.z + stride - 1) / stride};
    for (int z = 0; z < frame.slopes.height; ++z) {
        for (int x = 0; x < frame.slopes.width; ++x) {
            const float rise = static_cast<float>(heightAt(x + 1, z) + heightAt(x, z + 1) -
                                                  heightAt(x - 1, z) - heightAt(x, z - 1)) /
                               static_cast<float>(stride);
            frame.slopes.at(x, z) =
                static_cast<std::uint8_t>(128 + strength * 70 * rise / (std::abs(rise) + 4));
        }
    }
}

/// Brighter with height, where blocks are too small or seen too steeply for their sides to show the land.
glm::vec3 reliefOf(const Frame& frame, const Level& level)
{
    constexpr int samples = 32;
    constexpr float fullStrength = 0.22f;
    std::vector<int> heights;
    CellBox{Cell(0), {samples, 1, samples}}.forEachCell([&](Cell sample) {
        const Cell column = (sample * 2 + 1) * level.size() / (samples * 2);
        if (const int depth = level.lightDepth(column.x, column.z); depth > 0) {
            heights.push_back(std::min(depth + 1, frame.ceiling));
        }
    });
    if (heights.empty()) {
        return {};
    }
    std::ranges::sort(heights);
    const auto at = [&](std::size_t percent) {
        return static_cast<float>(heights[heights.size() * percent / 100]);
    };
    const float strength =
        std::max(1 - glm::smoothstep(2.0f, 5.0f, pixelsPerBlockOf(frame, level)), steepnessOf(frame.camera));
    return {at(50), 1 / std::max({at(98) - at(50), (at(50) - at(2)) / 1.5f, 6.0f}), strength * fullStrength};
}

/// Null in the open air.
const Tile* tileAround(glm::vec3 eye, const Level& level)
{
    const Tile& tile = level.tileAt(cellAt(eye));
    return tile.key != TileKey::id(tile::air) && distanceTo(tile.box.moved(cellAt(eye)), eye) == 0 ? &tile
                                                                                                   : nullptr;
}

} // namespace

void addEnvironment(Frame& frame, const Level& level, const Environment& environment, const Viewing& viewing)
{
    const Camera& camera = frame.camera;
    Lighting& light = frame.lighting;
    const Box box = level.bounds().box();
    const float farCorner =
        glm::length(glm::max(glm::abs(camera.position - box.min), glm::abs(camera.position - box.max)));
    const float ownDistance =
        environment.fogDistance > 0 ? static_cast<float>(environment.fogDistance) : playersViewDistance;
    const float start = viewing.hasPlayersFog ? 0 : 0.7f * farCorner;
    const float end = viewing.hasPlayersFog ? std::min(ownDistance, playersViewDistance)
                                            : std::max(2.5f * farCorner, playersViewDistance);
    if (!environment.hasSurroundings()) {
        light = lightOf2009(environment, level.size(), viewing.isEditing);
    } else {
        light =
            classicLight(environment, start, end, viewing.hasPlayersFog && environment.exponentialFog != 0);
        if (viewing.showsScenery && !camera.parallelHeight) {
            addScenery(frame, level, environment, viewing, end);
        }
    }
    if (viewing.isEditing) {
        light.relief = reliefOf(frame, level);
        addSlopes(frame, level);
        if (!environment.hasSurroundings() || !viewing.showsScenery) {
            light.shadowTint = glm::max(light.shadowTint, 0.4f);
            light.sunTint = glm::max(light.sunTint, 0.6f);
        }
    }
    if (const Tile* const around = camera.parallelHeight ? nullptr : tileAround(camera.position, level)) {
        frame.eyeIsImmersed = around->draw == DrawClass::Translucent;
        if (around->fog.density > 0 && viewing.showsScenery) {
            constexpr float thickestAtWork = 0.025f;
            setFog(light, toUnit(around->fog.colour),
                   viewing.hasPlayersFog ? around->fog.density
                                         : std::min(around->fog.density, thickestAtWork));
        }
    }
}

int drawnWaterLevel(const Environment& environment, const Camera& camera, bool showsScenery)
{
    return showsScenery && !camera.parallelHeight && environment.oceanBlock != tile::air
               ? environment.waterLevel.value_or(0)
               : 0;
}

} // namespace loam
