#pragma once

#include "core/world/geometry.h"
#include "core/world/tile_set.h"

#include <span>
#include <vector>

namespace loam {

/// For each column, the y of its highest light blocker, or 0 if it has none.
class LightDepths {
public:
    LightDepths(Size size, std::span<const TileId> blocks, const TileSet& blockers);

    /// The column must be inside the level.
    int at(int x, int z) const { return m_depths[z * m_level.max.x + x]; }

    /// Catches up after the cells of `changed`, at most a chunk wide and long, were rewritten.
    /// Returns a box around the cells whose light changed. Calls for different columns may run at once.
    CellBox update(const CellBox& changed);

private:
    CellBox m_level;
    std::span<const TileId> m_blocks;
    TileSet m_blockers;
    std::vector<std::uint16_t> m_depths;
};

} // namespace loam
