#pragma once

#include "core/world/tiles.h"

#include <span>

namespace loam {

/// A box of blocks in file order: a whole level, or a piece read from a snapshot. Outside it is air.
struct BlockView {
    std::span<const TileId> blocks;
    CellBox bounds;
    const TileTable& tiles;

    const Tile& tileAt(Cell cell) const
    {
        return tiles[bounds.contains(cell) ? blocks[bounds.indexOf(cell)] : tile::air];
    }
};

} // namespace loam
