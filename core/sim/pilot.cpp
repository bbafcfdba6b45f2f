#include "core/sim/pilot.h"

#include <glm/geometric.hpp>

namespace loam {
namespace {

/// Within this of a cell's centre, a body is wholly inside the cell.
constexpr float arrival = 0.19f;

glm::vec2 level(glm::vec3 vector)
{
    return {vector.x, vector.z};
}

Stride toward(Player& player, glm::vec2 way)
{
    player.angles.yaw = glm::degrees(std::atan2(way.x, -way.y));
    return {.back = -1};
}

} // namespace

bool Pilot::paddles(const Player& player) const
{
    if (!m_lastPaddles || m_lastPaddles->first != player.body.box) {
        m_lastPaddles = {player.body.box, mediumAround(player.body, m_blocks) != Medium::None};
    }
    return m_lastPaddles->second;
}

std::pair<float, float> Pilot::coasting(const Player& player) const
{
    if (paddles(player)) {
        return {1 / (1 - paddleDrag), paddlePush / (1 - paddleDrag)};
    }
    const bool grounded = player.body.onGround;
    const auto gain = static_cast<float>(1 / (1 - airDrag * (grounded ? m_physics.groundFriction : 1)));
    return {gain,
            gain * static_cast<float>(grounded ? m_physics.groundAcceleration : m_physics.airAcceleration)};
}

Player Pilot::restingAt(glm::vec3 place) const
{
    Player player{Body::standingAt(place)};
    if (!paddles(player)) {
        player.tick({}, m_physics, m_blocks);
    }
    return player;
}

glm::vec2 Pilot::miss(const Player& player, glm::vec3 target) const
{
    return level(target - player.body.feet()) - level(player.body.velocity) * coasting(player).first;
}

Stride Pilot::ease(Player& player, glm::vec3 target) const
{
    // A key gives a whole push or none, but two pushes at an angle add up to any shorter distance.
    constexpr float exact = 2e-3f;
    const glm::vec2 error = miss(player, target);
    const float distance = glm::length(error);
    const float push = coasting(player).second;
    if (distance < exact) {
        return {};
    }
    if (distance >= 2 * push || std::abs(distance - push) < exact) {
        return toward(player, error);
    }
    const float aside = std::sqrt(push * push - distance * distance / 4) / distance;
    return toward(player, error / 2.0f + glm::vec2(-error.y, error.x) * aside);
}

bool Pilot::hasArrived(const Player& player, glm::vec3 target) const
{
    const glm::vec3 offset = target - player.body.feet();
    if (glm::length(level(offset)) > arrival || glm::length(miss(player, target)) > arrival) {
        return false;
    }
    if (m_blocks.tileAt(cellAt(target)).medium != Medium::None) {
        return offset.y <= 0 && offset.y > -0.5f && std::abs(player.body.velocity.y) < 0.2f;
    }
    return player.body.onGround && std::abs(offset.y) < 0.01f;
}

Stride Pilot::steer(Player& player, Move move, glm::vec3 target, bool mayJump) const
{
    const Body& body = player.body;
    const glm::vec3 offset = target - body.feet();
    const bool runs = move == Move::Leap || move == Move::Dash || (move == Move::Lob && mayJump);
    Stride stride =
        runs && glm::length(level(offset)) > 0.6f ? toward(player, level(offset)) : ease(player, target);
    if (paddles(player)) {
        const bool isSwim = m_blocks.tileAt(cellAt(target)).medium != Medium::None;
        stride.jump = offset.y + (isSwim ? 0.2f : 0.01f) > body.velocity.y * 3;
    } else if (mayJump && body.onGround && move == Move::Hop) {
        stride.jump = true;
    } else if (mayJump && body.onGround) {
        Player onward = player;
        onward.tick(stride, m_physics, m_blocks);
        const glm::vec2 speed = level(onward.body.velocity);
        stride.jump = !onward.body.onGround || glm::dot(speed, speed) < 1e-5f;
    }
    return stride;
}

bool Pilot::perform(Player& player, Move move, glm::vec3 target, const std::optional<Box>& within) const
{
    constexpr int mostTicks = 1500;
    constexpr int patience = 3;

    bool mayJump = move != Move::Walk && move != Move::Dash;
    float nearest = std::numeric_limits<float>::max();
    for (int tick = 0, stalled = 0; tick < mostTicks && stalled <= patience; ++tick) {
        const Body& body = player.body;
        const glm::vec3 offset = target - body.feet();
        const bool floats = paddles(player);
        if (hasArrived(player, target)) {
            return true;
        }
        if (!floats && !mayJump && offset.y > 0.6f && body.velocity.y < 0) {
            return false;
        }

        const Stride stride = steer(player, move, target, mayJump);
        mayJump = mayJump && !stride.jump && body.onGround;
        player.tick(stride, m_physics, m_blocks);
        if (within && glm::clamp(body.feet(), within->min, within->max) != body.feet()) {
            return false;
        }
        // In the air the player cannot help falling, so only time spent supported counts as a stall.
        const float distance = glm::length(target - body.feet()) + glm::length(miss(player, target));
        stalled =
            distance < nearest - 1e-3f ? 0 : stalled + (body.onGround || (floats && tick % 8 == 0) ? 1 : 0);
        nearest = std::min(nearest, distance);
    }
    return false;
}

void Pilot::comeToRest(Player& player, glm::vec3 target) const
{
    constexpr int ticks = 120;
    for (int tick = 0; tick < ticks; ++tick) {
        Stride stride = ease(player, target);
        stride.jump = paddles(player) && target.y + 0.2f - player.body.feet().y > player.body.velocity.y * 3;
        player.tick(stride, m_physics, m_blocks);
    }
}

} // namespace loam
