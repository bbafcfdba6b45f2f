#include "core/sim/walked_path.h"

#include <glm/geometric.hpp>

namespace loam {

void WalkedPath::jumpTo(glm::vec3 feet)
{
    m_points.push_back({feet, Gait::Teleport});
    m_takeOffHeight = feet.y;
}

void WalkedPath::record(const Body& body)
{
    constexpr std::size_t mostPoints = 40'000;
    const glm::vec3 feet = body.feet();
    Gait gait = Gait::Walk;
    if (feet.y != m_takeOffHeight || feet.y != body.previousFeet.y) {
        gait = feet.y >= m_takeOffHeight ? Gait::Jump : Gait::Fall;
    }
    if (body.onGround) {
        m_takeOffHeight = feet.y;
    }
    if (m_points.empty() || glm::distance(m_points.back().feet, feet) > 0.05f) {
        m_points.push_back({feet, gait});
    }
    if (m_points.size() > mostPoints) {
        m_points.pop_front();
    }
}

} // namespace loam
