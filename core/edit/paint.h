#pragma once

#include "core/world/cell_set.h"
#include "core/world/level.h"

namespace loam {

enum class PaintMode : std::uint8_t {
    Place,    ///< Fills what is not solid.
    Erase,    ///< Clears everything.
    Recolour, ///< Changes what is solid.
};

/// Sets the cells that hold one of the tiles `over` to `tile`.
Rewrite paint(CellSet cells, TileId tile, const TileSet& over = TileSet::all());
Rewrite paint(CellSet cells, TileId tile, PaintMode mode, const TileTable& tiles);

/// The cells that a rewrite would change. The level is left alone.
CellSet preview(const Snapshot& level, const Rewrite& change);

} // namespace loam
