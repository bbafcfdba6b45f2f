#pragma once

#include "core/world/tiles.h"

namespace loam {

/// Ids 0 to 6 are the game's, 7 to 49 Classic's, and 50 to 65 those of its protocol extensions.
TileTable::Rows standardTiles();

} // namespace loam
