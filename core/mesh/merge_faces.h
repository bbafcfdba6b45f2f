#pragma once

#include "core/world/chunk_grid.h"

namespace loam {

/// A chunk's faces of one direction, as planes across the axis. Each plane is a stack of rows of bits.
template <int Axis>
struct FacePlanes {
    explicit FacePlanes(const ChunkBits& faces)
    {
        for (int y = 0; y < chunkSide; ++y) {
            RowBits usedZs = 0;
            for (int z = 0; z < chunkSide; ++z) {
                usedZs |= static_cast<RowBits>(faces[y * chunkSide + z] != 0) << z;
            }
            forEachBit(usedZs, [&](int z) { addRow(y, z, faces[y * chunkSide + z]); });
        }
    }

    static Cell cellOf(int plane, int row, int bit)
    {
        if constexpr (Axis == 0) {
            return {plane, row, bit};
        }
        return Axis == 1 ? Cell(bit, plane, row) : Cell(bit, row, plane);
    }

    std::array<std::array<RowBits, chunkSide>, chunkSide> planes{};
    std::array<RowBits, chunkSide> usedRows{};

private:
    void addRow(int y, int z, RowBits xs)
    {
        const auto add = [this](int plane, int row, RowBits bits) {
            planes[plane][row] |= bits;
            usedRows[plane] |= RowBits{1} << row;
        };
        if constexpr (Axis == 0) {
            forEachBit(xs, [&](int x) { add(x, y, RowBits{1} << z); });
        } else {
            add(Axis == 1 ? y : z, Axis == 1 ? z : y, xs);
        }
    }
};

/// Covers a chunk's faces of one direction with few rectangles. `faces` has a bit for each cell that shows
/// such a face, and only cells with equal `keyAt(cell)` are joined. Calls `emit(cells, key)` for each.
template <int Axis, typename KeyAt, typename Emit>
void mergeFaces(const ChunkBits& faces, const KeyAt& keyAt, const Emit& emit)
{
    constexpr auto cellOf = FacePlanes<Axis>::cellOf;
    FacePlanes<Axis> left(faces);
    const auto takeRectangle = [&](int plane, int row) {
        auto& rows = left.planes[plane];
        const int first = std::countr_zero(rows[row]);
        const auto key = keyAt(cellOf(plane, row, first));
        const auto endOfEqual = [&](int inRow, int bit, int limit) {
            while (bit < limit && keyAt(cellOf(plane, inRow, bit)) == key) {
                ++bit;
            }
            return bit;
        };
        const int end = endOfEqual(row, first + 1, first + std::countr_one(rows[row] >> first));
        const RowBits run = bitRange(first, end);
        int endRow = row;
        do {
            rows[endRow++] &= ~run;
        } while (endRow < chunkSide && (rows[endRow] & run) == run && endOfEqual(endRow, first, end) == end);
        emit(CellBox{cellOf(plane, row, first), cellOf(plane + 1, endRow, end)}, key);
    };
    for (int plane = 0; plane < chunkSide; ++plane) {
        forEachBit(left.usedRows[plane], [&](int row) {
            while (left.planes[plane][row] != 0) {
                takeRectangle(plane, row);
            }
        });
    }
}

template <typename KeyAt, typename Emit>
void mergeFaces(Face face, const ChunkBits& faces, const KeyAt& keyAt, const Emit& emit)
{
    if (axisOf(face) == 0) {
        mergeFaces<0>(faces, keyAt, emit);
    } else if (axisOf(face) == 1) {
        mergeFaces<1>(faces, keyAt, emit);
    } else {
        mergeFaces<2>(faces, keyAt, emit);
    }
}

} // namespace loam
