#pragma once

#include "core/base/geometry.h"
#include "core/world/block_view.h"

#include <vector>

namespace loam {

/// For each column, the y of its highest light blocker, or 0 if it has none.
class LightDepths {
public:
    explicit LightDepths(const BlockView& level);

    /// The column must be inside the level.
    int at(int x, int z) const { return m_depths[z * m_width + x]; }

    /// Catches up after the cells of `changed`, at most a chunk wide and long, were rewritten.
    /// Returns a box around the cells whose light changed. Calls for different columns may run at once.
    CellBox update(const BlockView& level, const CellBox& changed);

private:
    int m_width;
    std::vector<std::uint16_t> m_depths;
};

} // namespace loam
