#include "core/world/padded_chunk.h"

#include <algorithm>
#include <cstring>

namespace loam {
namespace {

using PaddedRows = std::array<RowBits, paddedSide * paddedSide>;

ChunkBits withoutPadding(const PaddedRows& rows, Cell offset)
{
    ChunkBits bits;
    for (int y = 0; y < chunkSide; ++y) {
        std::memcpy(&bits[y * chunkSide], &rows[(y + offset.y + 1) * paddedSide + offset.z + 1],
                    chunkSide * sizeof(RowBits));
    }
    return bits;
}

} // namespace

PaddedChunk::PaddedChunk(const Snapshot& blocks, ChunkIndex chunk, int ceiling)
{
    const Cell corner = blocks.grid().cellsOf(chunk).min;
    blocks.read({corner - 1, corner + chunkSide + 1}, m_tiles);
    const int layersShown = std::clamp(ceiling - corner.y + 1, 0, paddedSide);
    m_tiles.fill(layersShown * paddedSide * paddedSide, (paddedSide - layersShown) * paddedSide * paddedSide,
                 tile::air);
}

void PaddedChunk::fill(const CellBox& cells, TileId tile)
{
    cells.forEachRow(
        [&, length = cells.size().x](Cell first) { m_tiles.fill(placeOf(first), length, tile); });
}

ChunkBits PaddedChunk::matching(const TileSet& set, Cell offset) const
{
    PaddedRows rows;
    matchRows(from({offset.x, -1, -1}), paddedSide, set, rows);
    return withoutPadding(rows, offset);
}

Surroundings PaddedChunk::around(const TileSet& set) const
{
    PaddedRows west;
    PaddedRows east;
    matchRows(from({-1, -1, -1}), paddedSide, set, west);
    matchRows(from({1, -1, -1}), paddedSide, set, east);
    PaddedRows rows;
    std::ranges::transform(west, east, rows.begin(),
                           [](RowBits low, RowBits high) { return low >> 1 | high << 1; });
    const auto across = [&](Face face) { return withoutPadding(rows, normalOf(face)); };
    return {withoutPadding(rows, Cell(0)),
            {withoutPadding(west, Cell(0)), withoutPadding(east, Cell(0)), across(Face::Down),
             across(Face::Up), across(Face::North), across(Face::South)}};
}

ChunkBits PaddedChunk::differing(Cell offset) const
{
    ChunkBits bits;
    for (int y = 0; y < chunkSide; ++y) {
        compareRows(from({0, y, 0}), from(offset + Cell(0, y, 0)), paddedSide,
                    std::span(bits).subspan(y * chunkSide, chunkSide));
    }
    return bits;
}

ChunkBits Surroundings::enclosed() const
{
    return across(Face::West) & across(Face::East) & across(Face::Down) & across(Face::Up) &
           across(Face::North) & across(Face::South);
}

} // namespace loam
