#pragma once

#include "core/edit/mirror.h"
#include "core/edit/pattern.h"

#include <functional>

namespace loam {

/// What a gradient or a fade spans.
struct Extent {
    Cell from; ///< Where the drag began.
    Cell to;
    bool isStroke =
        false;     ///< A brush's, whose end is not known: a fade spreads from the middle of these two.
    Mirror mirror; ///< An image gets the mirrored fade.
};

/// Puts tiles into some cells of one chunk. Several threads may do so at once.
using Laying = std::function<void(ChunkIndex, const ChunkBits&, Chunk&)>;

/// A cell always gets the same tile, so that going over it again changes nothing. Layers are counted under
/// what is solid in `blocks`, and under `painted`, which no other kind reads.
Laying layingOf(const Pattern& pattern, const Extent& extent, const Snapshot& blocks, const CellSet& painted);

} // namespace loam
