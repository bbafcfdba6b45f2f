#pragma once

#include "core/world/padded_chunk.h"

namespace loam {

/// Makes each cube of `side` cells all one tile: its highest, or air if it holds no whole block.
///
/// So a coarse chunk covers all that the true one does. Its faces are hidden only by a neighbour whose true
/// cells cover them entirely, and no crack can open, whatever the neighbour's own detail.
/// `extent` is the part of the chunk inside the level and below the ceiling.
void coarsen(PaddedChunk& chunk, int side, Size extent, const TileTable& tiles);

} // namespace loam
