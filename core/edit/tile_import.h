#pragma once

#include "core/base/message.h"
#include "core/world/level.h"

namespace loam {

struct TileImport {
    TileMap rows; ///< The level's row for each of the source's. Empty if they are the same.
    std::vector<Message> notes;
};

/// Adds the tiles that `source` uses to the level's table. A custom block brings its definition, under a free
/// id if the level has other plans for its own. Throws if none is free.
TileImport importTiles(Level& level, const Snapshot& source);

} // namespace loam
