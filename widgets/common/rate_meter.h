#pragma once

#include <chrono>
#include <deque>

namespace loam {

/// How often something has happened lately, in events a second.
class RateMeter {
public:
    void count(int events = 1);
    /// Falls to 0 soon after the events stop.
    double rate() const;

private:
    using Clock = std::chrono::steady_clock;

    struct Sample {
        Clock::time_point time;
        int events;
    };

    std::deque<Sample> m_samples;
};

} // namespace loam
