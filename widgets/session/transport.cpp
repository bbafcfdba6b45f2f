#include "widgets/session/transport.h"

#include "core/sim/forecast.h"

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

Transport::Transport(Session& session) : m_session(session), m_timer(session, [this] { advance(); })
{
    session.watch(Change::Travelled, this, [this] { setPlaying(false); });
}

void Transport::setPlaying(bool playing)
{
    if (playing == isPlaying() || (playing && !m_session.finishPending())) {
        return;
    }
    if (playing) {
        m_meter = {};
        m_clock.start();
        m_timer.repeat(frameInterval());
    } else {
        m_timer.stop();
        m_ticks = {};
        finishTick();
        m_session.endRun();
    }
    emit changed();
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
    m_session.command(tr("Simulating"), [=](Document& document, const Progress& progress) {
        document.timeline().tickMany(ticks, progress);
    });
    m_session.endRun();
}

void Transport::runUntilSettled()
{
    setPlaying(false);
    const bool isSettled = m_session.command(tr("Running until the world has settled"),
                                             [](Document& document, const Progress& progress) {
                                                 tickUntilSettled(
                                                     document.level(), document.state().simulation.settings,
                                                     [&] { return document.timeline().tick(); }, progress);
                                             });
    m_session.endRun();
    if (isSettled) {
        m_session.say(tr("No grass or bush can change any more."));
    }
}

void Transport::seek(std::int64_t tick)
{
    setPlaying(false);
    m_session.command(tr("Simulating"), [=](Document& document, const Progress& progress) {
        document.timeline().seek(tick, progress);
    });
}

void Transport::finishTick()
{
    if (m_session.pending() == nullptr && m_session.state().simulation.isMidTick() &&
        m_session.document().isRunning()) {
        m_session.command(tr("Simulating"), [](Document& document, const Progress& progress) {
            document.timeline().tick(progress);
        });
    }
}

void Transport::advance()
{
    const std::chrono::nanoseconds elapsed = lap(m_clock);
    if (m_session.pending() != nullptr) {
        return;
    }
    const int due = m_isFlatOut ? std::numeric_limits<int>::max() : m_ticks.advance(elapsed, m_rate);
    m_session.tick([&](Timeline& timeline) {
        if (const int done = m_ticks.runForAWhile(due, [&] { return timeline.tickPart(); }); done > 0) {
            m_meter.count(done);
        }
    });
    emit advanced();
}

} // namespace loam
