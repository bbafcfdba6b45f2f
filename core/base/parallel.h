#pragma once

#include "core/base/progress.h"

#include <cstddef>
#include <functional>

namespace loam {

/// Calls `work` once for each index below `count`, on all cores, and passes on the first exception.
/// This is the core's only use of threads; built without LOAM_THREADS it is a plain loop.
void parallelFor(std::size_t count, const std::function<void(std::size_t)>& work,
                 const Progress& progress = {});

} // namespace loam
