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

/// Defines each under the lowest id that is neither defined nor in use. Throws if there are too few.
void defineUnderFreeIds(Level& level, std::span<const Definition> definitions);

/// The first few of the ids that a level holds and that nothing defines, with commas.
std::string undefinedIds(const TileTable& tiles, const TileCounts& counts);

} // namespace loam
