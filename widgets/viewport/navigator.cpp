#include "widgets/viewport/navigator.h"

#include <glm/geometric.hpp>

namespace loam {
namespace {

/// Orbiting turns this much faster than looking.
constexpr float orbitGain = 2;
constexpr float zoomPerNotch = 1.25f;
/// Blocks that the view's height spans at the closest.
constexpr float closestView = 2;

} // namespace

Camera Navigator::camera() const
{
    Camera camera = m_camera;
    camera.aspect = static_cast<float>(m_view.width()) / static_cast<float>(m_view.height());
    return camera;
}

glm::vec2 Navigator::placeOf(QPointF position) const
{
    return {2 * position.x() / m_view.width() - 1, 1 - 2 * position.y() / m_view.height()};
}

void Navigator::begin(Gesture gesture, QPointF position, glm::vec3 anchor)
{
    m_gesture = gesture;
    m_last = position;
    m_anchor = anchor;
    if (gesture == Gesture::Fly) {
        m_lock.emplace(m_view).moveTo(position);
    }
}

void Navigator::drag(QPointF position, glm::vec2 lookScale)
{
    m_camera = camera();
    const QPointF last = std::exchange(m_last, position);
    if (m_lock) {
        m_camera.angles.turn(m_lock->moveTo(position) * lookScale);
    } else if (m_gesture == Gesture::Orbit) {
        m_camera.orbit(m_anchor, glm::vec2(position.x() - last.x(), position.y() - last.y()) *
                                     glm::abs(lookScale) * orbitGain);
    } else if (m_gesture == Gesture::Pan) {
        m_camera.pan(m_anchor, placeOf(position) - placeOf(last));
    }
}

void Navigator::end()
{
    m_gesture = Gesture::None;
    m_lock.reset();
}

void Navigator::zoom(glm::vec3 anchor, float notches, const Box& level)
{
    m_camera = camera();
    const float span = m_camera.viewHeightAt(anchor);
    const float widest = std::max(span, 6 * glm::distance(level.min, level.max));
    const float wanted =
        std::clamp(span / std::pow(zoomPerNotch, notches), std::min(span, closestView), widest);
    if (wanted > 0) {
        m_camera.zoom(anchor, span / wanted);
    }
}

void Navigator::nudge(Gesture gesture, glm::vec3 anchor, glm::vec2 way)
{
    constexpr float degrees = 7.5f;
    constexpr float places = 0.15f;
    m_camera = camera();
    if (gesture == Gesture::Pan) {
        m_camera.pan(anchor, -way * places);
    } else {
        m_camera.orbit(anchor, glm::vec2(-way.x, way.y) * degrees);
    }
}

void Navigator::fly(const HeldKeys& keys, std::chrono::nanoseconds elapsed, const Level& level, float gain)
{
    constexpr float slowest = 14; // Blocks a second.
    constexpr float longestStep = 0.2f;
    const Cell column = glm::clamp(cellAt(m_camera.position), Cell(0), level.size() - 1);
    const glm::vec3 ground(column.x, std::min(level.lightDepth(column.x, column.z), column.y), column.z);
    const float speed = slowest + 0.8f * glm::distance(m_camera.position, ground);

    const Stride stride = keys.stride();
    const glm::vec3 way = m_camera.angles.right() * stride.strafe - m_camera.angles.forward() * stride.back +
                          glm::vec3(0, keys.axis(Qt::Key_Shift, Qt::Key_Space), 0);
    m_camera.position +=
        way * speed * gain * std::min(std::chrono::duration<float>(elapsed).count(), longestStep);
}

} // namespace loam
