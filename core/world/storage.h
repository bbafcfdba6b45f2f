#pragma once

#include "core/world/block_planes.h"
#include "core/world/chunk.h"

#include <condition_variable>
#include <functional>
#include <mutex>

namespace loam {

/// What a Level shares with its Snapshots. Nothing else uses it.
///
/// The level writes a chunk only after giving a copy to every snapshot that lacks one, and waiting for those
/// who are reading that chunk. Nobody holds `mutex` for long: readers run at a low priority, and can be
/// stopped at any point while the window's thread wants to write.
struct Storage {
    Storage(Size size, BlockPlanes planes);

    /// Copies `part` into arrays that cover the box `to`. `high` grows to the length of `low` if it is
    /// needed.
    void read(const CellBox& part, const CellBox& to, std::span<std::uint8_t> low,
              std::vector<std::uint8_t>& high) const;
    void load(ChunkIndex index, Chunk& chunk) const;
    /// Writes the rows that have a bit in `changed`, and the hand work.
    void store(ChunkIndex index, const Chunk& chunk, const ChunkBits& changed);
    void setAside(ChunkIndex index, const Chunk* loaded);
    /// Unless `kept` has a copy of any of `cells`, lets `read` look at them in the live blocks, and returns
    /// true.
    bool readLive(const CellBox& cells, const PackedChunks& kept, const std::function<void()>& read);

    const ChunkGrid grid;
    BlockPlanes blocks;
    std::vector<std::uint8_t> mayBeWide; ///< By chunk. Where it is 0, the high plane need not be read.
    std::vector<std::unique_ptr<ChunkBits>> handWork; ///< Null for a chunk that has none.

    std::mutex mutex; ///< For the next two, and the snapshots' sets of copies.
    std::vector<PackedChunks*> snapshots;
    std::vector<const CellBox*> beingRead;
    std::condition_variable readEnded;
    /// A chunk whose entry equals `snapshotsTaken` is known to have been set aside for all of them.
    std::vector<std::uint64_t> setAsideAt;
    std::uint64_t snapshotsTaken = 0;
};

/// Copies the cells of `part` between two arrays in file order, which cover the boxes `from` and `to`.
void copyCells(const CellBox& part, const std::uint8_t* source, const CellBox& from, std::uint8_t* target,
               const CellBox& to);

} // namespace loam
