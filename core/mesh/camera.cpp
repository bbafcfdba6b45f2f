#include "core/mesh/camera.h"

#include <glm/gtc/matrix_access.hpp>
#include <glm/gtc/matrix_transform.hpp>

#include <limits>

namespace loam {
namespace {

/// Columns: right, up, forward.
glm::mat3 axesOf(Angles angles)
{
    return {angles.right(), angles.up(), angles.forward()};
}

glm::vec3 toView(const Camera& camera, glm::vec3 point)
{
    return (point - camera.position) * axesOf(camera.angles);
}

/// Half the view's width and height, at a depth.
glm::vec2 halfExtent(const Camera& camera, float depth)
{
    const float half = camera.parallelHeight ? *camera.parallelHeight / 2
                                             : depth * glm::tan(glm::radians(camera.fieldOfView) / 2);
    return {half * camera.aspect, half};
}

} // namespace

Camera Camera::looking(glm::vec3 from, glm::vec3 at)
{
    const glm::vec3 way = glm::normalize(at - from);
    return {.position = from,
            .angles = {glm::degrees(glm::atan(way.x, -way.z)), glm::degrees(glm::asin(-way.y))}};
}

glm::mat4 Camera::viewProjection(const Box& scene, float leastFar, float mostNear) const
{
    const glm::mat4 view = glm::translate(
        glm::mat4(glm::transpose(glm::mat3(angles.right(), angles.up(), -angles.forward()))), -position);
    const float far =
        std::max(glm::distance(position, scene.centre()) + glm::distance(scene.min, scene.max), leastFar);
    if (parallelHeight) {
        const glm::vec2 half = halfExtent(*this, 0);
        return glm::ortho(-half.x, half.x, -half.y, half.y, 0.0f, far) * view;
    }
    // The game's near plane, pushed out when nothing is near, to keep distant faces apart in depth.
    const float near = std::max(0.05f, std::min(distanceTo(scene, position) / 4, mostNear));
    return glm::perspective(glm::radians(fieldOfView), aspect, near, far) * view;
}

Ray Camera::rayThrough(glm::vec2 place) const
{
    const glm::vec3 aside = axesOf(angles) * glm::vec3(place * halfExtent(*this, 1), 0);
    if (parallelHeight) {
        return {position + aside, angles.forward()};
    }
    return {position, glm::normalize(angles.forward() + aside)};
}

std::optional<glm::vec2> Camera::placeOf(glm::vec3 point) const
{
    const glm::vec3 seen = toView(*this, point);
    return seen.z > 0 ? std::optional(glm::vec2(seen) / halfExtent(*this, seen.z)) : std::nullopt;
}

float Camera::viewHeightAt(glm::vec3 point) const
{
    return viewHeightAt(std::abs(toView(*this, point).z));
}

float Camera::viewHeightAt(float distance) const
{
    return 2 * halfExtent(*this, distance).y;
}

void Camera::orbit(glm::vec3 pivot, glm::vec2 degrees)
{
    const glm::vec3 seen = toView(*this, pivot);
    angles.turn(degrees);
    position = pivot - axesOf(angles) * seen;
}

void Camera::pan(glm::vec3 anchor, glm::vec2 offset)
{
    position -= axesOf(angles) * glm::vec3(offset * halfExtent(*this, toView(*this, anchor).z), 0);
}

void Camera::zoom(glm::vec3 anchor, float factor)
{
    const glm::vec3 seen = toView(*this, anchor);
    position = anchor - axesOf(angles) * (seen / glm::vec3(factor, factor, parallelHeight ? 1 : factor));
    if (parallelHeight) {
        *parallelHeight /= factor;
    }
}

void Camera::frame(const Box& box)
{
    constexpr float margin = 1.08f;
    position = box.centre();
    if (parallelHeight) {
        float height = 1;
        for (int corner = 0; corner < 8; ++corner) {
            const glm::vec3 seen = toView(*this, cornerOf(box, corner));
            height = std::max({height, 2 * seen.y, 2 * seen.x / aspect});
        }
        parallelHeight = height * margin;
        position -= angles.forward() * glm::distance(box.min, box.max);
        return;
    }
    // Slide each side of the view in until it touches the box; opposite sides then meet at the camera.
    const glm::vec2 slope = halfExtent(*this, 1) / margin;
    glm::vec2 low(std::numeric_limits<float>::max());
    glm::vec2 high = -low;
    for (int corner = 0; corner < 8; ++corner) {
        const glm::vec3 seen = toView(*this, cornerOf(box, corner));
        low = glm::min(low, glm::vec2(seen) + slope * seen.z);
        high = glm::max(high, glm::vec2(seen) - slope * seen.z);
    }
    const glm::vec2 back = (high - low) / (2.0f * slope);
    position += axesOf(angles) * glm::vec3((low + high) / 2.0f, -std::max(back.x, back.y));
}

Frustum::Frustum(const glm::mat4& viewProjection)
{
    for (const Face face : allFaces) {
        const glm::vec4 row = glm::row(viewProjection, axisOf(face));
        m_planes[indexOf(face)] = glm::row(viewProjection, 3) + (isPositive(face) ? -row : row);
    }
}

bool Frustum::mayContain(const Box& box) const
{
    return std::ranges::all_of(m_planes, [&](glm::vec4 plane) {
        const glm::vec3 inmost = glm::mix(box.min, box.max, glm::greaterThan(glm::vec3(plane), glm::vec3(0)));
        return glm::dot(plane, glm::vec4(inmost, 1)) >= 0;
    });
}

float distanceTo(const Box& box, glm::vec3 point)
{
    return glm::distance(point, glm::clamp(point, box.min, box.max));
}

} // namespace loam
