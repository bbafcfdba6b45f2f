#pragma once

#include "core/base/progress.h"
#include "core/world/chunk.h"

#include <optional>
#include <unordered_map>

namespace loam {

struct Storage;

/// A level's blocks and tiles as they were at one moment. Any thread may read it while the level goes on
/// changing, and it may outlive the level. It costs only the chunks that have changed since; copies share
/// them.
class Snapshot {
public:
    const ChunkGrid& grid() const;
    Size size() const { return grid().cells().max; }
    const std::shared_ptr<const TileTable>& tileTable() const;
    const TileTable& tiles() const { return *tileTable(); }
    /// If not, all its cells hold tiles below 256.
    bool mayBeWide() const;

    /// Fills `out`, which covers `box` in file order. Outside the level is air.
    template <typename LowBytes>
    void read(const CellBox& box, TileArray<LowBytes>& out) const
    {
        read(box, out.low, out.high);
    }
    TileVector read(const CellBox& box) const;
    void read(ChunkIndex index, Chunk& chunk) const;
    std::optional<ChunkBits> handWork(ChunkIndex index) const;
    bool hasHandWork() const;
    TileCounts countTiles() const;
    /// Counts the cells that `cellsOf` names in each chunk that touches `box`.
    TileCounts countTiles(const CellBox& box, const std::function<ChunkBits(ChunkIndex)>& cellsOf,
                          const Progress& progress) const;

    /// The chunks that have been written since, as they were. This is an undo record.
    PackedChunks overwritten() const;
    PackedChunks packAll(const Progress& progress = {}) const;

    /// Whether both are copies of one snapshot.
    bool operator==(const Snapshot&) const = default;

private:
    friend class Level;
    Snapshot(std::shared_ptr<Storage> storage, std::shared_ptr<const TileTable> table);
    void read(const CellBox& box, std::span<std::uint8_t> low, std::vector<std::uint8_t>& high) const;

    struct Registration;
    std::shared_ptr<Registration> m_registration;
};

/// Reads single cells of a snapshot quickly, on one thread, by keeping recent chunks unpacked.
class SnapshotReader {
public:
    explicit SnapshotReader(Snapshot snapshot) : m_snapshot(std::move(snapshot)), m_grid(m_snapshot.grid()) {}

    TileId at(Cell cell);

private:
    Snapshot m_snapshot;
    ChunkGrid m_grid;
    std::unordered_map<ChunkIndex, Chunk> m_chunks;
};

} // namespace loam
