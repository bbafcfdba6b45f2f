// Debian has no LZ4 for WebAssembly. A page keeps no history, so it can afford to set chunks aside as they
// are.

#include "core/world/chunk.h"

#include <cstring>

namespace loam {

PackedChunk::PackedChunk(const Chunk& chunk)
    : PackedChunk(Bytes(reinterpret_cast<const std::uint8_t*>(&chunk), sizeof chunk))
{
}

void PackedChunk::unpack(Chunk& chunk) const
{
    std::memcpy(&chunk, m_bytes->data(), sizeof chunk);
}

} // namespace loam
