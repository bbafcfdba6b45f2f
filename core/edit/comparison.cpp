#include "core/edit/comparison.h"

#include "core/base/parallel.h"

#include <mutex>

namespace loam {
namespace {

using Place = Difference::Place;

/// Changes are first gathered by cubes of this side.
constexpr int cubeSide = 16;
constexpr int widestGap = 4;

/// The places of one chunk, by their cubes.
std::map<int, Place> placesIn(const ChunkBits& changed, const ChunkGrid& grid, ChunkIndex index,
                              const CellBox& cubes)
{
    std::map<int, Place> places;
    const CellBox cells = grid.cellsOf(index);
    CellBox::between(cells.min / cubeSide, (cells.max - 1) / cubeSide).forEachCell([&](Cell cube) {
        if (const ChunkBits part = changed & grid.bitsOf(index, {cube * cubeSide, (cube + 1) * cubeSide});
            any(part)) {
            places[cubes.indexOf(cube)] = {boundsOf(part).moved(cells.min), countBits(part)};
        }
    });
    return places;
}

std::vector<Place> joinNeighbours(std::map<int, Place> left, const CellBox& cubes)
{
    std::vector<Place> places;
    while (!left.empty()) {
        std::vector<Place> front{left.extract(left.begin()).mapped()};
        Place& whole = places.emplace_back();
        while (!front.empty()) {
            const Place part = front.back();
            front.pop_back();
            whole = {whole.box.united(part.box), whole.blocks + part.blocks};
            CellBox::of(part.box.min / cubeSide).grown(1).clipped(cubes).forEachCell([&](Cell cube) {
                const auto found = left.find(cubes.indexOf(cube));
                if (found != left.end() &&
                    !part.box.grown(widestGap + 1).clipped(found->second.box).empty()) {
                    front.push_back(left.extract(found).mapped());
                }
            });
        }
    }
    std::ranges::sort(places, {}, [](const Place& place) {
        return std::tuple(-place.blocks, place.box.min.y, place.box.min.z, place.box.min.x);
    });
    return places;
}

std::int64_t countBlocksOutside(const Snapshot& blocks, const CellBox& box)
{
    const ChunkGrid& grid = blocks.grid();
    if (grid.cells().clipped(box) == grid.cells()) {
        return 0;
    }
    const TileCounts counts = blocks.countTiles(
        grid.cells(),
        [&](ChunkIndex index) { return grid.bitsOf(index, grid.cells()) & ~grid.bitsOf(index, box); }, {});
    std::int64_t total = 0;
    for (std::size_t row = 0; row < counts.size(); ++row) {
        total += blocks.tiles().airs().contains(static_cast<TileId>(row)) ? 0 : counts[row];
    }
    return total;
}

} // namespace

Difference compare(const Snapshot& level, const Snapshot& earlier, Cell corner, const Progress& progress)
{
    TileMap rows;
    TileSet renumbered;
    TileSet unknown; // To the level's table, so none of its cells can hold them.
    for (const Tile& tile : earlier.tiles().rows()) {
        const auto own = static_cast<TileId>(rows.size());
        const std::optional<TileId> found = level.tiles().find(tile.key);
        rows.push_back(found.value_or(own));
        renumbered.put(own, rows.back() != own);
        unknown.put(own, !found);
    }

    const ChunkGrid& grid = level.grid();
    const CellBox cubes{Cell(0), (level.size() + cubeSide - 1) / cubeSide};
    Difference difference{CellSet(grid), CellSet(grid), CellSet(grid),
                          countBlocksOutside(earlier, grid.cells().moved(-corner))};
    std::map<int, Place> parts;
    std::mutex results;
    const auto compareChunk = [&](std::size_t number) {
        const auto index = static_cast<ChunkIndex>(number);
        Chunk now;
        Chunk before;
        level.read(index, now);
        const Cell first = grid.cellsOf(index).min - corner;
        earlier.read({first, first + chunkSide}, before.tiles);
        const ChunkBits wasAir = before.matching(earlier.tiles().airs());
        const ChunkBits isAir = now.matching(level.tiles().airs());
        const ChunkBits wasUnknown = before.matching(unknown);
        before.translate(rows, before.matching(renumbered));
        const ChunkBits changed =
            (now.differingFrom(before) | wasUnknown) & ~(wasAir & isAir) & grid.bitsOf(index, grid.cells());
        if (any(changed)) {
            std::map<int, Place> found = placesIn(changed, grid, index, cubes);
            const std::scoped_lock lock(results);
            difference.added.add(index, changed & wasAir);
            difference.removed.add(index, changed & isAir);
            difference.replaced.add(index, changed & ~wasAir & ~isAir);
            parts.merge(found);
        }
    };
    parallelFor(grid.count(), compareChunk, progress);
    difference.places = joinNeighbours(std::move(parts), cubes);
    return difference;
}

} // namespace loam
