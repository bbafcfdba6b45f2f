#include "core/world/light.h"

#include "core/base/parallel.h"
#include "core/world/chunk_grid.h"

#include <algorithm>

namespace loam {

LightDepths::LightDepths(const BlockView& level)
    : m_width(level.bounds.max.x), m_depths(static_cast<std::size_t>(m_width) * level.bounds.max.z)
{
    const Size size = level.bounds.max;
    const ChunkGrid floor({size.x, 1, size.z});
    parallelFor(floor.count(), [&](std::size_t index) {
        CellBox columns = floor.cellsOf(static_cast<ChunkIndex>(index));
        columns.max.y = size.y;
        update(level, columns);
    });
}

CellBox LightDepths::update(const BlockView& level, const CellBox& changed)
{
    const Size size = changed.size();
    const auto depthsOfRow = [&](int z) { return &m_depths[(changed.min.z + z) * m_width + changed.min.x]; };

    // A column is right already if its highest blocker lies above the change.
    std::array<RowBits, chunkSide> open{};
    RowBits anyOpen = 0;
    for (int z = 0; z < size.z; ++z) {
        const std::uint16_t* const depths = depthsOfRow(z);
        for (int x = 0; x < size.x; ++x) {
            open[z] |= depths[x] < changed.max.y ? RowBits{1} << x : 0;
        }
        anyOpen |= open[z];
    }

    int lowest = level.bounds.max.y;
    int highest = 0;
    const TileSet& blockers = level.tiles.lightBlockers();
    TileArray<std::array<std::uint8_t, chunkRows>> narrow{};
    std::array<RowBits, chunkSide> blocking{};
    for (int y = changed.max.y - 1; anyOpen != 0; --y) {
        const Cell first(changed.min.x, y, changed.min.z);
        const std::span rows(blocking.data(), size.z);
        if (y == 0) {
            blocking.fill(~RowBits{0});
        } else if (size.x == chunkSide) {
            matchRows(level.blocks + level.bounds.indexOf(first), m_width, blockers, rows);
        } else {
            // Reading whole rows in place could run past the level, or into another thread's columns.
            for (int z = 0; z < size.z; ++z) {
                narrow.copy(z * chunkSide, size.x,
                            level.blocks + level.bounds.indexOf(first + Cell(0, 0, z)));
            }
            matchRows(narrow.span(), chunkSide, blockers, rows);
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
