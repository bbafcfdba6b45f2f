#pragma once

#include "core/world/chunk_grid.h"

#include <numeric>

namespace loam {

using PlaneBits = std::array<RowBits, chunkSide>;

/// A chunk's faces of one direction, as planes across the axis. Each plane is a stack of rows of bits.
template <int Axis>
struct FacePlanes {
    explicit FacePlanes(const ChunkBits& faces)
    {
        for (int y = 0; y < chunkSide; ++y) {
            const std::span layer(&faces[y * chunkSide], chunkSide);
            if (std::reduce(layer.begin(), layer.end(), RowBits{0}, std::bit_or()) == 0) {
                continue;
            }
            RowBits usedZs = 0;
            for (int z = 0; z < chunkSide; ++z) {
                usedZs |= static_cast<RowBits>(layer[z] != 0) << z;
            }
            forEachBit(usedZs, [&](int z) { addRow(y, z, layer[z]); });
        }
    }

    static Cell cellOf(int plane, int row, int bit)
    {
        if constexpr (Axis == 0) {
            return {plane, row, bit};
        }
        return Axis == 1 ? Cell(bit, plane, row) : Cell(bit, row, plane);
    }

    std::array<PlaneBits, chunkSide> planes{};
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

/// The set bits of `bits` that join `seed` without a gap. `seed` is a run of them.
inline RowBits runAround(RowBits bits, RowBits seed)
{
    const RowBits lowest = seed & -seed;
    const RowBits gapsBelow = ~bits & (lowest - 1);
    const RowBits start = RowBits{1} << std::bit_width(gapsBelow);
    return bits & ~(bits + start) & -start;
}

/// From the lowest bit that is set to the highest. There must be one.
inline RowBits spanOf(RowBits bits)
{
    return (~RowBits{0} >> std::countl_zero(bits)) & -(bits & -bits);
}

struct Rectangle {
    RowBits columns;
    int endRow;
};

/// Takes a rectangle out of `faces`, from the lowest bit of row `first`. It covers only faces for which
/// `isAlike(row, bit)`, and any bits of `spare` that let it cover more of them.
template <typename IsAlike>
Rectangle takeRectangle(PlaneBits& faces, std::span<const RowBits, chunkSide> spare, int first,
                        const IsAlike& isAlike)
{
    Rectangle taken{faces[first] & -faces[first], first};
    RowBits room = ~RowBits{0};
    for (int row = first; row < chunkSide; ++row) {
        room &= faces[row] | spare[row];
        if ((room & taken.columns) != taken.columns) {
            break;
        }
        room = runAround(room, taken.columns);
        for (RowBits left = room & faces[row]; left != 0; left &= (left - 1) & room) {
            if (const int bit = std::countr_zero(left); !isAlike(row, bit)) {
                if (hasBit(taken.columns, bit)) {
                    return taken;
                }
                room = runAround(room & ~(RowBits{1} << bit), taken.columns);
            }
        }
        if ((room & faces[row]) == 0) {
            break;
        }
        taken = {spanOf(taken.columns | (room & faces[row])), row + 1};
        faces[row] &= ~room;
    }
    return taken;
}

template <int Axis, typename KeyAt, typename Emit>
void mergeFaces(bool highestFirst, const ChunkBits& faces, const KeyAt& keyAt, const Emit& emit,
                const ChunkBits* spare)
{
    static constexpr PlaneBits nothing{};
    constexpr auto cellOf = FacePlanes<Axis>::cellOf;
    FacePlanes<Axis> left(faces);
    for (int step = 0; step < chunkSide; ++step) {
        const int plane = highestFirst ? chunkSide - 1 - step : step;
        const std::span<const RowBits, chunkSide> spareRows(
            spare ? &(*spare)[plane * chunkSide] : nothing.data(), chunkSide);
        PlaneBits& rows = left.planes[plane];
        forEachBit(left.usedRows[plane], [&](int first) {
            while (rows[first] != 0) {
                const auto key = keyAt(cellOf(plane, first, std::countr_zero(rows[first])));
                const auto [columns, endRow] = takeRectangle(rows, spareRows, first, [&](int row, int bit) {
                    return keyAt(cellOf(plane, row, bit)) == key;
                });
                emit(CellBox{cellOf(plane, first, std::countr_zero(columns)),
                             cellOf(plane + 1, endRow, std::bit_width(columns))},
                     key);
            }
        });
    }
}

/// Covers a chunk's faces of one direction with few rectangles. `faces` has a bit for each cell that shows
/// such a face, and only cells with equal `keyAt(cell)` are joined. Calls `emit(cells, key)` for each, those
/// in front first. Floors and ceilings may also run through the cells of `buried`.
template <typename KeyAt, typename Emit>
void mergeFaces(Face face, const ChunkBits& faces, const KeyAt& keyAt, const Emit& emit,
                const ChunkBits* buried = nullptr)
{
    if (axisOf(face) == 0) {
        mergeFaces<0>(isPositive(face), faces, keyAt, emit, nullptr);
    } else if (axisOf(face) == 1) {
        mergeFaces<1>(isPositive(face), faces, keyAt, emit, buried);
    } else {
        mergeFaces<2>(isPositive(face), faces, keyAt, emit, nullptr);
    }
}

} // namespace loam
