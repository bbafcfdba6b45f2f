#include "core/sim/timer.h"

#include <algorithm>

namespace loam {
namespace {

constexpr std::int64_t billion = 1'000'000'000;
constexpr std::int64_t maxTicksPerFrame = 100;

} // namespace

int TickTimer::advance(std::chrono::nanoseconds elapsed, int ticksPerSecond)
{
    m_nanoTicks += std::clamp<std::int64_t>(elapsed.count(), 0, billion) * ticksPerSecond;
    const std::int64_t due = m_nanoTicks / billion;
    m_nanoTicks %= billion;
    return static_cast<int>(std::min(due, maxTicksPerFrame));
}

float TickTimer::fraction() const
{
    return static_cast<float>(m_nanoTicks / 1000) / 1e6f; // NOLINT(bugprone-integer-division): stays below 1.
}

int tickForAWhile(int due, const std::function<void()>& tick)
{
    using Clock = std::chrono::steady_clock;
    const auto start = Clock::now();
    int done = 0;
    // Another tick is begun only if, going by the others, it will end in time.
    for (; done < due &&
           (done == 0 || (Clock::now() - start) * (done + 1) / done < std::chrono::milliseconds(15));
         ++done) {
        tick();
    }
    return done;
}

} // namespace loam
