#include "widgets/viewport/pointer_lock.h"

#include <QCursor>
#include <QGuiApplication>

namespace loam {

PointerLock::PointerLock(QWidget& widget, bool captures)
    : m_widget(widget),
      m_captures(captures && !QGuiApplication::platformName().startsWith("wayland")),
      m_returnTo(QCursor::pos())
{
    if (m_captures) {
        m_widget.grabMouse(Qt::BlankCursor);
    }
}

PointerLock::~PointerLock()
{
    if (m_captures) {
        m_widget.releaseMouse();
        QCursor::setPos(m_returnTo);
    }
}

glm::vec2 PointerLock::moveTo(QPointF position)
{
    const QPointF middle = m_widget.rect().center();
    QPointF from = m_last.value_or(position);
    // Events from before a warp are still on their way after it, so go by where the pointer turns up.
    if (m_warping && (position - middle).manhattanLength() < (position - from).manhattanLength()) {
        from = middle;
        m_warping = false;
    }
    m_last = position;
    const double leash = std::min(m_widget.width(), m_widget.height()) / 4.0;
    if (!m_warping && m_captures && (position - middle).manhattanLength() > leash) {
        m_warping = true;
        QCursor::setPos(m_widget.mapToGlobal(middle.toPoint()));
    }
    return {position.x() - from.x(), position.y() - from.y()};
}

} // namespace loam
