#include "core/edit/slope.h"

#include "core/tiles/tile_words.h"
#include "core/world/padded_chunk.h"

#include <algorithm>
#include <cmath>

namespace loam {
namespace {

/// A step of this many blocks is a wall.
constexpr int wallHeight = 8;
constexpr int upright = 90;

TileSet groundOf(const TileTable& tiles)
{
    TileSet ground = tiles.solids();
    for (TileId row = 0; const Tile& tile : tiles.rows()) {
        const std::string family = tile.key.isLater() ? familyOf(tile) : std::string();
        if (row == tile::log || row == tile::leaves || family.ends_with("_log") ||
            family.ends_with("_leaves")) {
            ground.put(row, false);
        }
        ++row;
    }
    return ground;
}

/// The ground in and around one chunk.
class Terrain {
public:
    Terrain(const Snapshot& blocks, const CellBox& chunk, const TileSet& ground)
        : m_box(CellBox{chunk.min - Cell(1, wallHeight, 1), chunk.max + Cell(1, wallHeight, 1)}.clipped(
              blocks.grid().cells())),
          m_tiles(blocks.read(m_box)),
          m_ground(ground)
    {
    }

    /// None for a cell that only the level's sides or bottom lay bare.
    std::optional<int> slopeAt(Cell cell) const
    {
        glm::vec2 gradient(0);
        bool isBare = !isGround(cell + Cell(0, 1, 0)) || !isGround(cell - Cell(0, 1, 0));
        bool isWall = false;
        for (const int axis : {0, 2}) {
            Cell before = cell;
            Cell after = cell;
            before[axis] = std::max(cell[axis] - 1, m_box.min[axis]);
            after[axis] = std::min(cell[axis] + 1, m_box.max[axis] - 1);
            const int first = riseAt(before);
            const int second = riseAt(after);
            isBare = isBare || std::min(first, second) < 0;
            isWall = isWall || std::abs(second - first) >= wallHeight;
            gradient[axis / 2] = static_cast<float>(second - first) /
                                 static_cast<float>(std::max(after[axis] - before[axis], 1));
        }
        if (!isBare) {
            return std::nullopt;
        }
        const auto degrees = static_cast<int>(std::lround(glm::degrees(std::atan(glm::length(gradient)))));
        return isWall || (degrees < upright / 2 && isGround(cell + Cell(0, 1, 0))) ? upright : degrees;
    }

private:
    bool isGround(Cell cell) const
    {
        return cell.y < 0 || (cell.y < m_box.max.y && m_ground.contains(m_tiles[m_box.indexOf(cell)]));
    }

    /// How far above the cell the nearest surface in its column lies.
    int riseAt(Cell cell) const
    {
        int rise = 0;
        if (isGround(cell)) {
            for (; rise < wallHeight && isGround(cell + Cell(0, rise + 1, 0)); ++rise) {
            }
        } else {
            for (rise = -1; rise > -wallHeight && !isGround(cell + Cell(0, rise, 0)); --rise) {
            }
        }
        return rise;
    }

    CellBox m_box;
    TileVector m_tiles;
    const TileSet& m_ground;
};

} // namespace

SlopeSieve::SlopeSieve(Snapshot blocks, int low, int high)
    : m_blocks(std::move(blocks)), m_ground(groundOf(m_blocks.tiles())), m_low(low), m_high(high)
{
}

ChunkBits SlopeSieve::operator()(ChunkIndex index, const ChunkBits& cells) const
{
    const Surroundings ground = PaddedChunk(m_blocks, index).around(m_ground);
    const ChunkBits surface = cells & ground.own & ~ground.enclosed();
    ChunkBits passing{};
    if (any(surface)) {
        const CellBox box = m_blocks.grid().cellsOf(index);
        const Terrain terrain(m_blocks, box, m_ground);
        forEachCell(surface, box.min, [&](Cell cell) {
            if (const auto slope = terrain.slopeAt(cell); slope && *slope >= m_low && *slope <= m_high) {
                setBit(passing, cell);
            }
        });
    }
    return passing;
}

} // namespace loam
