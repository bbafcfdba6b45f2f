#include "core/base/parallel.h"

#include <atomic>

#ifdef LOAM_THREADS
#include <oneapi/tbb/parallel_for.h>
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
#ifdef LOAM_THREADS
    if (count > 1) {
        tbb::parallel_for(std::size_t{0}, count, run);
        return;
    }
#endif
    for (std::size_t index = 0; index < count; ++index) {
        run(index);
    }
}

} // namespace loam
