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

    /// From 0 up to, but not including, 1.
    float fraction() const;

private:
    std::int64_t m_nanoTicks = 0;
};

/// Calls `tick` up to `due` times, and returns how often. Ticks that are still due after 15 ms are dropped,
/// so a slow world does not hold up the frames.
int tickForAWhile(int due, const std::function<void()>& tick);

} // namespace loam
