#include "core/edit/conditions.h"

#include "core/edit/patches.h"
#include "core/edit/slope.h"
#include "core/world/padded_chunk.h"

#include <mutex>

namespace loam {
namespace {

constexpr std::array sides{Face::West, Face::East, Face::North, Face::South};

/// `test` gives the cells of a chunk that pass, from it and its neighbours.
template <typename Test>
Sieve byNeighbours(const Snapshot& before, Test test)
{
    return [before, test = std::move(test)](ChunkIndex index, const ChunkBits& cells) {
        return cells & test(PaddedChunk(before, index));
    };
}

ChunkBits beside(const Surroundings& found)
{
    ChunkBits cells{};
    for (const Face side : sides) {
        cells = cells | found.across(side);
    }
    return cells;
}

TileSet watersOf(const TileTable& tiles)
{
    TileSet waters;
    for (TileId row = 0; const Tile& tile : tiles.rows()) {
        waters.put(row++, tile.medium == Medium::Liquid && !tile.isViscous);
    }
    return waters;
}

/// The cells that the sky shines on, worked out once for each column of chunks that is asked about.
class Daylight {
public:
    explicit Daylight(Snapshot blocks)
        : m_blocks(std::move(blocks)),
          m_columns(m_blocks.grid().chunks().max.x * m_blocks.grid().chunks().max.z)
    {
    }

    const ChunkBits& in(ChunkIndex index)
    {
        const int stride = static_cast<int>(m_columns.size());
        Column& column = m_columns[index % stride];
        std::call_once(column.once,
                       [&] { column.chunks = downFrom(m_blocks.grid().count() - stride + index % stride); });
        static constexpr ChunkBits dark{};
        const auto depth = static_cast<std::size_t>((m_blocks.grid().count() - 1 - index) / stride);
        return depth < column.chunks.size() ? column.chunks[depth] : dark;
    }

private:
    struct Column {
        std::once_flag once;
        std::vector<ChunkBits> chunks; ///< From the top, as far as any light gets.
    };

    std::vector<ChunkBits> downFrom(ChunkIndex index) const
    {
        std::vector<ChunkBits> chunks;
        std::array<RowBits, chunkSide> open{};
        open.fill(~RowBits{0});
        for (Chunk chunk; index >= 0 && open != decltype(open){};
             index -= static_cast<int>(m_columns.size())) {
            m_blocks.read(index, chunk);
            const ChunkBits blockers = chunk.matching(m_blocks.tiles().lightBlockers());
            ChunkBits& lit = chunks.emplace_back();
            for (int row = chunkRows - 1; row >= 0; --row) {
                lit[row] = open[row % chunkSide];
                open[row % chunkSide] &= ~blockers[row];
            }
        }
        return chunks;
    }

    Snapshot m_blocks;
    std::vector<Column> m_columns;
};

} // namespace

Sieve sieveOf(const Condition& condition, const Snapshot& before, const Selection& selection)
{
    using enum Condition::Kind;
    const ChunkGrid& grid = before.grid();
    const TileTable& table = before.tiles();
    const TileSet tiles =
        tilesMatching(condition.kind == Air ? std::vector<TileQuery>{{"air"}} : condition.tiles, table);
    switch (condition.kind) {
    case Tiles:
    case Air:
        return [before, tiles](ChunkIndex index, const ChunkBits& cells) {
            Chunk chunk;
            before.read(index, chunk);
            return cells & chunk.matching(tiles);
        };
    case Exposed:
        return byNeighbours(before, [&table](const PaddedChunk& chunk) {
            return chunk.matching(table.drawn()) & ~chunk.enclosedBy(table.occluders());
        });
    case Height:
        return [grid, box = CellBox{{0, condition.low, 0}, {maxSide, condition.high + 1, maxSide}}](
                   ChunkIndex index, const ChunkBits& cells) { return cells & grid.bitsOf(index, box); };
    case Selection:
        return [grid, selection](ChunkIndex index, const ChunkBits& cells) {
            return cells & selection.bits(grid, index);
        };
    case Slope:
        return SlopeSieve(before, condition.low, condition.high);
    case Noise:
        return [grid, patches = Patches(condition.scale, condition.seed,
                                        std::array{condition.percent, 100 - condition.percent})](
                   ChunkIndex index, const ChunkBits& cells) {
            return patches.split(cells, grid.cellsOf(index).min).front();
        };
    case Beside:
        return byNeighbours(before,
                            [tiles](const PaddedChunk& chunk) { return beside(chunk.around(tiles)); });
    case On:
        return byNeighbours(before, [tiles](const PaddedChunk& chunk) {
            return chunk.matching(tiles, normalOf(Face::Down));
        });
    case Underwater:
        return byNeighbours(before, [waters = watersOf(table)](const PaddedChunk& chunk) {
            const Surroundings water = chunk.around(waters);
            return water.own | water.across(Face::Up) | beside(water);
        });
    case Lit:
        return [daylight = std::make_shared<Daylight>(before)](ChunkIndex index, const ChunkBits& cells) {
            return cells & daylight->in(index);
        };
    case Facing:
        break;
    }
    return byNeighbours(before, [&table, face = condition.face](const PaddedChunk& chunk) {
        return chunk.matching(table.drawn()) & ~chunk.matching(table.occluders(), normalOf(face));
    });
}

} // namespace loam
