#include "core/edit/scene.h"

#include "core/terrain/generator.h"

#include <cmath>

namespace loam {
namespace {

constexpr float degreesPerStep = 360.0f / 256;

/// Searches a sunflower's spiral, which covers the level evenly from its middle outward.
glm::vec3 groundNearMiddle(const Level& level)
{
    constexpr int samples = 1000;
    constexpr double goldenAngle = 2.399963229728653;
    const Cell middle = level.size() / 2;
    for (int sample = 0; sample < samples; ++sample) {
        const glm::dvec3 way(std::cos(sample * goldenAngle), 0, std::sin(sample * goldenAngle));
        const Cell column =
            middle + Cell(way * glm::dvec3(middle) * std::sqrt(static_cast<double>(sample) / samples));
        if (const glm::vec3 feet = topOfColumn(level, column.x, column.z); feet.y > 0) {
            return feet;
        }
    }
    return topOfColumn(level, middle.x, middle.z);
}

} // namespace

Spawn Spawn::standingAt(Cell feet, float yawDegrees)
{
    return {feet + normalOf(Face::Up), static_cast<std::uint8_t>(std::lround(yawDegrees / degreesPerStep)),
            0};
}

Angles Spawn::angles() const
{
    Angles result;
    result.turn(glm::vec2(yaw, static_cast<std::int8_t>(pitch)) * degreesPerStep);
    return result;
}

glm::vec3 Spawn::feetIn(const Level& level) const
{
    return roomToStand(level, feet());
}

Spawn Scene::spawn() const
{
    return state.spawn ? *state.spawn : Spawn::standingAt(cellAt(groundNearMiddle(level)));
}

Scene generateScene(const Recipe& recipe, const Progress& progress)
{
    return {generate(recipe, progress), {.recipe = recipe}};
}

} // namespace loam
