#include "core/edit/paint.h"

#include "core/base/parallel.h"

#include <algorithm>
#include <mutex>

namespace loam {

Rewrite paint(CellSet cells, TileId tile, const TileSet& over)
{
    return {cells.chunkIndices(), [cells = std::move(cells), tile, over](ChunkIndex index, Chunk& chunk) {
                const ChunkBits& wanted = cells.bits(index);
                const ChunkBits allowed = chunk.matching(over);
                for (int row = 0; row < chunkRows; ++row) {
                    forEachRun(wanted[row] & allowed[row], [&](int first, int length) {
                        std::fill_n(chunk.row(row) + first, length, tile);
                    });
                }
            }};
}

Rewrite paint(CellSet cells, TileId tile, PaintMode mode, const TileTable& tiles)
{
    if (mode == PaintMode::Erase) {
        return paint(std::move(cells), tile::air);
    }
    return paint(std::move(cells), tile, mode == PaintMode::Place ? ~tiles.solids() : tiles.solids());
}

CellSet preview(const Snapshot& level, const Rewrite& change)
{
    CellSet changed(level.grid());
    std::mutex mutex;
    parallelFor(change.chunks.size(), [&](std::size_t position) {
        const ChunkIndex index = change.chunks[position];
        Chunk before;
        level.read(index, before);
        Chunk after = before;
        change.edit(index, after);
        const ChunkBits bits = after.differingFrom(before);
        const std::scoped_lock lock(mutex);
        changed.add(index, bits);
    });
    return changed;
}

} // namespace loam
