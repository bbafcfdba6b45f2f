#pragma once

#include "core/world/snapshot.h"

#include <limits>

namespace loam {

inline constexpr int paddedSide = chunkSide + 2;

struct Surroundings {
    ChunkBits own;
    std::array<ChunkBits, allFaces.size()> neighbours;

    const ChunkBits& across(Face face) const { return neighbours[indexOf(face)]; }
    ChunkBits enclosed() const;
};

/// A copy of a chunk with one cell around it, for work that looks at neighbours.
/// Cells are named by their offset from the chunk's lowest corner, from -1 to 32.
class PaddedChunk {
public:
    /// Cells at `ceiling` and above read as air.
    PaddedChunk(const Snapshot& blocks, ChunkIndex chunk, int ceiling = std::numeric_limits<int>::max() / 2);

    TileId at(Cell offset) const { return m_tiles[placeOf(offset)]; }
    void fill(const CellBox& cells, TileId tile);

    /// For each cell of the chunk: whether the one at `offset` from it is in `set`.
    ChunkBits matching(const TileSet& set, Cell offset = Cell(0)) const;
    /// matching(set), then the same for the neighbour across each face, in less than half the time.
    Surroundings around(const TileSet& set) const;
    /// Whether the one at `offset` from it holds another tile.
    ChunkBits differing(Cell offset) const;
    /// Whether all six of its neighbours are in `set`.
    ChunkBits enclosedBy(const TileSet& set) const { return around(set).enclosed(); }

private:
    static int placeOf(Cell offset)
    {
        return ((offset.y + 1) * paddedSide + offset.z + 1) * paddedSide + offset.x + 1;
    }

    TileSpan from(Cell offset) const { return m_tiles.span() + placeOf(offset); }

    TileArray<std::array<std::uint8_t, paddedSide * paddedSide * paddedSide>> m_tiles;
};

} // namespace loam
