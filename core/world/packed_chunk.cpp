#include "core/world/chunk.h"

#include <lz4.h>

namespace loam {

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
