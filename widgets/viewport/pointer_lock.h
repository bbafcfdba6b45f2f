#pragma once

#include <QWidget>

#include <glm/vec2.hpp>

#include <optional>

namespace loam {

/// Hides the pointer and keeps it inside a widget, for as long as it exists.
class PointerLock {
public:
    explicit PointerLock(QWidget& widget);
    ~PointerLock();
    PointerLock(const PointerLock&) = delete;
    PointerLock& operator=(const PointerLock&) = delete;

    /// Wayland does not let Qt move the pointer. There, only dragging can turn the view.
    static bool isAvailable();

    /// How far the pointer has come since the last call, in pixels.
    glm::vec2 moveTo(QPointF position);

private:
    QWidget& m_widget;
    QPoint m_returnTo;
    std::optional<QPointF> m_last;
    bool m_warping = false;
};

} // namespace loam
