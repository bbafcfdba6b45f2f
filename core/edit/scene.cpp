#include "core/edit/scene.h"

#include "core/terrain/generator.h"

#include <cmath>

namespace loam {
namespace {

constexpr float degreesPerStep = 360.0f / 256;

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
    return roomToStand(level, cell + normalOf(Face::Down));
}

Spawn Scene::spawn() const
{
    const Cell middle = level.size() / 2;
    return state.spawn.value_or(Spawn::standingAt(cellAt(topOfColumn(level, middle.x, middle.z))));
}

Scene generateScene(const Recipe& recipe, const Progress& progress)
{
    return {generate(recipe, progress), {.recipe = recipe}};
}

} // namespace loam
