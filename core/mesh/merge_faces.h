#pragma once

#include "core/world/chunk_grid.h"

namespace loam {

/// Covers a chunk's faces of one direction with few rectangles. `faces` has a bit for each cell that shows
/// such a face, and only cells with equal `keyAt(cell)` are joined. Calls `emit(cells, key)` for each.
template <int Axis, typename KeyAt, typename Emit>
void mergeFaces(const ChunkBits& faces, const KeyAt& keyAt, const Emit& emit)
{
    // A plane lies across the axis, and is a stack of rows of bits.
    const auto cellOf = [](int plane, int row, int bit) {
        if constexpr (Axis == 0) {
            return Cell(plane, row, bit);
        } else {
            return Axis == 1 ? Cell(bit, plane, row) : Cell(bit, row, plane);
        }
    };
    std::array<std::array<RowBits, chunkSide>, chunkSide> planes{};
    std::array<RowBits, chunkSide> usedRows{};
    const auto add = [&](int plane, int row, RowBits bits) {
        planes[plane][row] |= bits;
        usedRows[plane] |= RowBits{1} << row;
    };
    for (int y = 0; y < chunkSide; ++y) {
        RowBits usedZs = 0;
        for (int z = 0; z < chunkSide; ++z) {
            usedZs |= static_cast<RowBits>(faces[y * chunkSide + z] != 0) << z;
        }
        forEachBit(usedZs, [&](int z) {
            const RowBits bits = faces[y * chunkSide + z];
            if constexpr (Axis == 0) {
                forEachBit(bits, [&](int x) { add(x, y, RowBits{1} << z); });
            } else {
                add(Axis == 1 ? y : z, Axis == 1 ? z : y, bits);
            }
        });
    }

    const auto takeRectangle = [&](int plane, int row) {
        auto& rows = planes[plane];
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
        forEachBit(usedRows[plane], [&](int row) {
            while (planes[plane][row] != 0) {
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
