#include "core/world/cell_set.h"

#include "core/base/parallel.h"

#include <mutex>

namespace loam {

CellSet CellSet::collect(const ChunkGrid& grid, const std::vector<ChunkIndex>& chunks,
                         const std::function<ChunkBits(ChunkIndex)>& bitsOf, const Progress& progress)
{
    CellSet cells(grid);
    std::mutex mutex;
    parallelFor(
        chunks.size(),
        [&](std::size_t position) {
            const ChunkBits bits = bitsOf(chunks[position]);
            const std::scoped_lock lock(mutex);
            cells.add(chunks[position], bits);
        },
        progress);
    return cells;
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

CellSet CellSet::moved(Cell offset, const ChunkGrid& grid) const
{
    CellSet result(grid);
    forEachRun([&](Cell first, int length) { result.addRun(first + offset, length); });
    return result;
}

CellSet CellSet::without(const CellSet& other) const
{
    CellSet rest(m_grid);
    for (const auto& [chunk, rows] : m_chunks) {
        rest.add(chunk, rows & ~other.bits(chunk));
    }
    return rest;
}

void CellSet::add(Cell cell)
{
    addRun(cell, 1);
}

void CellSet::addRun(Cell first, int length)
{
    const CellBox run = CellBox{first, first + Cell(length, 1, 1)}.clipped(m_grid.cells());
    for (Cell cell = run.min; !run.empty() && cell.x < run.max.x; cell.x += chunkSide - chunkBitOf(cell)) {
        m_chunks[m_grid.chunkAt(cell)][chunkRowOf(cell)] |=
            bitRange(chunkBitOf(cell), chunkBitOf(cell) + run.max.x - cell.x);
    }
}

void CellSet::add(const CellSet& other)
{
    for (const auto& [chunk, rows] : other.m_chunks) {
        add(chunk, rows);
    }
}

void CellSet::add(const CellBox& box)
{
    m_grid.forEachChunkIn(box, [&](ChunkIndex chunk) { add(chunk, m_grid.bitsOf(chunk, box)); });
}

void CellSet::add(ChunkIndex chunk, const ChunkBits& bits)
{
    if (any(bits)) {
        ChunkBits& rows = m_chunks[chunk];
        rows = rows | bits;
    }
}

} // namespace loam
