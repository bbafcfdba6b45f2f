#pragma once

#include "core/sim/physics.h"
#include "core/world/level.h"

namespace loam {

inline constexpr glm::vec2 walkerSize{0.6f, 1.8f};
/// What is left of a walker's horizontal speed after a tick, before friction with the ground.
inline constexpr float airDrag = 0.91f;
/// A body below this has fallen off the world.
inline constexpr float abyssY = -100;

/// A box that collides with solid tiles. The arithmetic is the game's, in float and in its order.
struct Body {
    Box box;
    glm::vec3 velocity{0};
    glm::vec3 previousFeet{0}; ///< Before the last move, for drawing between ticks.
    bool onGround = false;

    /// `size` is the width and the height.
    static Body centredAt(glm::vec3 centre, glm::vec2 size = walkerSize);
    static Body standingAt(glm::vec3 feet);

    glm::vec3 feet() const { return {(box.min.x + box.max.x) / 2, box.min.y, (box.min.z + box.max.z) / 2}; }
    glm::vec3 feet(float tickFraction) const { return previousFeet + (feet() - previousFeet) * tickFraction; }

    /// Moves by the velocity, along y, then x, then z. Returns the axes on which a tile stopped it.
    glm::bvec3 move(const BlockView& blocks);

    bool operator==(const Body&) const = default;
};

/// What a walker wants to do in one tick.
struct Stride {
    float strafe = 0; ///< Positive is to the right.
    float back = 0;   ///< Forward is -1.
    bool jump = false;
};

/// One tick of the player or a zombie. `yaw` is in degrees: 0 faces -z, and 90 faces +x.
/// Returns the axes on which a tile stopped it.
glm::bvec3 walk(Body& body, Stride stride, float yaw, const Physics& physics, const BlockView& blocks);
/// The part of that which turns the stride into speed.
void accelerate(Body& body, Stride stride, float yaw, float acceleration);

/// Classic has unseen walls around a level, and a floor under it.
void keepInside(Body& body, Size level);

/// The lowest place for a walker's feet at or above `cell`, which is first moved into the level.
glm::vec3 roomToStand(const Level& level, Cell cell);
/// Where a walker stands on top of a column.
glm::vec3 topOfColumn(const Level& level, int x, int z);

} // namespace loam
