#include "core/world/snapshot.h"

#include "core/base/parallel.h"
#include "core/base/pieces.h"
#include "core/world/storage.h"

#include <algorithm>
#include <mutex>
#include <utility>

namespace loam {
namespace {

/// A pass for each tile is quickest where there are few, as in most chunks.
void count(const Chunk& chunk, ChunkBits left, TileCounts& counts)
{
    int passesLeft = chunk.tiles.isWide() ? 3 : 16;
    for (int row = 0; row < chunkRows; ++row) {
        for (; left[row] != 0 && passesLeft > 0; --passesLeft) {
            const TileId id = chunk.at(chunkOffsetOf(row, std::countr_zero(left[row])));
            const ChunkBits same = chunk.matching({id});
            counts[id] += countBits(left & same);
            left = left & ~same;
        }
        forEachBit(left[row], [&](int bit) { ++counts[chunk.tiles[row * chunkSide + bit]]; });
    }
}

} // namespace

struct Snapshot::Registration {
    Registration(std::shared_ptr<Storage> shared, std::shared_ptr<const TileTable> tiles)
        : storage(std::move(shared)), table(std::move(tiles))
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
    std::shared_ptr<const TileTable> table;
    PackedChunks setAside;
};

Snapshot::Snapshot(std::shared_ptr<Storage> storage, std::shared_ptr<const TileTable> table)
    : m_registration(std::make_shared<Registration>(std::move(storage), std::move(table)))
{
}

const ChunkGrid& Snapshot::grid() const
{
    return m_registration->storage->grid;
}

const std::shared_ptr<const TileTable>& Snapshot::tileTable() const
{
    return m_registration->table;
}

bool Snapshot::mayBeWide() const
{
    return m_registration->storage->blocks.span().high != nullptr;
}

TileVector Snapshot::read(const CellBox& box) const
{
    TileVector tiles{std::vector<std::uint8_t>(static_cast<std::size_t>(box.volume()))};
    read(box, tiles);
    return tiles;
}

void Snapshot::read(const CellBox& box, std::span<std::uint8_t> low, std::vector<std::uint8_t>& high) const
{
    Storage& storage = *m_registration->storage;
    const PackedChunks& setAside = m_registration->setAside;
    const CellBox inside = box.clipped(grid().cells());
    if (inside != box) {
        std::ranges::fill(low, tile::air);
    }
    high.clear();
    const auto copyIfUnchanged = [&](const CellBox& part) {
        return storage.readLive(part, setAside, [&] { storage.read(part, box, low, high); });
    };
    if (copyIfUnchanged(inside)) {
        return;
    }
    grid().forEachChunkIn(inside, [&](ChunkIndex index) {
        const CellBox cells = grid().cellsOf(index);
        if (!copyIfUnchanged(cells.clipped(box))) {
            Chunk chunk;
            read(index, chunk);
            const CellBox whole{cells.min, cells.min + chunkSide};
            copyCells(cells.clipped(box), chunk.tiles.low.data(), whole, low.data(), box);
            if (chunk.tiles.isWide()) {
                high.resize(low.size());
                copyCells(cells.clipped(box), chunk.tiles.high.data(), whole, high.data(), box);
            }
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
    const auto groups = piecesOf(std::span(chunks), 16);
    TileCounts total(tiles().size());
    std::mutex totalMutex;
    parallelFor(
        groups.size(),
        [&](std::size_t group) {
            TileCounts counts(total.size());
            Chunk chunk;
            for (const ChunkIndex index : groups[group]) {
                read(index, chunk);
                count(chunk, cellsOf(index), counts);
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
