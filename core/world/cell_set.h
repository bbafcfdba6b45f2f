#pragma once

#include "core/base/progress.h"
#include "core/world/chunk_grid.h"

#include <map>

namespace loam {

/// A stretch of a row along x, from `first` up to, but not including, `end`.
struct Span {
    int first = 0;
    int end = 0;
};

/// Any set of a level's cells, as a bit for each cell of the chunks that it touches.
/// Cells outside the level are never members.
class CellSet {
public:
    explicit CellSet(const ChunkGrid& grid) : m_grid(grid) {}
    CellSet(const ChunkGrid& grid, const CellBox& box) : m_grid(grid) { add(box); }

    /// Asks `bitsOf` about each of `chunks`, on all cores.
    static CellSet collect(const ChunkGrid& grid, const std::vector<ChunkIndex>& chunks,
                           const std::function<ChunkBits(ChunkIndex)>& bitsOf, const Progress& progress = {});

    const ChunkGrid& grid() const { return m_grid; }
    const std::map<ChunkIndex, ChunkBits>& chunks() const { return m_chunks; }
    std::vector<ChunkIndex> chunkIndices() const { return keysOf(m_chunks); }
    /// All clear for a chunk that the set does not touch.
    const ChunkBits& bits(ChunkIndex chunk) const;

    /// For each cell of a chunk, whether its neighbour across `face` is a member.
    ChunkBits neighbours(ChunkIndex chunk, Face face) const;

    bool contains(Cell cell) const;
    std::int64_t count() const;
    CellBox bounds() const;

    /// The same cells, moved, in a level that may have another size.
    CellSet moved(Cell offset, const ChunkGrid& grid) const;

    CellSet without(const CellSet& other) const;

    void add(Cell cell);
    void addRun(Cell first, int length);
    void add(const CellSet& other);
    void add(const CellBox& box);
    void add(ChunkIndex chunk, const ChunkBits& bits);

    /// Adds the Span that `spanAt(y, z)` gives for each row of `box`, clipped to the box.
    template <typename SpanAt>
    void addRows(const CellBox& box, const SpanAt& spanAt)
    {
        m_grid.forEachChunkIn(box, [&](ChunkIndex chunk) {
            const CellBox cells = m_grid.cellsOf(chunk);
            const CellBox part = cells.clipped(box);
            const RowBits inside = bitRange(part.min.x - cells.min.x, part.max.x - cells.min.x);
            ChunkBits rows{};
            part.forEachRow([&](Cell first) {
                const Span span = spanAt(first.y, first.z);
                rows[chunkRowOf(first)] = inside & bitRange(span.first - cells.min.x, span.end - cells.min.x);
            });
            add(chunk, rows);
        });
    }

    /// Visits (first, length) for runs along x. None crosses the side of a chunk.
    template <typename Visitor>
    void forEachRun(const Visitor& visit) const
    {
        for (const auto& [chunk, rows] : m_chunks) {
            const Cell corner = m_grid.cellsOf(chunk).min;
            for (int row = 0; row < chunkRows; ++row) {
                loam::forEachRun(
                    rows[row], [&](int bit, int length) { visit(corner + chunkOffsetOf(row, bit), length); });
            }
        }
    }

    bool operator==(const CellSet&) const = default;

private:
    ChunkGrid m_grid;
    std::map<ChunkIndex, ChunkBits> m_chunks; ///< None is all clear.
};

} // namespace loam
