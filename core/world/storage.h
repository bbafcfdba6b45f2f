#pragma once

#include "core/base/buffer.h"
#include "core/world/chunk.h"
#include "core/world/tiles.h"

#include <shared_mutex>

namespace loam {

/// What a Level shares with its Snapshots. Nothing else uses it.
///
/// The level writes a chunk only after giving a copy to every snapshot that lacks one. So a reader that
/// holds `mutex`, and finds no copy of a chunk, may read that chunk from the live blocks.
struct Storage {
    Storage(Size size, Buffer tiles, std::shared_ptr<const TileTable> tileTable);

    void load(ChunkIndex index, Chunk& chunk) const;
    /// Writes the rows that have a bit in `changed`, and the hand work.
    void store(ChunkIndex index, const Chunk& chunk, const ChunkBits& changed);
    void setAside(ChunkIndex index, const Chunk* loaded);

    const ChunkGrid grid;
    const std::shared_ptr<const TileTable> table;
    Buffer blocks;
    std::vector<std::unique_ptr<ChunkBits>> handWork; ///< Null for a chunk that has none.

    std::shared_mutex mutex;
    std::vector<PackedChunks*> snapshots;
    /// A chunk whose entry equals `snapshotsTaken` is known to have been set aside for all of them.
    std::vector<std::uint64_t> setAsideAt;
    std::uint64_t snapshotsTaken = 0;
};

/// Copies the cells of `part` between two arrays in file order, which cover the boxes `from` and `to`.
void copyCells(const CellBox& part, const TileId* source, const CellBox& from, TileId* target,
               const CellBox& to);

} // namespace loam
