#include "core/world/light.h"

#include "core/base/parallel.h"
#include "core/world/chunk_grid.h"
#include "core/world/storage.h"

#include <algorithm>

namespace loam {

LightDepths::LightDepths(Size size, std::span<const TileId> blocks, const TileSet& blockers)
    : m_level{Cell(0), size},
      m_blocks(blocks),
      m_blockers(blockers),
      m_depths(static_cast<std::size_t>(size.x) * size.z)
{
    const ChunkGrid floor({size.x, 1, size.z});
    parallelFor(floor.count(), [&](std::size_t index) {
        CellBox columns = floor.cellsOf(static_cast<ChunkIndex>(index));
        columns.max.y = size.y;
        update(columns);
    });
}

CellBox LightDepths::update(const CellBox& changed)
{
    const Size size = changed.size();
    const auto depthsOfRow = [&](int z) {
        return &m_depths[(changed.min.z + z) * m_level.max.x + changed.min.x];
    };

    // A column is settled already if its highest blocker lies above the change.
    std::array<RowBits, chunkSide> open{};
    RowBits anyOpen = 0;
    for (int z = 0; z < size.z; ++z) {
        const std::uint16_t* const depths = depthsOfRow(z);
        for (int x = 0; x < size.x; ++x) {
            open[z] |= depths[x] < changed.max.y ? RowBits{1} << x : 0;
        }
        anyOpen |= open[z];
    }

    int lowest = m_level.max.y;
    int highest = 0;
    std::array<TileId, chunkRows> narrow{};
    std::array<RowBits, chunkSide> blocking{};
    for (int y = changed.max.y - 1; anyOpen != 0; --y) {
        const Cell first(changed.min.x, y, changed.min.z);
        const std::span rows(blocking.data(), size.z);
        if (y == 0) {
            blocking.fill(~RowBits{0});
        } else if (size.x == chunkSide) {
            matchRows(&m_blocks[m_level.indexOf(first)], m_level.max.x, m_blockers, rows);
        } else {
            // Reading whole rows in place could run past the level, or into another thread's columns.
            copyCells({first, {changed.max.x, y + 1, changed.max.z}}, m_blocks.data(), m_level, narrow.data(),
                      {first, first + chunkSide});
            matchRows(narrow.data(), chunkSide, m_blockers, rows);
        }
        anyOpen = 0;
        for (int z = 0; z < size.z; ++z) {
            std::uint16_t* const depths = depthsOfRow(z);
            forEachBit(open[z] & blocking[z], [&](int x) {
                if (depths[x] != y) {
                    lowest = std::min({lowest, y, int{depths[x]}});
                    highest = std::max({highest, y, int{depths[x]}});
                    depths[x] = static_cast<std::uint16_t>(y);
                }
            });
            open[z] &= ~blocking[z];
            anyOpen |= open[z];
        }
    }
    return {{changed.min.x, lowest, changed.min.z}, {changed.max.x, highest, changed.max.z}};
}

} // namespace loam
