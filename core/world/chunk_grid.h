#pragma once

#include "core/base/geometry.h"
#include "core/world/row_bits.h"

#include <functional>
#include <map>
#include <vector>

namespace loam {

/// A chunk is the unit of undo, snapshots and meshes. Its rows fit one RowBits.
inline constexpr int chunkSide = rowLength;
inline constexpr int chunkRows = chunkSide * chunkSide;
inline constexpr int chunkVolume = chunkRows * chunkSide;

using ChunkIndex = int;
/// One bit for each cell of a chunk, by chunkRowOf.
struct ChunkBits : std::array<RowBits, chunkRows> {
    template <typename Operator>
    static ChunkBits combined(const ChunkBits& a, const ChunkBits& b, Operator operation)
    {
        ChunkBits result;
        for (int row = 0; row < chunkRows; ++row) {
            result[row] = operation(a[row], b[row]);
        }
        return result;
    }

    ChunkBits operator&(const ChunkBits& other) const { return combined(*this, other, std::bit_and()); }
    ChunkBits operator|(const ChunkBits& other) const { return combined(*this, other, std::bit_or()); }
    ChunkBits operator~() const
    {
        return combined(*this, *this, [](RowBits bits, RowBits) { return ~bits; });
    }
};

inline bool any(const ChunkBits& bits)
{
    static constexpr ChunkBits none{};
    return bits != none;
}

/// Where a cell's row lies in its chunk, and the cell in that row.
inline int chunkRowOf(Cell cell)
{
    return (cell.y & (chunkSide - 1)) * chunkSide + (cell.z & (chunkSide - 1));
}

inline int chunkBitOf(Cell cell)
{
    return cell.x & (chunkSide - 1);
}

/// The inverse of chunkRowOf and chunkBitOf, from the chunk's lowest corner.
inline Cell chunkOffsetOf(int row, int bit)
{
    return {bit, row / chunkSide, row % chunkSide};
}

inline void setBit(ChunkBits& bits, Cell cell)
{
    bits[chunkRowOf(cell)] |= RowBits{1} << chunkBitOf(cell);
}

/// Visits the set bits as cells of the chunk whose lowest corner is `corner`.
template <typename Visitor>
void forEachCell(const ChunkBits& bits, Cell corner, const Visitor& visit)
{
    for (int row = 0; row < chunkRows; ++row) {
        forEachBit(bits[row], [&](int bit) { visit(corner + chunkOffsetOf(row, bit)); });
    }
}

template <typename Value>
std::vector<ChunkIndex> keysOf(const std::map<ChunkIndex, Value>& chunks)
{
    std::vector<ChunkIndex> indices;
    indices.reserve(chunks.size());
    for (const auto& [index, value] : chunks) {
        indices.push_back(index);
    }
    return indices;
}

/// The smallest box around the set bits, from the chunk's lowest corner.
CellBox boundsOf(const ChunkBits& bits);
/// For each cell, the bit of its neighbour across `face`. `next` is the chunk on that side.
ChunkBits shifted(const ChunkBits& bits, const ChunkBits& next, Face face);

/// All the cells of `open` that are joined to a seed by their faces, within the chunk.
ChunkBits spread(const ChunkBits& open, const ChunkBits& seeds);

/// How a level's cells divide into chunks, numbered in file order. Those at the far edges may be partial.
class ChunkGrid {
public:
    explicit ChunkGrid(Size size)
        : m_cells{Cell(0), size}, m_chunks{Cell(0), (size + chunkSide - 1) / chunkSide}
    {
    }

    const CellBox& cells() const { return m_cells; }
    /// One cell for each chunk.
    const CellBox& chunks() const { return m_chunks; }
    int count() const { return static_cast<int>(m_chunks.volume()); }
    /// Chunks above one another share a column.
    int columnOf(ChunkIndex chunk) const { return chunk % (m_chunks.max.x * m_chunks.max.z); }

    /// The cell must be inside the level.
    ChunkIndex chunkAt(Cell cell) const { return m_chunks.indexOf(cell / chunkSide); }

    CellBox cellsOf(ChunkIndex chunk) const
    {
        const Cell corner = m_chunks.cellOf(chunk) * chunkSide;
        return CellBox{corner, corner + chunkSide}.clipped(m_cells);
    }

    template <typename Visitor>
    void forEachChunkIn(const CellBox& box, const Visitor& visit) const
    {
        const CellBox inside = box.clipped(m_cells);
        if (!inside.empty()) {
            CellBox::between(inside.min / chunkSide, (inside.max - 1) / chunkSide)
                .forEachCell([&](Cell chunk) { visit(m_chunks.indexOf(chunk)); });
        }
    }

    std::vector<ChunkIndex> chunksIn(const CellBox& box) const;
    /// The cells of a chunk that lie in `box`.
    ChunkBits bitsOf(ChunkIndex chunk, const CellBox& box) const;

    bool operator==(const ChunkGrid&) const = default;

private:
    CellBox m_cells;
    CellBox m_chunks;
};

} // namespace loam
