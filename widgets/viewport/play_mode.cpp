#include "widgets/viewport/play_mode.h"

#include <glm/geometric.hpp>

namespace loam {

PlayMode::PlayMode(Workbench& bench, QWidget& view, PendingPlaytest& pending)
    : Mode(bench, view), m_pending(pending), m_lock(std::in_place, view, !bench.user.preferences->dragsToLook)
{
}

void PlayMode::mousePress(const QMouseEvent& event)
{
    m_draggedPixels = 0;
    if (!m_lock) {
        m_lock.emplace(view(), !bench().user.preferences->dragsToLook);
        m_draggedPixels = std::numeric_limits<float>::infinity();
        emit changed();
    } else if (m_lock->captures()) {
        use(event.button());
    }
}

void PlayMode::mouseMove(const QMouseEvent& event)
{
    if (!m_lock) {
        return;
    }
    const glm::vec2 pixels = m_lock->moveTo(event.position());
    if (m_lock->captures() || event.buttons() != Qt::NoButton) {
        m_draggedPixels += glm::length(pixels);
        m_pending.play([&](Playtest& game) { game.turn(pixels * lookScale()); });
    }
}

void PlayMode::mouseRelease(const QMouseEvent& event)
{
    // Where dragging turns the view, a click is only known to be one when it ends.
    constexpr float clickPixels = 4;
    if (m_lock && !m_lock->captures() && m_draggedPixels < clickPixels) {
        use(event.button());
    }
}

void PlayMode::wheel(float notches, const QSinglePointEvent& /*event*/)
{
    bench().hand.hotbar.cycle(-wholeNotches(notches));
}

void PlayMode::key(const QKeyEvent& event)
{
    m_keys.update(event);
    if (event.type() != QEvent::KeyPress || event.isAutoRepeat()) {
        return;
    }
    if (const auto slot = slotOf(event)) {
        bench().hand.hotbar.select(*slot);
    } else if (event.key() == Qt::Key_R) {
        m_pending.play(&Playtest::respawn);
    } else if (event.key() == Qt::Key_G) {
        m_pending.play(&Playtest::spawnZombie);
    } else if (event.key() == Qt::Key_Escape || event.key() == Qt::Key_F5) {
        emit leaveRequested(false);
    } else if (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter) {
        emit leaveRequested(true);
    }
}

void PlayMode::focusLost()
{
    m_keys.clear();
    m_lock.reset();
    emit changed();
}

void PlayMode::advance(std::chrono::nanoseconds elapsed)
{
    constexpr float keyDegreesPerSecond = 120;
    const glm::vec2 keys(m_keys.axis(Qt::Key_J, Qt::Key_L), m_keys.axis(Qt::Key_I, Qt::Key_K));
    const int due = m_timer.advance(elapsed, gameTicksPerSecond);
    m_pending.play([&](Playtest& game) {
        game.turn(keys * keyDegreesPerSecond * std::min(std::chrono::duration<float>(elapsed).count(), 0.2f));
        const int done = m_timer.runForAWhile(due, [&] {
            const bool ended = game.tickPart(m_keys.stride());
            if (ended) {
                m_keys.consumeTaps();
            }
            return ended;
        });
        if (done > 0) {
            m_pending.ticks.count(done);
        }
    });
    emit changed();
}

Camera PlayMode::camera() const
{
    const Player& player = playtest().player();
    return {.position = player.eye(m_timer.fraction()),
            .angles = player.angles,
            .fieldOfView = static_cast<float>(bench().user.preferences->fieldOfView),
            .aspect = aspect()};
}

Frame PlayMode::frame()
{
    return playtestFrame(playtest(), bench().session.scene(), camera(), devicePixels(), pixelRatio(),
                         bench().hand.hotbar.tile(), m_timer.fraction());
}

QString PlayMode::hint() const
{
    if (!m_lock) {
        return tr("Paused · Click: go on · Esc: leave");
    }
    if (!m_lock->captures()) {
        return tr("%1, Space: move · Drag, or I J K L: look · Left: place · Right: break · Esc: leave · "
                  "Enter: keep and save")
            .arg(walkingKeys());
    }
    return tr("%1, Space: move · Left: place · Right: break · R: respawn · G: zombie · Esc: leave · "
              "Enter: keep and save")
        .arg(walkingKeys());
}

void PlayMode::use(Qt::MouseButton button)
{
    static const std::map<Qt::MouseButton, Playtest::Button> buttons{
        {Qt::LeftButton, Playtest::Button::Left},
        {Qt::MiddleButton, Playtest::Button::Middle},
        {Qt::RightButton, Playtest::Button::Right}};
    if (buttons.contains(button)) {
        m_pending.play(
            [&](Playtest& game) { game.use(buttons.at(button), bench().hand.hotbar, m_timer.fraction()); });
    }
}

} // namespace loam
