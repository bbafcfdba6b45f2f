#include "core/base/priority.h"

#include <sys/resource.h>

#include <atomic>

namespace loam {
namespace {

std::atomic<bool> helpersGiveWay = false;

} // namespace

void lowerThreadPriority()
{
#ifdef __linux__
    // Linux keeps a nice value for each thread. Other systems would lower the whole process.
    // Much more, and a worker would starve on a busy machine, or while it holds malloc's lock.
    constexpr int niceness = 5;
    [[maybe_unused]] thread_local const int once = setpriority(PRIO_PROCESS, 0, niceness);
#endif
}

void lowerHelperPriority()
{
    helpersGiveWay = true;
}

void joinAsHelper()
{
    if (helpersGiveWay) {
        lowerThreadPriority();
    }
}

} // namespace loam
