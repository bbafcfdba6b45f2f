#pragma once

#include "widgets/session/pending_playtest.h"
#include "widgets/viewport/keys.h"
#include "widgets/viewport/mode.h"
#include "widgets/viewport/pointer_lock.h"

namespace loam {

/// The game's controls, for a playtest that is in play.
class PlayMode : public Mode {
    Q_OBJECT

public:
    PlayMode(Workbench& bench, QWidget& view, PendingPlaytest& pending);

    const Playtest& playtest() const { return m_pending.game(); }

    void mousePress(const QMouseEvent& event) override;
    void mouseMove(const QMouseEvent& event) override;
    void mouseRelease(const QMouseEvent& event) override;
    void wheel(float notches, const QSinglePointEvent& event) override;
    void key(const QKeyEvent& event) override;
    bool claims(const QKeyEvent& /*event*/) const override { return true; }
    void focusLost() override;

    bool isMoving() const override { return m_lock.has_value(); }
    void advance(std::chrono::nanoseconds elapsed) override;

    Camera camera() const override;
    Frame frame() override;
    QString hint() const override;
    std::optional<Hit> aim() const override { return playtest().aim(m_timer.fraction()); }

signals:
    void leaveRequested(bool keepAndSave);

private:
    void use(Qt::MouseButton button);

    PendingPlaytest& m_pending;
    TickTimer m_timer;

    HeldKeys m_keys;
    std::optional<PointerLock> m_lock; ///< Without it, the game is paused.
    float m_draggedPixels = 0;
};

} // namespace loam
