#pragma once

#include "widgets/session/session.h"

#include <QTimer>

namespace loam {

/// A timer for code that needs the session's document. What falls due while that is lent waits until it is
/// back.
class SceneTimer {
public:
    /// The session must not be lent yet.
    SceneTimer(const Session& session, std::function<void()> handler);

    /// Once.
    void start(std::chrono::milliseconds delay);
    void repeat(std::chrono::milliseconds interval);
    /// Calls the handler here and now, if it can.
    void fire();
    void stop();
    bool isActive() const { return m_timer.isActive() || m_isOverdue; }

private:
    std::function<void()> m_handler;
    QTimer m_timer;
    bool m_isHeld = false;
    bool m_isOverdue = false;
};

} // namespace loam
