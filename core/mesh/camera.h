#pragma once

#include "core/base/geometry.h"
#include "core/world/angles.h"

#include <glm/mat4x4.hpp>

#include <optional>

namespace loam {

/// Places on the screen are given from -1 to 1 across the view, with y up.
struct Camera {
    glm::vec3 position{0};
    Angles angles;
    float fieldOfView = 70; ///< Degrees, from the bottom of the view to the top.
    float aspect = 1;       ///< Width over height.
    /// Blocks from the bottom of the view to the top, for a parallel projection.
    std::optional<float> parallelHeight;

    static Camera looking(glm::vec3 from, glm::vec3 at);

    /// The depth range is fitted to `scene`, outside which nothing need be drawn.
    /// For more than that, it is at least `leastFar` deep, and starts no later than `mostNear`.
    glm::mat4 viewProjection(const Box& scene, float leastFar = 0, float mostNear = 1e9f) const;
    Ray rayThrough(glm::vec2 place) const;
    /// None for a point behind the camera.
    std::optional<glm::vec2> placeOf(glm::vec3 point) const;
    /// The blocks that the view's height spans at `point`.
    float viewHeightAt(glm::vec3 point) const;
    float viewHeightAt(float distance) const;

    /// Turns by `degrees` of yaw and pitch, keeping `pivot` where it is on the screen.
    void orbit(glm::vec3 pivot, glm::vec2 degrees);
    /// Slides sideways so that `anchor` moves by `offset` on the screen.
    void pan(glm::vec3 anchor, glm::vec2 offset);
    /// Makes what is at `anchor` look `factor` times as large, without moving it on the screen.
    void zoom(glm::vec3 anchor, float factor);
    /// Keeps the angles, and moves so that `box` just fits the view.
    void frame(const Box& box);

    bool operator==(const Camera&) const = default;
};

class Frustum {
public:
    explicit Frustum(const glm::mat4& viewProjection);

    /// Never false for a box that can be seen.
    bool mayContain(const Box& box) const;

private:
    std::array<glm::vec4, 6> m_planes{};
};

inline glm::vec3 cornerOf(const Box& box, int corner)
{
    return glm::mix(box.min, box.max, glm::bvec3(corner & 1, corner & 2, corner & 4));
}

float distanceTo(const Box& box, glm::vec3 point);

} // namespace loam
