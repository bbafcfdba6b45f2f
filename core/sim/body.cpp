#include "core/sim/body.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace loam {
namespace {

template <int Axis>
bool overlapsAcross(const Box& a, const Box& b)
{
    constexpr int u = (Axis + 1) % 3;
    constexpr int v = (Axis + 2) % 3;
    return a.max[u] > b.min[u] && a.min[u] < b.max[u] && a.max[v] > b.min[v] && a.min[v] < b.max[v];
}

/// Moves the box as far as it can go, up to `wanted`, and returns whether it was stopped.
/// A tile that the box already overlaps does not stop it.
template <int Axis>
bool slide(Box& box, float wanted, const BlockView& blocks)
{
    Box swept = box;
    const float front = wanted < 0 ? box.min[Axis] : box.max[Axis];
    swept.min[Axis] = std::min(front, front + wanted);
    swept.max[Axis] = std::max(front, front + wanted);
    // Truncation does for floor: what it gets wrong lies outside the level, or fails the overlap test.
    const CellBox cells = CellBox{Cell(swept.min), Cell(swept.max) + 1}.clipped(blocks.bounds);

    float distance = wanted;
    cells.forEachCell([&](Cell cell) {
        const Tile& tile = blocks.tiles[blocks.blocks[blocks.bounds.indexOf(cell)]];
        if (!tile.solid) {
            return;
        }
        const Box obstacle = tile.box.moved(cell);
        if (!overlapsAcross<Axis>(box, obstacle)) {
            return;
        }
        if (wanted > 0 && front <= obstacle.min[Axis]) {
            distance = std::min(distance, obstacle.min[Axis] - front);
        } else if (wanted < 0 && front >= obstacle.max[Axis]) {
            distance = std::max(distance, obstacle.max[Axis] - front);
        }
    });
    box.min[Axis] += distance;
    box.max[Axis] += distance;
    return distance != wanted;
}

} // namespace

void accelerate(Body& body, Stride stride, float yaw, float acceleration)
{
    const float lengthSquared = stride.strafe * stride.strafe + stride.back * stride.back;
    if (lengthSquared < 0.01f) {
        return;
    }
    const float scale = acceleration / std::sqrt(lengthSquared);
    const float strafe = stride.strafe * scale;
    const float back = stride.back * scale;
    const double radians = yaw * std::numbers::pi / 180;
    const auto sin = static_cast<float>(std::sin(radians));
    const auto cos = static_cast<float>(std::cos(radians));
    body.velocity.x += strafe * cos - back * sin;
    body.velocity.z += back * cos + strafe * sin;
}

Body Body::centredAt(glm::vec3 centre, glm::vec2 size)
{
    const glm::vec3 half = glm::vec3(size.x, size.y, size.x) / 2.0f;
    Body body{.box = {centre - half, centre + half}};
    body.previousFeet = body.feet();
    return body;
}

Body Body::standingAt(glm::vec3 feet)
{
    // Built from the feet, because a centred box can round to just inside the ground and fall through it.
    const glm::vec3 half(walkerSize.x / 2, 0, walkerSize.x / 2);
    Body body{.box = {feet - half, feet + half + glm::vec3(0, walkerSize.y, 0)}};
    body.previousFeet = body.feet();
    return body;
}

glm::bvec3 Body::move(const BlockView& blocks)
{
    previousFeet = feet();
    glm::bvec3 stopped(false);
    stopped.y = slide<1>(box, velocity.y, blocks);
    stopped.x = slide<0>(box, velocity.x, blocks);
    stopped.z = slide<2>(box, velocity.z, blocks);
    onGround = stopped.y && velocity.y < 0;
    return stopped;
}

glm::bvec3 walk(Body& body, Stride stride, float yaw, const Physics& physics, const BlockView& blocks)
{
    if (stride.jump && body.onGround) {
        body.velocity.y = static_cast<float>(physics.jumpVelocity);
    }
    accelerate(body, stride, yaw,
               static_cast<float>(body.onGround ? physics.groundAcceleration : physics.airAcceleration));
    body.velocity.y = static_cast<float>(body.velocity.y - physics.gravity);
    const glm::bvec3 stopped = body.move(blocks);
    body.velocity = glm::mix(body.velocity, glm::vec3(0), stopped) * glm::vec3(airDrag, 0.98f, airDrag);
    if (body.onGround) {
        body.velocity.x *= static_cast<float>(physics.groundFriction);
        body.velocity.z *= static_cast<float>(physics.groundFriction);
    }
    return stopped;
}

void keepInside(Body& body, Size level)
{
    const glm::vec3 push =
        glm::max(-body.box.min, 0.0f) + glm::min(glm::vec3(level) - body.box.max, 0.0f) * glm::vec3(1, 0, 1);
    body.box = body.box.moved(push);
    body.velocity = glm::mix(body.velocity, glm::vec3(0), glm::notEqual(push, glm::vec3(0)));
    body.onGround = body.onGround || push.y > 0;
}

glm::vec3 roomToStand(const Level& level, Cell cell)
{
    const auto isSolid = [&](Cell at) { return level.tiles()[level.at(at)].solid; };
    cell = glm::clamp(cell, Cell(0), level.size() - Cell(1, 0, 1));
    while (isSolid(cell) || isSolid(cell + normalOf(Face::Up))) {
        ++cell.y;
    }
    return glm::vec3(cell) + glm::vec3(0.5f, 0, 0.5f);
}

glm::vec3 topOfColumn(const Level& level, int x, int z)
{
    return roomToStand(level, {x, level.lightDepth(x, z), z});
}

} // namespace loam
