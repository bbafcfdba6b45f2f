#include "core/world/chunk.h"

#include <lz4.h>

#include <algorithm>

namespace loam {

ChunkBits Chunk::matching(const TileSet& set) const
{
    ChunkBits bits;
    matchRows(tiles.data(), chunkSide, set, bits);
    return bits;
}

ChunkBits Chunk::differingFrom(const Chunk& other) const
{
    ChunkBits bits;
    compareRows(tiles.data(), other.tiles.data(), chunkSide, bits);
    return bits;
}

void Chunk::copy(const Chunk& from, const ChunkBits& cells)
{
    for (int index = 0; index < chunkRows; ++index) {
        forEachRun(cells[index], [&](int first, int length) {
            std::copy_n(from.row(index) + first, length, row(index) + first);
        });
    }
}

PackedChunk::PackedChunk(const Chunk& chunk)
{
    std::array<char, LZ4_COMPRESSBOUND(sizeof(Chunk))> packed;
    const int size = LZ4_compress_default(reinterpret_cast<const char*>(&chunk), packed.data(), sizeof chunk,
                                          sizeof packed);
    m_bytes = std::make_shared<const std::vector<char>>(packed.begin(), packed.begin() + size);
}

void PackedChunk::unpack(Chunk& chunk) const
{
    if (LZ4_decompress_safe(m_bytes->data(), reinterpret_cast<char*>(&chunk),
                            static_cast<int>(m_bytes->size()), sizeof chunk) != sizeof chunk) {
        chunk = {};
    }
}

} // namespace loam
