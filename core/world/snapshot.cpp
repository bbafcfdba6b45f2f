#include "core/world/snapshot.h"

#include "core/base/parallel.h"
#include "core/world/storage.h"

#include <algorithm>
#include <mutex>
#include <utility>

namespace loam {

struct Snapshot::Registration {
    explicit Registration(std::shared_ptr<Storage> shared) : storage(std::move(shared))
    {
        const std::scoped_lock lock(storage->mutex);
        storage->snapshots.push_back(&setAside);
        ++storage->snapshotsTaken;
    }

    ~Registration()
    {
        const std::scoped_lock lock(storage->mutex);
        std::erase(storage->snapshots, &setAside);
    }

    Registration(const Registration&) = delete;
    Registration& operator=(const Registration&) = delete;

    std::shared_ptr<Storage> storage;
    PackedChunks setAside;
};

Snapshot::Snapshot(std::shared_ptr<Storage> storage)
    : m_registration(std::make_shared<Registration>(std::move(storage)))
{
}

const ChunkGrid& Snapshot::grid() const
{
    return m_registration->storage->grid;
}

const std::shared_ptr<const TileTable>& Snapshot::tileTable() const
{
    return m_registration->storage->table;
}

void Snapshot::read(const CellBox& box, std::span<TileId> out) const
{
    Storage& storage = *m_registration->storage;
    const PackedChunks& setAside = m_registration->setAside;
    const CellBox inside = box.clipped(grid().cells());
    if (inside != box) {
        std::ranges::fill(out, tile::air);
    }
    const auto copyIfUnchanged = [&](const CellBox& part) {
        return storage.readLive(part, setAside, [&] {
            copyCells(part, storage.blocks.bytes().data(), grid().cells(), out.data(), box);
        });
    };
    if (copyIfUnchanged(inside)) {
        return;
    }
    grid().forEachChunkIn(inside, [&](ChunkIndex index) {
        const CellBox cells = grid().cellsOf(index);
        if (!copyIfUnchanged(cells.clipped(box))) {
            Chunk chunk;
            read(index, chunk);
            copyCells(cells.clipped(box), chunk.tiles.data(), {cells.min, cells.min + chunkSide}, out.data(),
                      box);
        }
    });
}

void Snapshot::read(ChunkIndex index, Chunk& chunk) const
{
    Storage& storage = *m_registration->storage;
    if (!storage.readLive(grid().cellsOf(index), m_registration->setAside,
                          [&] { storage.load(index, chunk); })) {
        std::unique_lock lock(storage.mutex);
        const PackedChunk& kept = m_registration->setAside.at(index);
        lock.unlock(); // A copy never moves or changes.
        kept.unpack(chunk);
    }
}

std::optional<ChunkBits> Snapshot::handWork(ChunkIndex index) const
{
    Storage& storage = *m_registration->storage;
    std::optional<ChunkBits> live;
    const auto copy = [&] {
        if (storage.handWork[index]) {
            live = *storage.handWork[index];
        }
    };
    if (storage.readLive(grid().cellsOf(index), m_registration->setAside, copy)) {
        return live;
    }
    Chunk chunk;
    read(index, chunk);
    return chunk.handWork == ChunkBits{} ? std::nullopt : std::optional(chunk.handWork);
}

bool Snapshot::hasHandWork() const
{
    return std::ranges::any_of(grid().chunksIn(grid().cells()),
                               [this](ChunkIndex index) { return handWork(index).has_value(); });
}

TileCounts Snapshot::countTiles() const
{
    return countTiles(grid().cells(),
                      [this](ChunkIndex index) { return grid().bitsOf(index, grid().cells()); }, {});
}

TileCounts Snapshot::countTiles(const CellBox& box, const std::function<ChunkBits(ChunkIndex)>& cellsOf,
                                const Progress& progress) const
{
    const std::vector<ChunkIndex> chunks = grid().chunksIn(box);
    TileCounts total{};
    std::mutex totalMutex;
    parallelFor(
        chunks.size(),
        [&](std::size_t position) {
            Chunk chunk;
            read(chunks[position], chunk);
            // One pass for each tile that occurs: chunks hold few.
            TileCounts counts{};
            ChunkBits left = cellsOf(chunks[position]);
            for (int row = 0; row < chunkRows; ++row) {
                while (left[row] != 0) {
                    const TileId id = chunk.row(row)[std::countr_zero(left[row])];
                    const ChunkBits same = chunk.matching({id});
                    counts[id] = countBits(left & same);
                    left = left & ~same;
                }
            }
            const std::scoped_lock lock(totalMutex);
            std::ranges::transform(total, counts, total.begin(), std::plus());
        },
        progress);
    return total;
}

PackedChunks Snapshot::overwritten() const
{
    const std::scoped_lock lock(m_registration->storage->mutex);
    return m_registration->setAside;
}

PackedChunks Snapshot::packAll(const Progress& progress) const
{
    std::vector<PackedChunk> packed(grid().count());
    parallelFor(
        packed.size(),
        [&](std::size_t index) {
            Chunk chunk;
            read(static_cast<ChunkIndex>(index), chunk);
            packed[index] = PackedChunk(chunk);
        },
        progress);
    PackedChunks all;
    for (ChunkIndex index = 0; PackedChunk & chunk : packed) {
        all.emplace_hint(all.end(), index++, std::move(chunk));
    }
    return all;
}

TileId SnapshotReader::at(Cell cell)
{
    constexpr std::size_t chunksKept = 512;
    if (!m_grid.cells().contains(cell)) {
        return tile::air;
    }
    if (m_chunks.size() > chunksKept) {
        m_chunks.clear();
    }
    const auto [entry, isNew] = m_chunks.try_emplace(m_grid.chunkAt(cell));
    if (isNew) {
        m_snapshot.read(entry->first, entry->second);
    }
    return entry->second.at(cell);
}

} // namespace loam
