#pragma once

#include <glm/trigonometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <algorithm>

namespace loam {

/// Where someone looks, in degrees. Yaw 0 faces -z and 90 faces +x; pitch 90 faces straight down.
struct Angles {
    static constexpr float degreesPerPixel = 0.15f;

    float yaw = 0;
    float pitch = 0;

    void turn(glm::vec2 degrees)
    {
        yaw += degrees.x;
        pitch = std::clamp(pitch + degrees.y, -90.0f, 90.0f);
    }

    glm::vec3 right() const { return {glm::cos(glm::radians(yaw)), 0, glm::sin(glm::radians(yaw))}; }
    /// Forward, but level with the ground.
    glm::vec3 ahead() const { return {right().z, 0, -right().x}; }
    glm::vec3 forward() const { return tilted(pitch); }
    glm::vec3 up() const { return tilted(pitch - 90); }

    bool operator==(const Angles&) const = default;

private:
    glm::vec3 tilted(float degrees) const
    {
        return ahead() * glm::cos(glm::radians(degrees)) - glm::vec3(0, glm::sin(glm::radians(degrees)), 0);
    }
};

} // namespace loam
