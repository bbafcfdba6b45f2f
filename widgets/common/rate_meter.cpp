#include "widgets/common/rate_meter.h"

#include <numeric>

namespace loam {
namespace {

constexpr std::chrono::milliseconds window{1500};

} // namespace

void RateMeter::count(int events)
{
    m_samples.push_back({Clock::now(), events});
    while (Clock::now() - m_samples.front().time > window) {
        m_samples.pop_front();
    }
}

double RateMeter::rate() const
{
    if (m_samples.size() < 2 || Clock::now() - m_samples.back().time > window) {
        return 0;
    }
    // The first sample only marks the start of the span.
    const double events =
        std::accumulate(m_samples.begin() + 1, m_samples.end(), 0.0,
                        [](double sum, const Sample& sample) { return sum + sample.events; });
    return events / std::chrono::duration<double>(m_samples.back().time - m_samples.front().time).count();
}

} // namespace loam
