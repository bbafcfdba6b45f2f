#include "core/world/cell_set.h"

#include <algorithm>
#include <functional>

namespace loam {

std::vector<ChunkIndex> CellSet::chunkIndices() const
{
    std::vector<ChunkIndex> indices;
    indices.reserve(m_chunks.size());
    for (const auto& [chunk, rows] : m_chunks) {
        indices.push_back(chunk);
    }
    return indices;
}

const ChunkBits& CellSet::bits(ChunkIndex chunk) const
{
    static constexpr ChunkBits none{};
    const auto found = m_chunks.find(chunk);
    return found == m_chunks.end() ? none : found->second;
}

ChunkBits CellSet::neighbours(ChunkIndex chunk, Face face) const
{
    const Cell across = m_grid.cellsOf(chunk).min + normalOf(face) * chunkSide;
    return shifted(bits(chunk), bits(m_grid.cells().contains(across) ? m_grid.chunkAt(across) : -1), face);
}

bool CellSet::contains(Cell cell) const
{
    return m_grid.cells().contains(cell) &&
           hasBit(bits(m_grid.chunkAt(cell))[chunkRowOf(cell)], chunkBitOf(cell));
}

std::int64_t CellSet::count() const
{
    std::int64_t total = 0;
    for (const auto& [chunk, rows] : m_chunks) {
        total += countBits(rows);
    }
    return total;
}

CellBox CellSet::bounds() const
{
    CellBox box;
    for (const auto& [chunk, rows] : m_chunks) {
        box = box.united(boundsOf(rows).moved(m_grid.cellsOf(chunk).min));
    }
    return box;
}

void CellSet::add(Cell cell)
{
    if (m_grid.cells().contains(cell)) {
        m_chunks[m_grid.chunkAt(cell)][chunkRowOf(cell)] |= RowBits{1} << chunkBitOf(cell);
    }
}

void CellSet::add(const CellBox& box)
{
    addRows(box, [span = Span{box.min.x, box.max.x}](int, int) { return span; });
}

void CellSet::add(ChunkIndex chunk, const ChunkBits& bits)
{
    if (bits != ChunkBits{}) {
        ChunkBits& rows = m_chunks[chunk];
        std::ranges::transform(rows, bits, rows.begin(), std::bit_or());
    }
}

} // namespace loam
