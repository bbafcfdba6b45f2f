#pragma once

#include <chrono>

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

} // namespace loam
