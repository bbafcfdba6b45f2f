#pragma once

#include "core/world/chunk_grid.h"

#include <map>
#include <memory>

namespace loam {

/// A working copy of one chunk. Cells outside the level are air. At 36 KiB it is left uninitialised.
struct Chunk {
    std::array<TileId, chunkVolume> tiles;
    ChunkBits handWork; ///< The cells that the user edited.

    TileId& at(Cell cell) { return tiles[chunkRowOf(cell) * chunkSide + chunkBitOf(cell)]; }
    const TileId& at(Cell cell) const { return tiles[chunkRowOf(cell) * chunkSide + chunkBitOf(cell)]; }
    TileId* row(int index) { return &tiles[index * chunkSide]; }
    const TileId* row(int index) const { return &tiles[index * chunkSide]; }

    ChunkBits matching(const TileSet& set) const;
    ChunkBits differingFrom(const Chunk& other) const;
};

/// A compressed chunk. It never changes, so copies share their bytes, on any thread.
class PackedChunk {
public:
    PackedChunk() = default;
    explicit PackedChunk(const Chunk& chunk);

    void unpack(Chunk& chunk) const;
    std::size_t byteCount() const { return m_bytes->size(); }

private:
    std::shared_ptr<const std::vector<char>> m_bytes;
};

using PackedChunks = std::map<ChunkIndex, PackedChunk>;

} // namespace loam
