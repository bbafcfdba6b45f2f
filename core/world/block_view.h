#pragma once

#include "core/tiles/tile_table.h"
#include "core/world/tile_array.h"

namespace loam {

/// A box of blocks in file order: a whole level, or a piece read from a snapshot. Outside it is air.
struct BlockView {
    TileSpan blocks;
    CellBox bounds;
    const TileTable& tiles;

    const Tile& tileAt(Cell cell) const
    {
        return tiles[bounds.contains(cell) ? blocks[bounds.indexOf(cell)] : tile::air];
    }
};

} // namespace loam
