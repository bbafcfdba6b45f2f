#include "core/edit/laying.h"

#include "core/edit/patches.h"
#include "core/world/cell_hash.h"

#include <algorithm>

namespace loam {
namespace {

/// The shares end to end, each as long as its weight.
class Run {
public:
    explicit Run(const std::vector<Pattern::Share>& shares) : m_shares(shares)
    {
        for (const Pattern::Share& share : shares) {
            m_length += share.weight;
        }
    }

    int length() const { return m_length; }

    /// The first and the last go on beyond the ends.
    TileId at(int place) const
    {
        auto share = m_shares.begin();
        for (; place >= share->weight && share + 1 != m_shares.end(); ++share) {
            place -= share->weight;
        }
        return share->tile;
    }

    /// Neighbours are dithered into each other, and the ends, at 0 and 1, are pure.
    TileId fadedAt(float along, Cell cell) const
    {
        constexpr int grades = 1024;
        const float dither = (static_cast<float>(hashedBelow(grades, cell, -2)) + 0.5f) / grades;
        return at(
            static_cast<int>(std::clamp(along, 0.0f, 1.0f) * static_cast<float>(m_length - 1) + dither));
    }

private:
    std::vector<Pattern::Share> m_shares;
    int m_length = 0;
};

template <typename TileAt>
Laying byCell(const ChunkGrid& grid, TileAt tileAt)
{
    return [grid, tileAt = std::move(tileAt)](ChunkIndex index, const ChunkBits& cells, Chunk& chunk) {
        forEachCell(cells, grid.cellsOf(index).min, [&](Cell cell) { chunk.set(cell, tileAt(cell)); });
    };
}

Laying patchesOf(const Pattern& pattern, const ChunkGrid& grid)
{
    std::vector<int> weights(pattern.shares.size());
    std::ranges::transform(pattern.shares, weights.begin(), &Pattern::Share::weight);
    return [grid, shares = pattern.shares,
            patches = Patches(pattern.arrangement.scale, pattern.arrangement.seed, weights)](
               ChunkIndex index, const ChunkBits& cells, Chunk& chunk) {
        for (auto share = shares.begin();
             const ChunkBits& part : patches.split(cells, grid.cellsOf(index).min)) {
            chunk.fill(part, share++->tile);
        }
    };
}

Laying gradientOf(const Pattern& pattern, const Extent& extent, const ChunkGrid& grid)
{
    const std::pair<int, int> heights =
        pattern.arrangement.heights.value_or(std::minmax({extent.from.y, extent.to.y}));
    const float rise =
        heights.first == heights.second ? 1 : static_cast<float>(heights.second - heights.first);
    return byCell(grid, [=, run = Run(pattern.shares)](Cell cell) {
        return run.fadedAt(static_cast<float>(cell.y - heights.first) / rise, cell);
    });
}

Laying fadeOf(const Pattern& pattern, const Extent& extent, const ChunkGrid& grid)
{
    const glm::vec3 middle = glm::vec3(extent.from + extent.to) / 2.0f;
    const glm::vec3 drag(extent.to - extent.from);
    const auto length = static_cast<float>(pattern.arrangement.scale);
    return byCell(grid, [=, run = Run(pattern.shares)](Cell cell) {
        for (const int axis : {0, 2}) {
            const int image = grid.cells().max[axis] - 1 - cell[axis];
            const auto gapTo = [&](int at) { return std::abs(static_cast<float>(at) - middle[axis]); };
            if ((axis == 0 ? extent.mirror.x : extent.mirror.z) && gapTo(image) < gapTo(cell[axis])) {
                cell[axis] = image;
            }
        }
        return run.fadedAt(extent.isStroke ? glm::distance(glm::vec3(cell), middle) / length
                                           : glm::dot(glm::vec3(cell - extent.from), drag) /
                                                 std::max(glm::dot(drag, drag), 1.0f),
                           cell);
    });
}

Laying layersOf(const Pattern& pattern, const Snapshot& blocks, const CellSet& painted)
{
    const Run run(pattern.shares);
    const int deepest = run.length() - pattern.shares.back().weight;
    return [=](ChunkIndex index, const ChunkBits& cells, Chunk& chunk) {
        const ChunkGrid& grid = blocks.grid();
        const CellBox box = grid.cellsOf(index);
        std::array<int, chunkRows> depths{};
        Chunk old;
        for (Cell at(box.min.x, std::min(box.max.y + deepest, blocks.size().y) - 1, box.min.z);
             at.y >= box.min.y; at.y -= chunkSide) {
            at.y -= at.y % chunkSide;
            const ChunkIndex above = grid.chunkAt(at);
            blocks.read(above, old);
            const ChunkBits cover = old.matching(blocks.tiles().solids()) | painted.bits(above);
            for (int row = chunkRows - 1; row >= 0; --row) {
                const std::span<int> line = std::span(depths).subspan(row % chunkSide * chunkSide, chunkSide);
                forEachBit(above == index ? cells[row] : 0,
                           [&](int x) { chunk.set(chunkOffsetOf(row, x), run.at(line[x])); });
                for (int x = 0; x < chunkSide; ++x) {
                    line[x] = (cover[row] >> x & 1) != 0 ? line[x] + 1 : 0;
                }
            }
        }
    };
}

Laying repeatsOf(const Snapshot& clip, const TileMap& rows, const ChunkGrid& grid)
{
    return [=](ChunkIndex index, const ChunkBits& cells, Chunk& chunk) {
        SnapshotReader reader(clip);
        const Size size = clip.size();
        forEachCell(cells, grid.cellsOf(index).min, [&](Cell cell) {
            const TileId tile = reader.at(cell % size);
            chunk.set(cell, rows.empty() ? tile : rows[tile]);
        });
    };
}

} // namespace

Laying layingOf(const Pattern& pattern, const Extent& extent, const Snapshot& blocks, const CellSet& painted)
{
    using enum Arrangement::Kind;
    const ChunkGrid& grid = blocks.grid();
    if (pattern.clip) {
        return repeatsOf(*pattern.clip, pattern.clipRows, grid);
    }
    if (pattern.isPlain()) {
        return [tile = pattern.shares.front().tile](ChunkIndex, const ChunkBits& cells, Chunk& chunk) {
            chunk.fill(cells, tile);
        };
    }
    const Run run(pattern.shares);
    const int scale = pattern.arrangement.scale;
    switch (pattern.arrangement.kind) {
    case Noise:
        return patchesOf(pattern, grid);
    case Gradient:
        return gradientOf(pattern, extent, grid);
    case Fade:
        return fadeOf(pattern, extent, grid);
    case Stripes:
        return byCell(grid, [=, across = static_cast<int>(pattern.arrangement.across)](Cell cell) {
            return run.at((across < 3 ? cell[across] : cell.x + cell.z) / scale % run.length());
        });
    case Checks:
        return byCell(grid, [=](Cell cell) {
            return run.at((cell.x / scale + cell.y / scale + cell.z / scale) % run.length());
        });
    case Layers:
        return layersOf(pattern, blocks, painted);
    default:
        return byCell(grid, [=](Cell cell) { return run.at(hashedBelow(run.length(), cell, -1)); });
    }
}

} // namespace loam
