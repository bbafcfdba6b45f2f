#include "core/sim/player.h"

#include <glm/geometric.hpp>

#include <utility>

namespace loam {
namespace {

constexpr float stepHeight = 0.5f;
// These two are ClassiCube's.
constexpr float viscousDrag = 0.5f;
constexpr float fastestOnIce = 0.25f;

/// What the blocks in and under a player do to it.
struct Footing {
    float speed = 1;
    bool isOnIce = false;
    bool isViscous = false;
};

/// The slowest block that it is in counts, or else the slowest under it.
Footing footingOf(const Body& body, const BlockView& blocks)
{
    constexpr float none = std::numeric_limits<float>::infinity();
    Box reach = body.box.grown(-0.001f);
    reach.min.y -= 1.0f / 32;
    const Cell underMiddle = cellAt({body.feet().x, reach.min.y, body.feet().z});
    Footing footing;
    float inside = none;
    float under = none;
    CellBox::touching(reach).clipped(blocks.bounds).forEachCell([&](Cell cell) {
        const Tile& tile = blocks.tileAt(cell);
        const Box box = tile.box.moved(cell);
        if (tile.draw != DrawClass::Invisible && glm::all(glm::lessThan(box.min, reach.max)) &&
            glm::all(glm::greaterThan(box.max, reach.min))) {
            float& slowest = tile.solid ? under : inside;
            slowest = std::min(slowest, tile.speed);
            footing.isOnIce = footing.isOnIce || tile.grip == Grip::SlipperyIce ||
                              (tile.grip == Grip::Ice && cell == underMiddle);
            footing.isViscous = footing.isViscous || tile.isViscous;
        }
    });
    const float slowest = inside != none ? inside : under;
    footing.speed = slowest != none ? slowest : 1;
    return footing;
}

/// Loam's own rule, in the manner of Classic: slow, with Space to rise.
void paddle(Body& body, Stride stride, float yaw, const Footing& footing, const BlockView& blocks)
{
    constexpr float lift = 0.045f;
    constexpr float sink = 0.015f;
    accelerate(body, stride, yaw, paddlePush * footing.speed);
    body.velocity.y += (stride.jump ? lift : 0) - sink;
    const glm::bvec3 stopped = body.move(blocks);
    body.velocity =
        glm::mix(body.velocity, glm::vec3(0), stopped) * (footing.isViscous ? viscousDrag : paddleDrag);
    if (stride.jump && (stopped.x || stopped.z)) {
        body.velocity.y = 0.42f; // Clambering out, onto a bank one block high.
    }
}

/// The same tick from half a block higher, if that gets further. Between whole blocks it never does.
void stepUp(Body& body, const Body& before, Stride stride, float yaw, const Physics& physics,
            const BlockView& blocks)
{
    const auto shift = [&](Body& moved, float rise) {
        const glm::vec3 velocity = std::exchange(moved.velocity, {0, rise, 0});
        const bool stopped = moved.move(blocks).y;
        moved.velocity = velocity;
        return stopped;
    };
    Body raised = before;
    shift(raised, stepHeight + static_cast<float>(physics.gravity) + 0.01f);
    raised.onGround = true;
    walk(raised, stride, yaw, physics, blocks);
    const auto gain = [&](const Body& after) {
        return glm::length((after.feet() - before.feet()) * glm::vec3(1, 0, 1));
    };
    if (gain(raised) > gain(body) && shift(raised, -stepHeight) && raised.box.min.y > before.box.min.y) {
        raised.previousFeet = body.previousFeet;
        raised.velocity.y = 0;
        body = raised;
    }
}

} // namespace

glm::vec3 respawnPoint(const Level& level, Random& random)
{
    const glm::vec3 size = level.size();
    const float x = static_cast<float>(random.nextDouble()) * size.x;
    const float z = static_cast<float>(random.nextDouble()) * size.z;
    return {x, size.y + 10, z};
}

Medium mediumAround(const Body& body, const BlockView& blocks)
{
    Medium medium = Medium::None;
    Box legs = body.box.grown(-0.001f);
    legs.max.y = legs.centre().y;
    CellBox::touching(legs).clipped(blocks.bounds).forEachCell([&](Cell cell) {
        medium = std::max(medium, blocks.tiles[blocks.blocks[blocks.bounds.indexOf(cell)]].medium);
    });
    return medium;
}

void Player::tick(Stride stride, Physics physics, const BlockView& blocks)
{
    const Footing footing = footingOf(body, blocks);
    if (mediumAround(body, blocks) != Medium::None) {
        paddle(body, stride, angles.yaw, footing, blocks);
        return;
    }
    physics.groundAcceleration *= footing.speed;
    physics.airAcceleration *= footing.speed;
    if (footing.isOnIce) {
        physics.groundFriction = 1;
        const float share =
            fastestOnIce / std::max({std::abs(body.velocity.x), std::abs(body.velocity.z), fastestOnIce});
        body.velocity *= glm::vec3(share, 1, share);
    }
    const Body before = body;
    const glm::bvec3 stopped = walk(body, stride, angles.yaw, physics, blocks);
    if ((stopped.x || stopped.z) && before.onGround && body.onGround) {
        stepUp(body, before, stride, angles.yaw, physics, blocks);
    }
}

std::optional<Hit> Player::aim(const Level& level, float tickFraction) const
{
    constexpr float reach = 3;
    return castRay({eye(tickFraction), angles.forward()},
                   CellBox::touching(body.box.grown(reach)).clipped(level.bounds()), level.tiles(),
                   [&](Cell cell) {
                       const Tile& tile = level.tileAt(cell);
                       return tile.medium == Medium::Liquid || !tile.isSeen() ? tile::air : level.at(cell);
                   });
}

} // namespace loam
