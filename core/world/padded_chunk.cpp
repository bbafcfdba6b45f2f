#include "core/world/padded_chunk.h"

#include <algorithm>

namespace loam {
namespace {

std::span<RowBits> layerOf(ChunkBits& bits, int y)
{
    return std::span(bits).subspan(y * chunkSide, chunkSide);
}

} // namespace

PaddedChunk::PaddedChunk(const Snapshot& blocks, ChunkIndex chunk, int ceiling)
{
    const Cell corner = blocks.grid().cellsOf(chunk).min;
    blocks.read({corner - 1, corner + chunkSide + 1}, m_tiles);
    const int layersShown = std::clamp(ceiling - corner.y + 1, 0, paddedSide);
    std::fill(m_tiles.begin() + layersShown * paddedSide * paddedSide, m_tiles.end(), tile::air);
}

ChunkBits PaddedChunk::matching(const TileSet& set, Cell offset) const
{
    ChunkBits bits;
    for (int y = 0; y < chunkSide; ++y) {
        matchRows(&at(offset + Cell(0, y, 0)), paddedSide, set, layerOf(bits, y));
    }
    return bits;
}

ChunkBits PaddedChunk::differing(Cell offset) const
{
    ChunkBits bits;
    for (int y = 0; y < chunkSide; ++y) {
        compareRows(&at({0, y, 0}), &at(offset + Cell(0, y, 0)), paddedSide, layerOf(bits, y));
    }
    return bits;
}

ChunkBits PaddedChunk::enclosedBy(const TileSet& set) const
{
    ChunkBits bits = ~ChunkBits{};
    for (const Face face : allFaces) {
        bits = bits & matching(set, normalOf(face));
    }
    return bits;
}

} // namespace loam
