#include "widgets/session/transport.h"

#include "core/sim/forecast.h"
#include "widgets/common/task.h"

#include <QGuiApplication>
#include <QScreen>

namespace loam {

std::chrono::milliseconds frameInterval()
{
    return std::chrono::milliseconds(
        static_cast<int>(1000 / std::max(QGuiApplication::primaryScreen()->refreshRate(), 30.0)));
}

std::chrono::nanoseconds lap(QElapsedTimer& clock)
{
    const std::chrono::nanoseconds elapsed(clock.nsecsElapsed());
    clock.start();
    return elapsed;
}

Transport::Transport(Session& session) : m_session(session)
{
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &Transport::advance);
    connect(&session, &Session::opened, this, [this] { setPlaying(false); });
    connect(&session, &Session::travelling, this, [this] { setPlaying(false); });
}

void Transport::setPlaying(bool playing)
{
    if (playing == isPlaying()) {
        return;
    }
    if (playing) {
        m_session.settle();
        m_meter = {};
        m_clock.start();
        m_timer.start(frameInterval());
    } else {
        m_timer.stop();
        m_ticks = {};
        finishTick();
        m_session.unsettled().endRun();
    }
    emit changed();
    emit m_session.changed();
}

void Transport::setRate(int ticksPerSecond)
{
    m_rate = ticksPerSecond;
    emit changed();
}

void Transport::setFlatOut(bool flatOut)
{
    m_isFlatOut = flatOut;
    emit changed();
}

void Transport::step(int ticks)
{
    setPlaying(false);
    m_session.run(tr("Simulating"), [&](Document&, const Progress& progress) {
        for (int done = 0; done < ticks; ++done) {
            const Progress ofTick = stage(progress, static_cast<double>(done) / ticks, (done + 1.0) / ticks);
            ofTick(0);
            m_session.timeline().tick(ofTick);
        }
    });
    finishSeeking();
}

void Transport::runUntilSettled()
{
    setPlaying(false);
    const bool settled = m_session.run(tr("Running until the world has settled"),
                                       [&](Document& document, const Progress& progress) {
                                           tickUntilSettled(
                                               document.level(), document.state().simulation.settings,
                                               [&] { return m_session.timeline().tick(); }, progress);
                                       });
    finishSeeking();
    if (settled) {
        emit m_session.said(tr("No grass or bush can change any more."));
    }
}

void Transport::seek(std::int64_t tick)
{
    setPlaying(false);
    m_session.run(tr("Simulating"),
                  [&](Document&, const Progress& progress) { m_session.timeline().seek(tick, progress); });
}

void Transport::finishSeeking()
{
    m_session.unsettled().endRun();
    emit m_session.changed();
}

void Transport::finishTick()
{
    if (m_session.document().isRunning() && m_session.state().simulation.isMidTick()) {
        runTask(tr("Simulating"), [this](const Progress& progress) { m_session.timeline().tick(progress); });
    }
}

void Transport::advance()
{
    const std::chrono::nanoseconds elapsed = lap(m_clock);
    if (isTaskRunning() || m_session.document().isEditing()) {
        return;
    }
    const int due = m_isFlatOut ? std::numeric_limits<int>::max() : m_ticks.advance(elapsed, m_rate);
    if (const int done = m_ticks.runForAWhile(due, [this] { return m_session.timeline().tickPart(); });
        done > 0) {
        m_meter.count(done);
        emit m_session.changed();
    }
    emit advanced();
}

} // namespace loam
