#pragma once

#include "core/sim/body.h"

#include <deque>

namespace loam {

/// Where a player's feet went. It keeps the last half hour or so of movement.
class WalkedPath {
public:
    /// How a point was reached from the one before.
    enum class Gait : std::uint8_t { Teleport, Walk, Jump, Fall };

    struct Point {
        glm::vec3 feet;
        Gait gait;

        bool operator==(const Point&) const = default;
    };

    const std::deque<Point>& points() const { return m_points; }

    void jumpTo(glm::vec3 feet);
    /// After each tick.
    void record(const Body& body);

    bool operator==(const WalkedPath&) const = default;

private:
    std::deque<Point> m_points;
    float m_takeOffHeight = 0;
};

} // namespace loam
