#pragma once

#include "core/base/buffer.h"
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
    /// Takes the tiles of `cells` from another chunk.
    void copy(const Chunk& from, const ChunkBits& cells);
};

/// A compressed chunk. It never changes, so copies share their bytes, on any thread.
class PackedChunk {
public:
    PackedChunk() = default;
    explicit PackedChunk(const Chunk& chunk);

    /// From what `bytes` gave. If they are damaged, it unpacks as air.
    explicit PackedChunk(Bytes bytes)
        : m_bytes(std::make_shared<const std::vector<char>>(bytes.begin(), bytes.end()))
    {
    }

    Bytes bytes() const { return {reinterpret_cast<const std::uint8_t*>(m_bytes->data()), m_bytes->size()}; }
    void unpack(Chunk& chunk) const;
    std::size_t byteCount() const { return m_bytes->size(); }

private:
    std::shared_ptr<const std::vector<char>> m_bytes;
};

using PackedChunks = std::map<ChunkIndex, PackedChunk>;

} // namespace loam
