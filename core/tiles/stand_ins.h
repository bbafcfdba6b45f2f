#pragma once

#include "core/tiles/block_state.h"
#include "core/tiles/tile.h"

/// What a tile becomes in a format that cannot hold it: the block of its kind that is nearest in colour.
namespace loam {

/// A standard id. `highest` is lastClassicId or lastStandardId.
TileId nearestId(const Tile& tile, int highest = lastStandardId);
int nearestLegacy(const Tile& tile);
BlockState nearestState(const Tile& tile);

/// Whether a tile that comes back as `standIn` is still the same block, under another name or number.
bool isSameBlock(const Tile& tile, const TileKey& standIn);

/// In brightness and hue, so that a grey is nearest to a grey. It is squared.
int colourDistance(Rgb a, Rgb b);

} // namespace loam
