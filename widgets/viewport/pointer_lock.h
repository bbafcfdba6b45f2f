#pragma once

#include <QWidget>

#include <glm/vec2.hpp>

#include <optional>

namespace loam {

/// Hides the pointer and keeps it inside a widget, for as long as it exists.
class PointerLock {
public:
    /// Unless it `captures`, it only measures moves.
    explicit PointerLock(QWidget& widget, bool captures = true);
    ~PointerLock();
    PointerLock(const PointerLock&) = delete;
    PointerLock& operator=(const PointerLock&) = delete;

    /// Wayland does not let Qt move the pointer. There, only dragging can turn the view.
    bool captures() const { return m_captures; }

    /// How far the pointer has come since the last call, in pixels.
    glm::vec2 moveTo(QPointF position);

private:
    QWidget& m_widget;
    bool m_captures;
    QPoint m_returnTo;
    std::optional<QPointF> m_last;
    bool m_warping = false;
};

} // namespace loam
