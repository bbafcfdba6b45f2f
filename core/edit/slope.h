#pragma once

#include "core/world/snapshot.h"

namespace loam {

/// Passes the cells on the surface of the ground where it slopes by `low` to `high` degrees. That is measured
/// between the columns on either side, near the cell's own height, so it holds in caves too. Trees are not
/// ground, and a wall or a ceiling counts as 90 degrees.
class SlopeSieve {
public:
    SlopeSieve(Snapshot blocks, int low, int high);

    ChunkBits operator()(ChunkIndex index, const ChunkBits& cells) const;

private:
    Snapshot m_blocks;
    TileSet m_ground;
    int m_low;
    int m_high;
};

} // namespace loam
