#pragma once

#include "core/tiles/block_state.h"
#include "core/tiles/tile.h"

namespace loam {

/// Gives a cube of a block's material the rough shape and the solidity of its family.
void shapeAs(const BlockState& state, Tile& tile);

} // namespace loam
