#pragma once

#include "core/tiles/tile.h"

/// MCGalaxy's blocks that have a behaviour, by the server's own numbers.
namespace loam {

inline constexpr int firstServerBlock = lastStandardId + 1;
/// The server numbers custom blocks from here. One of those with a standard id is a block of its own there.
inline constexpr int serverCustomBase = 256;
inline constexpr int lastServerBlock = serverCustomBase + lastStandardId;

/// Permanent: scripts hold it.
std::string serverWord(int number);
std::vector<TileKey> namedServerBlocks();
/// The standard tile that players see.
TileId serverLook(int number);
Tile serverTile(int number);

} // namespace loam
