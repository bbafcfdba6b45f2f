#pragma once

#include "core/sim/body.h"
#include "core/terrain/random.h"
#include "core/world/angles.h"
#include "core/world/ray_cast.h"

namespace loam {

/// The game's respawn point: a random x and z, ten blocks above the level.
glm::vec3 respawnPoint(const Level& level, Random& random);

struct Player {
    static constexpr float eyeHeight = 1.62f;

    Body body;
    Angles angles;

    glm::vec3 eye(float tickFraction = 1) const
    {
        return body.feet(tickFraction) + glm::vec3(0, eyeHeight, 0);
    }
    void tick(Stride stride, const Physics& physics, const Level& level);
    /// The face under the crosshair, if it is within the game's reach.
    std::optional<Hit> aim(const Level& level, float tickFraction = 1) const;
};

} // namespace loam
