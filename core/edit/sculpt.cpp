#include "core/edit/sculpt.h"

#include "core/base/image.h"
#include "core/world/cell_hash.h"

#include <glm/geometric.hpp>

#include <cmath>

namespace loam {

struct Sculptor::Column {
    Cell from; ///< The old surface.
    int to;
    int soilDepth;
    TileId plant;

    /// The cells that may change.
    CellBox span() const
    {
        return CellBox::between({from.x, std::min(from.y, to) - soilDepth, from.z},
                                {from.x, std::max(from.y, to) + 1, from.z});
    }

    TileId tileAt(int y, TileId old, const Ground& ground) const
    {
        if (y <= to) {
            const bool isGround = y > from.y || (old != tile::air && ground.natural.contains(old));
            return isGround ? ground.strata.at(y, to, to - soilDepth - 1) : old;
        }
        if (y > from.y && old != tile::air && old != plant) {
            return old;
        }
        return y == to + 1 ? plant : tile::air;
    }
};

namespace {

using Mode = SculptBrush::Mode;
constexpr int smoothingReach = 2;

float weightAt(const SculptBrush& brush, int dx, int dz)
{
    const float distance = glm::length(glm::vec2(dx, dz)) / (static_cast<float>(brush.radius) + 0.5f);
    const float fade = static_cast<float>(std::max(brush.falloff, 1)) / 100;
    return glm::smoothstep(0.0f, 1.0f, (1 - distance) / fade);
}

float meanAround(const Raster<int>& heights, int x, int z)
{
    float sum = 0;
    float count = 0;
    for (int dz = -smoothingReach; dz <= smoothingReach; ++dz) {
        for (int dx = -smoothingReach; dx <= smoothingReach; ++dx) {
            if (const int height = heights.at(x + dx, z + dz); height >= 0) {
                sum += static_cast<float>(height);
                ++count;
            }
        }
    }
    return sum / count;
}

/// How far a column would move at full weight.
float riseOf(const SculptBrush& brush, Cell top, int targetHeight, const std::function<float()>& mean)
{
    const float strength = static_cast<float>(brush.strength) / 100;
    const float blocks = strength * (2 + static_cast<float>(brush.radius) / 4);
    const auto bump = [&](int cellSize) {
        return static_cast<float>(
                   hashedBelow(201, Cell(top.x / cellSize, cellSize, top.z / cellSize), brush.seed) - 100) /
               100;
    };
    switch (brush.mode) {
    case Mode::Raise:
        return blocks;
    case Mode::Lower:
        return -blocks;
    case Mode::Smooth:
        return top.y < 0 ? 0 : (mean() - static_cast<float>(top.y)) * std::sqrt(strength);
    case Mode::Flatten:
        return static_cast<float>(targetHeight - top.y) * strength;
    case Mode::Roughen:
        return (bump(1) / 2 + bump(2) + bump(5)) * strength * 2;
    }
    return 0;
}

} // namespace

int Sculptor::surfaceOf(const Level& level, int x, int z) const
{
    Cell cell(x, 0, z);
    if (!level.bounds().contains(cell)) {
        return -1;
    }
    cell.y = level.lightDepth(x, z);
    while (cell.y >= 0 && (!m_ground.natural.contains(level.at(cell)) || level.at(cell) == tile::air ||
                           (level.at(cell) == m_ground.strata.stone && level.isHandWork(cell)))) {
        --cell.y;
    }
    return cell.y;
}

std::optional<Sculptor::Column> Sculptor::plan(const Level& level, Cell top, float rise)
{
    constexpr int deepestSoil = 8;
    const auto at = [&](int y) { return level.at({top.x, y, top.z}); };
    const auto isGround = [&](int y) { return at(y) != tile::air && m_ground.natural.contains(at(y)); };
    const auto isOpen = [&](int y) { return y < level.size().y && !level.tiles()[at(y)].solid; };

    float& owed = m_owed[top.z * maxSide + top.x];
    const auto whole = static_cast<int>(std::lround(owed + rise));
    owed += rise - static_cast<float>(whole);
    for (int y = top.y + 1; y <= std::max(level.lightDepth(top.x, top.z), top.y + 1) && y < level.size().y;
         ++y) {
        if (!isOpen(y)) {
            return std::nullopt;
        }
    }

    Column column{top, top.y, 0, tile::air};
    while (column.to < top.y + whole && isOpen(column.to + 1)) {
        ++column.to;
    }
    while (column.to > top.y + whole && isGround(column.to - 1)) {
        --column.to;
    }
    while (column.soilDepth < deepestSoil && at(top.y - column.soilDepth - 1) == m_ground.strata.soil) {
        ++column.soilDepth;
    }
    column.soilDepth = std::max(column.soilDepth, 1);
    if (level.tiles()[at(top.y + 1)].draw == DrawClass::Cross) {
        column.plant = at(top.y + 1);
    }
    return column.to == top.y ? std::nullopt : std::optional(column);
}

Rewrite Sculptor::dab(const Level& level, std::span<const Cell> centres)
{
    // Where dabs overlap, the strongest counts. That keeps a mirrored stroke symmetrical.
    std::map<std::pair<int, int>, std::pair<int, float>> rises;
    const int reach = m_brush.radius + smoothingReach;
    for (const Cell centre : centres) {
        Raster<int> heights(2 * reach + 1, 2 * reach + 1);
        const CellBox square{{-reach, 0, -reach}, {reach + 1, 1, reach + 1}};
        square.forEachCell([&](Cell d) {
            heights.at(d.x + reach, d.z + reach) = surfaceOf(level, centre.x + d.x, centre.z + d.z);
        });
        square.forEachCell([&](Cell d) {
            const float weight = weightAt(m_brush, d.x, d.z);
            const Cell top(centre.x + d.x, heights.at(d.x + reach, d.z + reach), centre.z + d.z);
            if (weight > 0 && level.bounds().contains({top.x, 0, top.z})) {
                const float rise = weight * riseOf(m_brush, top, m_targetHeight, [&] {
                                       return meanAround(heights, d.x + reach, d.z + reach);
                                   });
                auto& known = rises[{top.z, top.x}];
                known = {top.y, std::abs(rise) > std::abs(known.second) ? rise : known.second};
            }
        });
    }

    std::map<ChunkIndex, std::vector<Column>> byChunk;
    for (const auto& [place, heightAndRise] : rises) {
        if (const auto column =
                plan(level, {place.second, heightAndRise.first, place.first}, heightAndRise.second)) {
            level.grid().forEachChunkIn(column->span(),
                                        [&](ChunkIndex chunk) { byChunk[chunk].push_back(*column); });
        }
    }

    return {keysOf(byChunk), [byChunk = std::move(byChunk), ground = m_ground,
                              grid = level.grid()](ChunkIndex index, Chunk& chunk) {
                for (const Column& column : byChunk.at(index)) {
                    column.span().clipped(grid.cellsOf(index)).forEachCell([&](Cell cell) {
                        chunk.set(cell, column.tileAt(cell.y, chunk.at(cell), ground));
                    });
                }
            }};
}

} // namespace loam
