#include "core/sim/timer.h"

#include <algorithm>

namespace loam {
namespace {

constexpr std::int64_t billion = 1'000'000'000;
constexpr std::int64_t maxTicksPerFrame = 100;
constexpr std::chrono::milliseconds longestRun(12);

} // namespace

int TickTimer::advance(std::chrono::nanoseconds elapsed, int ticksPerSecond)
{
    m_nanoTicks += std::clamp<std::int64_t>(elapsed.count(), 0, billion) * ticksPerSecond;
    const std::int64_t due = m_nanoTicks / billion;
    m_nanoTicks %= billion;
    return static_cast<int>(std::min(due, maxTicksPerFrame));
}

int TickTimer::runForAWhile(int due, const std::function<bool()>& part)
{
    using Clock = std::chrono::steady_clock;
    const auto start = Clock::now();
    int done = 0;
    // Another part is begun only if, going by the others, it will end in time.
    for (int parts = 0; (done < due || m_isMidTick) &&
                        (parts == 0 || (Clock::now() - start) * (parts + 1) / parts < longestRun);
         ++parts) {
        m_isMidTick = !part();
        done += m_isMidTick ? 0 : 1;
    }
    return done;
}

float TickTimer::fraction() const
{
    const std::int64_t microTicks = m_nanoTicks / 1000; // Few enough to stay below 1 as a float.
    return m_isMidTick ? 1 : static_cast<float>(microTicks) / 1e6f;
}

} // namespace loam
