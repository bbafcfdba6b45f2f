#include "core/world/storage.h"

#include "core/base/parallel.h"

#include <algorithm>
#include <cstring>

namespace loam {
namespace {

/// Rows about a chunk long are the common case, and two fixed-size moves beat a call to memcpy.
void copyRow(const std::uint8_t* source, int length, std::uint8_t* target)
{
    if (length >= chunkSide && length <= 2 * chunkSide) {
        std::memcpy(target, source, chunkSide);
        std::memcpy(target + length - chunkSide, source + length - chunkSide, chunkSide);
    } else {
        std::memcpy(target, source, length);
    }
}

} // namespace

void copyCells(const CellBox& part, const std::uint8_t* source, const CellBox& from, std::uint8_t* target,
               const CellBox& to)
{
    if (part.empty()) {
        return;
    }
    const Size size = part.size();
    const int sourceStride = from.size().x;
    const int targetStride = to.size().x;
    for (Cell first = part.min; first.y < part.max.y; ++first.y) {
        const std::uint8_t* const sourceLayer = source + from.indexOf(first);
        std::uint8_t* const targetLayer = target + to.indexOf(first);
        const std::uint8_t* const nextLayer =
            source + from.indexOf({first.x, std::min(first.y + 1, part.max.y - 1), first.z});
        for (int z = 0; z < size.z; ++z) {
            // Rows lie too far apart for the processor to see them coming.
            __builtin_prefetch(nextLayer + z * sourceStride);
            __builtin_prefetch(nextLayer + z * sourceStride + size.x - 1);
            copyRow(sourceLayer + z * sourceStride, size.x, targetLayer + z * targetStride);
        }
    }
}

Storage::Storage(Size size, BlockPlanes planes)
    : grid(size),
      blocks(std::move(planes)),
      mayBeWide(grid.count()),
      handWork(grid.count()),
      setAsideAt(grid.count())
{
    const std::uint8_t* const high = blocks.span().high;
    parallelFor(high != nullptr ? mayBeWide.size() : 0, [&](std::size_t index) {
        const CellBox cells = grid.cellsOf(static_cast<ChunkIndex>(index));
        std::array<std::uint8_t, chunkVolume> bytes{};
        copyCells(cells, high, grid.cells(), bytes.data(), {cells.min, cells.min + chunkSide});
        mayBeWide[index] = highestOf(bytes);
    });
}

void Storage::read(const CellBox& part, const CellBox& to, std::span<std::uint8_t> low,
                   std::vector<std::uint8_t>& high) const
{
    const TileSpan all = blocks.span();
    copyCells(part, all.low, grid.cells(), low.data(), to);
    if (all.high != nullptr) {
        grid.forEachChunkIn(part, [&](ChunkIndex index) {
            if (mayBeWide[index] != 0) {
                high.resize(low.size());
                copyCells(grid.cellsOf(index).clipped(part), all.high, grid.cells(), high.data(), to);
            }
        });
    }
}

void Storage::load(ChunkIndex index, Chunk& chunk) const
{
    const CellBox cells = grid.cellsOf(index);
    if (cells.volume() < chunkVolume) {
        chunk.tiles.low.fill(tile::air);
    }
    chunk.tiles.high.clear();
    read(cells, {cells.min, cells.min + chunkSide}, chunk.tiles.low, chunk.tiles.high);
    chunk.handWork = handWork[index] ? *handWork[index] : ChunkBits{};
}

void Storage::store(ChunkIndex index, const Chunk& chunk, const ChunkBits& changed)
{
    const CellBox cells = grid.cellsOf(index);
    const CellBox level = grid.cells();
    const TileSpan source = chunk.tiles.span();
    const bool isWide = highestOf(chunk.tiles.high) != 0;
    const bool touchesHigh = isWide || mayBeWide[index] != 0;
    std::uint8_t* const target = blocks.low().data();
    cells.forEachRow([&](Cell first) {
        if (const int row = chunkRowOf(first); changed[row] != 0) {
            copyRow(source.low + row * chunkSide, cells.size().x, target + level.indexOf(first));
            if (touchesHigh) {
                blocks.setHigh(level.indexOf(first), cells.size().x, (source + row * chunkSide).high);
            }
        }
    });
    mayBeWide[index] = isWide ? 1 : 0;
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
    std::exception_ptr failure;
    try {
        read();
    } catch (...) {
        failure = std::current_exception();
    }
    lock.lock();
    std::erase(beingRead, &own);
    readEnded.notify_all();
    if (failure) {
        std::rethrow_exception(failure);
    }
    return true;
}

} // namespace loam
