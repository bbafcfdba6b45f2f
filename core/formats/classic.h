#pragma once

#include "core/world/tiles.h"

namespace loam {

inline constexpr TileId lastClassicTile = 49;

/// CPE's official stand-in, for programs that stop at 49. Ids that it does not know become rock.
TileId classicFallback(TileId id);

} // namespace loam
