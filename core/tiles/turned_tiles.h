#pragma once

#include "core/tiles/block_state.h"
#include "core/tiles/tile_table.h"
#include "core/tiles/turn.h"

namespace loam {

BlockState turned(BlockState state, const Turn& turn);

/// What a tile of `table` becomes when its build is turned. A standard tile becomes a block of later
/// Minecraft only if the table has that block, so a Classic level stays Classic. A custom block goes by the
/// end of its name, as on servers: "Stair-N" becomes "Stair-E" if that is defined.
TileKey turned(const TileKey& key, const Turn& turn, const TileTable& table);

} // namespace loam
