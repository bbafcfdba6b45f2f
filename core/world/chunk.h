#pragma once

#include "core/base/buffer.h"
#include "core/tiles/tile_table.h"
#include "core/world/chunk_grid.h"

#include <map>
#include <memory>

namespace loam {

/// A working copy of one chunk. Cells outside the level are air. At 36 KiB it is left uninitialised.
struct Chunk {
    TileArray<std::array<std::uint8_t, chunkVolume>> tiles;
    ChunkBits handWork; ///< The cells that the user edited.

    static int placeOf(Cell cell) { return chunkRowOf(cell) * chunkSide + chunkBitOf(cell); }
    TileId at(Cell cell) const { return tiles[placeOf(cell)]; }
    void set(Cell cell, TileId tile) { tiles.set(placeOf(cell), tile); }
    void fill(const ChunkBits& cells, TileId tile);

    ChunkBits matching(const TileSet& set) const;
    ChunkBits differingFrom(const Chunk& other) const;
    /// Takes the tiles of `cells` from another chunk.
    void copy(const Chunk& from, const ChunkBits& cells);
    /// Sends the tiles of `cells` through `map`.
    void translate(const TileMap& map, const ChunkBits& cells);
};

/// A compressed chunk, for this process only. It never changes, so copies share their bytes, on any thread.
class PackedChunk {
public:
    PackedChunk() = default;
    explicit PackedChunk(const Chunk& chunk);

    void unpack(Chunk& chunk) const;
    std::size_t byteCount() const { return m_bytes->size(); }

private:
    std::shared_ptr<const std::string> m_bytes; ///< The low plane, the hand work, and any high plane.
    std::uint32_t m_lowEnd = 0;
    std::uint32_t m_handWorkEnd = 0;
};

using PackedChunks = std::map<ChunkIndex, PackedChunk>;

} // namespace loam
