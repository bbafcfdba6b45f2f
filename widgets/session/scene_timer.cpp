#include "widgets/session/scene_timer.h"

namespace loam {

SceneTimer::SceneTimer(const Session& session, std::function<void()> handler) : m_handler(std::move(handler))
{
    m_timer.setTimerType(Qt::PreciseTimer);
    QObject::connect(&m_timer, &QTimer::timeout, &m_timer, [this] { fire(); });
    QObject::connect(&session, &Session::lendingChanged, &m_timer, [this](bool isLent) {
        m_isHeld = isLent;
        if (!isLent && std::exchange(m_isOverdue, false) && !m_timer.isActive()) {
            start({});
        }
    });
}

void SceneTimer::start(std::chrono::milliseconds delay)
{
    m_timer.setSingleShot(true);
    m_timer.start(delay);
}

void SceneTimer::repeat(std::chrono::milliseconds interval)
{
    m_timer.setSingleShot(false);
    m_timer.start(interval);
}

void SceneTimer::fire()
{
    m_isOverdue = m_isHeld;
    if (!m_isHeld) {
        m_handler();
    }
}

void SceneTimer::stop()
{
    m_timer.stop();
    m_isOverdue = false;
}

} // namespace loam
