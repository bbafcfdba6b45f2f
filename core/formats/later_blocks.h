#pragma once

#include "core/world/tiles.h"

/// Loam's own mapping to and from the blocks of later Minecraft. There is no official one.
namespace loam {

struct Match {
    TileId tile;
    bool isGuess;
};

/// The numbered blocks of Alpha to 1.12, as id << 8 | data.
int legacyBlockOf(TileId tile);
Match tileOfLegacy(int block);

/// The named states since 1.13.
std::string stateOf(TileId tile);
Match tileOfState(std::string_view state);

} // namespace loam
