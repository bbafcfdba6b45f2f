#include "core/edit/clipboard.h"

#include "core/base/parallel.h"
#include "core/world/size.h"

namespace loam {
namespace {

/// A clip of `size`, each of whose cells comes from `sourceOf(cell)`. That must map boxes to boxes.
template <typename SourceOf>
Clip rearranged(const Clip& clip, Size size, const SourceOf& sourceOf, const Progress& progress)
{
    const ChunkGrid grid(size);
    Buffer blocks(volumeOf(size));
    parallelFor(
        grid.count(),
        [&](std::size_t index) {
            const CellBox cells = grid.cellsOf(static_cast<ChunkIndex>(index));
            const CellBox from = CellBox::between(sourceOf(cells.min), sourceOf(cells.max - 1));
            std::vector<TileId> tiles(from.volume());
            clip.read(from, tiles);
            const int stride =
                from.indexOf(sourceOf(cells.min + Cell(1, 0, 0))) - from.indexOf(sourceOf(cells.min));
            cells.forEachRow([&](Cell first) {
                TileId* const row = &blocks.bytes()[grid.cells().indexOf(first)];
                const TileId* const source = &tiles[from.indexOf(sourceOf(first))];
                for (int x = 0, length = cells.size().x; x < length; ++x) {
                    row[x] = source[x * stride];
                }
            });
        },
        progress);
    return Level(size, std::move(blocks), clip.tileTable()).snapshot();
}

} // namespace

Clip copyOf(const Snapshot& blocks, const Selection& selection, const Progress& progress)
{
    const CellBox box = selection.box().clipped(blocks.grid().cells());
    Level copy(box.size(), blocks.tileTable());
    copy.rewrite(transfer(blocks, selection.moved(-box.min, copy.grid()).cells(copy.grid()), -box.min),
                 Author::Generator, progress);
    return copy.snapshot();
}

Clip rotated(const Clip& clip, int quarterTurns, const Progress& progress)
{
    const int turns = quarterTurns & 3;
    const Cell last = clip.size() - 1;
    const auto sourceOf = [&](Cell c) {
        return std::array{c, Cell(c.z, c.y, last.z - c.x), Cell(last.x - c.x, c.y, last.z - c.z),
                          Cell(last.x - c.z, c.y, c.x)}[turns];
    };
    return rearranged(clip, turns % 2 == 0 ? last + 1 : Size(last.z, last.y, last.x) + 1, sourceOf, progress);
}

Clip flipped(const Clip& clip, int axis, const Progress& progress)
{
    const auto sourceOf = [axis, last = clip.size()[axis] - 1](Cell cell) {
        cell[axis] = last - cell[axis];
        return cell;
    };
    return rearranged(clip, clip.size(), sourceOf, progress);
}

Rewrite transfer(const Snapshot& source, CellSet cells, Cell offset, const TileSet& taken)
{
    return {cells.chunkIndices(), [=, cells = std::move(cells)](ChunkIndex index, Chunk& chunk) {
                const Cell corner = cells.grid().cellsOf(index).min - offset;
                Chunk from;
                source.read({corner, corner + chunkSide}, from.tiles);
                chunk.copy(from, cells.bits(index) & from.matching(taken));
            }};
}

Rewrite paste(const Clip& clip, const ChunkGrid& grid, Cell lowestCorner, bool withAir)
{
    return transfer(clip, CellSet(grid, clip.grid().cells().moved(lowestCorner)), lowestCorner,
                    withAir ? TileSet::all() : ~TileSet{tile::air});
}

} // namespace loam
