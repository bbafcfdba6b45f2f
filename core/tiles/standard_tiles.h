#pragma once

#include "core/tiles/tile.h"

#include <span>
#include <string_view>

namespace loam {

struct StandardTile {
    std::string_view word;  ///< Permanent: scripts hold it.
    std::string_view state; ///< The same block, or the nearest, in today's Minecraft.
    Tile tile;
};

/// By id. 0 to 6 are the game's, 7 to 49 Classic's, and 50 to 65 those of its protocol extensions.
std::span<const StandardTile> standardTiles();

inline const Tile& standardTile(int id)
{
    return standardTiles()[id].tile;
}

} // namespace loam
