#pragma once

#include "core/sim/timer.h"
#include "widgets/common/rate_meter.h"
#include "widgets/session/scene_timer.h"

#include <QElapsedTimer>

namespace loam {

/// Play, pause, step and scrub. The world holds still while anything is pending.
class Transport : public QObject {
    Q_OBJECT

public:
    static constexpr int maxRate = 1000;

    explicit Transport(Session& session);

    bool isPlaying() const { return m_timer.isActive(); }
    int rate() const { return m_rate; }

    double measuredRate() const { return isPlaying() ? m_meter.rate() : 0; }
    /// How far bodies are drawn from their last place to their present one.
    float tickFraction() const { return isPlaying() && !m_isFlatOut ? m_ticks.fraction() : 1; }

    void setPlaying(bool playing);
    void setRate(int ticksPerSecond);
    /// As fast as possible, whatever the rate.
    void setFlatOut(bool flatOut);

    /// These pause first. If they are cancelled, the ticks that were made stay.
    void step(int ticks);
    void runUntilSettled();
    /// The run stays open, so that one drag of the timeline is one undo step: call Session::endRun.
    void seek(std::int64_t tick);

signals:
    /// Playing, or the rate.
    void changed();
    /// Time has passed, with or without a tick.
    void advanced();

private:
    void finishTick();
    void advance();

    Session& m_session;
    SceneTimer m_timer;
    QElapsedTimer m_clock;
    TickTimer m_ticks;
    RateMeter m_meter;
    int m_rate = gameTicksPerSecond;
    bool m_isFlatOut = false;
};

/// The time between two refreshes of the screen.
std::chrono::milliseconds frameInterval();
/// The time since the last call, or since the timer started.
std::chrono::nanoseconds lap(QElapsedTimer& clock);

} // namespace loam
