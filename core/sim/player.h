#pragma once

#include "core/sim/body.h"
#include "core/terrain/random.h"
#include "core/world/angles.h"
#include "core/world/ray_cast.h"

namespace loam {

/// The game's respawn point: a random x and z, ten blocks above the level.
glm::vec3 respawnPoint(const Level& level, Random& random);

/// In liquid and on rope, these take the place of the physics' own constants.
inline constexpr float paddlePush = 0.03f;
inline constexpr float paddleDrag = 0.8f;

/// Liquid or rope, if the lower half of the body is in any.
Medium mediumAround(const Body& body, const BlockView& blocks);

struct Player {
    static constexpr float eyeHeight = 1.62f;

    Body body;
    Angles angles;

    glm::vec3 eye(float tickFraction = 1) const
    {
        return body.feet(tickFraction) + glm::vec3(0, eyeHeight, 0);
    }
    /// The game's walk. Among Classic's tiles it also steps up slabs, swims and climbs rope.
    void tick(Stride stride, Physics physics, const BlockView& blocks);
    /// The face under the crosshair, if it is within the game's reach. Liquids are looked through.
    std::optional<Hit> aim(const Level& level, float tickFraction = 1) const;
};

} // namespace loam
