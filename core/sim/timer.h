#pragma once

#include <chrono>
#include <functional>

namespace loam {

inline constexpr int gameTicksPerSecond = 20;

/// Turns elapsed time into whole ticks, and a fraction for drawing between them.
class TickTimer {
public:
    /// Returns the ticks now due. It counts at most 1 s and gives at most 100 ticks, so a stall is
    /// forgotten rather than chased.
    int advance(std::chrono::nanoseconds elapsed, int ticksPerSecond);

    /// Makes up to `due` ticks, and returns how many it ended. `part` does some of one, and says whether that
    /// was the last of it. So that a slow world does not hold up the frames, this returns within 12 ms or one
    /// part: ticks that are still due are dropped, and one that was begun goes on at the next call.
    int runForAWhile(int due, const std::function<bool()>& part);

    /// From 0 up to 1, where it stays while a tick is unfinished.
    float fraction() const;

private:
    std::int64_t m_nanoTicks = 0;
    bool m_isMidTick = false;
};

} // namespace loam
