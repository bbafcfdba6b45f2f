#include "core/sim/player.h"

namespace loam {

glm::vec3 respawnPoint(const Level& level, Random& random)
{
    const glm::vec3 size = level.size();
    const float x = static_cast<float>(random.nextDouble()) * size.x;
    const float z = static_cast<float>(random.nextDouble()) * size.z;
    return {x, size.y + 10, z};
}

void Player::tick(Stride stride, const Physics& physics, const Level& level)
{
    walk(body, stride, angles.yaw, physics, level);
}

std::optional<Hit> Player::aim(const Level& level, float tickFraction) const
{
    constexpr float reach = 3;
    return castRay({eye(tickFraction), angles.forward()}, CellBox::touching(body.box.grown(reach)), level);
}

} // namespace loam
