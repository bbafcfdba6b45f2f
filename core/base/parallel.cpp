#include "core/base/parallel.h"

#include <atomic>

#ifdef __SANITIZE_THREAD__
#include <array>
#include <future>
#elif defined(LOAM_THREADS)
#include "core/base/priority.h"

#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>
#endif

namespace loam {

void parallelFor(std::size_t count, const std::function<void(std::size_t)>& work, const Progress& progress)
{
    std::atomic<std::size_t> done = 0;
    const auto run = [&](std::size_t index) {
        work(index);
        if (progress) {
            progress(static_cast<double>(++done) / static_cast<double>(count));
        }
    };
#ifdef __SANITIZE_THREAD__
    // The sanitizer cannot see how Debian's TBB orders its tasks, so it is given threads that it understands.
    std::atomic<std::size_t> next = 0;
    const auto share = [&] {
        for (std::size_t index = next++; index < count; index = next++) {
            run(index);
        }
    };
    for (auto& helper :
         std::array{std::async(std::launch::async, share), std::async(std::launch::async, share)}) {
        helper.get();
    }
    return;
#elif defined(LOAM_THREADS)
    if (count > 1) {
        tbb::parallel_for(std::size_t{0}, count, [&](std::size_t index) {
            // Slot 0 is the thread that began the outermost loop, which may help with a loop inside it.
            if (tbb::this_task_arena::current_thread_index() > 0) {
                joinAsHelper();
            }
            run(index);
        });
        return;
    }
#endif
    for (std::size_t index = 0; index < count; ++index) {
        run(index);
    }
}

} // namespace loam
