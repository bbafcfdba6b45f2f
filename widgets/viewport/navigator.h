#pragma once

#include "core/mesh/camera.h"
#include "widgets/viewport/keys.h"
#include "widgets/viewport/pointer_lock.h"

#include <chrono>

namespace loam {

/// The editing camera, and the gestures that move it.
class Navigator {
public:
    enum class Gesture : std::uint8_t { None, Orbit, Pan, Fly };

    explicit Navigator(QWidget& view) : m_view(view) {}

    Camera camera() const;
    void setCamera(const Camera& camera) { m_camera = camera; }
    /// A widget position, as the camera measures places.
    glm::vec2 placeOf(QPointF position) const;

    Gesture gesture() const { return m_gesture; }
    /// `anchor` is the point under the pointer.
    void begin(Gesture gesture, QPointF position, glm::vec3 anchor);
    /// `lookScale` is the degrees that a pixel turns the view.
    void drag(QPointF position, glm::vec2 lookScale);
    void end();

    /// One press of an arrow key, whose `way` has y up.
    void nudge(Gesture gesture, glm::vec3 anchor, glm::vec2 way);
    void zoom(glm::vec3 anchor, float notches, const Box& level);
    /// The higher above the ground, the faster.
    void fly(const HeldKeys& keys, std::chrono::nanoseconds elapsed, const Level& level, float gain);

private:
    QWidget& m_view;
    Camera m_camera;
    Gesture m_gesture = Gesture::None;
    QPointF m_last;
    glm::vec3 m_anchor{0};
    std::optional<PointerLock> m_lock;
};

} // namespace loam
