#pragma once

#include <exception>
#include <functional>

namespace loam {

/// Hears how much of a long job is done, from 0 to 1, on any thread. It stops the job by throwing Cancelled.
using Progress = std::function<void(double)>;

struct Cancelled : std::exception {};

inline void report(const Progress& progress, double fraction)
{
    if (progress) {
        progress(fraction);
    }
}

/// Progress for a stage that spans `from` to `to` of the whole job.
inline Progress stage(const Progress& whole, double from, double to)
{
    return [whole, from, to](double fraction) { report(whole, from + (to - from) * fraction); };
}

} // namespace loam
