// Debian has no LZ4 for WebAssembly. A page keeps no history, so it can afford to set chunks aside as they
// are.

#include "core/base/block_codec.h"

namespace loam {

void appendPacked(std::string& out, Bytes plain)
{
    out += textOf(plain);
}

std::size_t unpackInto(std::span<std::uint8_t> plain, Bytes packed)
{
    std::ranges::copy(packed, plain.begin());
    return packed.size();
}

} // namespace loam
