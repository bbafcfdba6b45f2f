#pragma once

#include "widgets/viewport/keys.h"
#include "widgets/viewport/mode.h"
#include "widgets/viewport/pointer_lock.h"

namespace loam {

/// A playtest, with the game's controls. Destroying it rolls the document back.
class PlayMode : public Mode {
    Q_OBJECT

public:
    PlayMode(Workbench& bench, QWidget& view, const Spawn& start);

    const Playtest& playtest() const { return m_playtest; }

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
    std::optional<Hit> aim() const override { return m_playtest.aim(m_timer.fraction()); }

signals:
    void leaveRequested(bool keepAndSave);

private:
    void use(Qt::MouseButton button);

    Playtest m_playtest;
    TickTimer m_timer;

    HeldKeys m_keys;
    std::optional<PointerLock> m_lock; ///< Without it, the game is paused.
    float m_draggedPixels = 0;
};

} // namespace loam
