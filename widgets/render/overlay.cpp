#include "widgets/render/overlay.h"

#include "core/mesh/faces.h"

#include <glm/gtc/constants.hpp>

namespace loam {

void FlatQuads::add(const std::array<glm::vec3, 4>& corners, Colour colour)
{
    for (const glm::vec3 corner : corners) {
        vertices.push_back({corner, colour});
    }
}

void FlatQuads::add(const Box& box, Face face, Colour colour)
{
    for (const Cell corner : cornersOf(face)) {
        vertices.push_back({glm::mix(box.min, box.max, glm::bvec3(corner)), colour});
    }
}

void FlatQuads::add(std::span<const Panel> panels, Colour colour)
{
    for (const Panel& panel : panels) {
        add(panel.cells.box(), panel.face, Colour(glm::vec3(colour) * shadeOf(panel.face), colour.a));
    }
}

void Overlay::addLine(glm::vec3 from, glm::vec3 to, Colour colour, float width)
{
    // Core OpenGL has no wide lines, so each is a ribbon that faces the camera. Its width is only right
    // in front of the camera, so the part behind is cut off.
    constexpr float nearest = 0.05f;
    const glm::vec3 forward = m_camera.angles.forward();
    const auto depthOf = [&](glm::vec3 point) { return glm::dot(point - m_camera.position, forward); };
    if (depthOf(from) > depthOf(to)) {
        std::swap(from, to);
    }
    if (depthOf(to) <= nearest) {
        return;
    }
    if (depthOf(from) < nearest) {
        from = glm::mix(from, to, (nearest - depthOf(from)) / (depthOf(to) - depthOf(from)));
    }
    const glm::vec3 across =
        glm::cross(to - from, m_camera.parallelHeight ? forward : from - m_camera.position);
    if (glm::length(across) < 1e-6f) {
        return;
    }
    const glm::vec3 side = glm::normalize(across) * (width / 2);
    const glm::vec3 atFrom = side * pixelSizeAt(from);
    const glm::vec3 atTo = side * pixelSizeAt(to);
    lines.add({from - atFrom, from + atFrom, to + atTo, to - atTo}, colour);
}

void Overlay::addEdges(const Box& box, Colour colour, float width)
{
    for (int corner = 0; corner < 8; ++corner) {
        for (const int axisBit : {1, 2, 4}) {
            if ((corner & axisBit) == 0) {
                addLine(cornerOf(box, corner), cornerOf(box, corner | axisBit), colour, width);
            }
        }
    }
}

void Overlay::addRing(glm::vec3 centre, glm::vec3 u, glm::vec3 v, Colour colour, float width)
{
    constexpr int segments = 48;
    const auto pointAt = [&](int step) {
        const float angle = glm::two_pi<float>() * static_cast<float>(step) / segments;
        return centre + u * glm::cos(angle) + v * glm::sin(angle);
    };
    for (int step = 0; step < segments; ++step) {
        addLine(pointAt(step), pointAt(step + 1), colour, width);
    }
}

void Overlay::addKept(std::shared_ptr<const FlatQuads> quads)
{
    if (quads && !quads->vertices.empty()) {
        kept.push_back(std::move(quads));
    }
}

} // namespace loam
