#pragma once

#include "core/world/snapshot.h"

namespace loam {

/// Before 1.13, each half of a door or a tall plant told only part of what it is. This gives both halves of
/// each the whole state, as later games want it.
Snapshot withJoinedHalves(const Snapshot& blocks);

} // namespace loam
