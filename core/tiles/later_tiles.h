#pragma once

#include "core/tiles/block_state.h"
#include "core/tiles/tile.h"

/// The blocks of Minecraft after Classic, as tiles. One that is exactly a standard tile has that tile's key.
namespace loam {

/// Up to here, a legacy id with no data is the Classic tile of that id.
inline constexpr int lastSharedLegacyId = tile::log;

/// `state` is in today's spelling. Without a version, one is told from its name.
TileKey keyOfState(const BlockState& state, int dataVersion = 0);
TileKey keyOfLegacy(int block);

/// What a later block or a standard tile is called today. None for any other, and for a mod's legacy id.
std::optional<BlockState> stateOf(const TileKey& key);
/// The number of a standard tile, or of the nearest block that has one.
int legacyOfStandard(TileId id);

Tile laterTile(const TileKey& key);

} // namespace loam
