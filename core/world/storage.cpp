#include "core/world/storage.h"

#include <algorithm>
#include <cstring>

namespace loam {
namespace {

/// Rows about a chunk long are the common case, and two fixed-size moves beat a call to memcpy.
void copyRow(const TileId* source, int length, TileId* target)
{
    if (length >= chunkSide && length <= 2 * chunkSide) {
        std::memcpy(target, source, chunkSide);
        std::memcpy(target + length - chunkSide, source + length - chunkSide, chunkSide);
    } else {
        std::memcpy(target, source, length);
    }
}

} // namespace

void copyCells(const CellBox& part, const TileId* source, const CellBox& from, TileId* target,
               const CellBox& to)
{
    if (part.empty()) {
        return;
    }
    const Size size = part.size();
    const int sourceStride = from.size().x;
    const int targetStride = to.size().x;
    for (Cell first = part.min; first.y < part.max.y; ++first.y) {
        const TileId* const sourceLayer = source + from.indexOf(first);
        TileId* const targetLayer = target + to.indexOf(first);
        const TileId* const nextLayer =
            source + from.indexOf({first.x, std::min(first.y + 1, part.max.y - 1), first.z});
        for (int z = 0; z < size.z; ++z) {
            // Rows lie too far apart for the processor to see them coming.
            __builtin_prefetch(nextLayer + z * sourceStride);
            __builtin_prefetch(nextLayer + z * sourceStride + size.x - 1);
            copyRow(sourceLayer + z * sourceStride, size.x, targetLayer + z * targetStride);
        }
    }
}

Storage::Storage(Size size, Buffer tiles, std::shared_ptr<const TileTable> tileTable)
    : grid(size),
      table(std::move(tileTable)),
      blocks(std::move(tiles)),
      handWork(grid.count()),
      setAsideAt(grid.count())
{
}

void Storage::load(ChunkIndex index, Chunk& chunk) const
{
    const CellBox cells = grid.cellsOf(index);
    if (cells.volume() < chunkVolume) {
        chunk.tiles.fill(tile::air);
    }
    copyCells(cells, blocks.bytes().data(), grid.cells(), chunk.tiles.data(),
              {cells.min, cells.min + chunkSide});
    chunk.handWork = handWork[index] ? *handWork[index] : ChunkBits{};
}

void Storage::store(ChunkIndex index, const Chunk& chunk, const ChunkBits& changed)
{
    const CellBox cells = grid.cellsOf(index);
    const CellBox level = grid.cells();
    TileId* const target = blocks.bytes().data();
    cells.forEachRow([&](Cell first) {
        if (const int row = chunkRowOf(first); changed[row] != 0) {
            copyRow(chunk.row(row), cells.size().x, target + level.indexOf(first));
        }
    });
    handWork[index] = chunk.handWork == ChunkBits{} ? nullptr : std::make_unique<ChunkBits>(chunk.handWork);
}

void Storage::setAside(ChunkIndex index, const Chunk* loaded)
{
    if (setAsideAt[index] == snapshotsTaken) {
        return;
    }
    const auto isWanted = [&] {
        const std::scoped_lock lock(mutex);
        return std::ranges::any_of(snapshots,
                                   [&](const PackedChunks* kept) { return !kept->contains(index); });
    };
    if (isWanted()) {
        Chunk chunk;
        if (loaded == nullptr) {
            load(index, chunk);
            loaded = &chunk;
        }
        const PackedChunk packed(*loaded);
        std::unique_lock lock(mutex);
        for (PackedChunks* kept : snapshots) {
            kept->try_emplace(index, packed);
        }
        const auto overlaps = [cells = grid.cellsOf(index)](const CellBox* box) {
            return !box->clipped(cells).empty();
        };
        readEnded.wait(lock, [&] { return !std::ranges::any_of(beingRead, overlaps); });
    }
    setAsideAt[index] = snapshotsTaken;
}

bool Storage::readLive(const CellBox& cells, const PackedChunks& kept, const std::function<void()>& read)
{
    std::unique_lock lock(mutex);
    bool isKept = false;
    if (!kept.empty()) {
        grid.forEachChunkIn(cells, [&](ChunkIndex index) { isKept = isKept || kept.contains(index); });
    }
    if (isKept) {
        return false;
    }
    const CellBox own = cells; // Its address is this read's name.
    beingRead.push_back(&own);
    lock.unlock();
    read();
    lock.lock();
    std::erase(beingRead, &own);
    readEnded.notify_all();
    return true;
}

} // namespace loam
