#pragma once

#include "core/tiles/block_state.h"
#include "core/tiles/tile.h"

namespace loam {

/// A cube of what a block of later Minecraft is made of, told by the words of its name. A name that says
/// nothing gets a pale colour of its own.
Tile materialOf(const BlockState& state);

} // namespace loam
