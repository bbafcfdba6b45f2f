#pragma once

#include "core/edit/mask.h"

namespace loam {

/// Passes the cells that meet the condition in `before`, negation apart.
Sieve sieveOf(const Condition& condition, const Snapshot& before, const Selection& selection);

} // namespace loam
