#include "core/base/block_codec.h"

#include <lz4.h>

#include <algorithm>
#include <array>

namespace loam {

void appendPacked(std::string& out, Bytes plain)
{
    std::array<char, LZ4_COMPRESSBOUND(1 << 17)> packed;
    out.append(packed.data(), LZ4_compress_default(reinterpret_cast<const char*>(plain.data()), packed.data(),
                                                   static_cast<int>(plain.size()), sizeof packed));
}

std::size_t unpackInto(std::span<std::uint8_t> plain, Bytes packed)
{
    return std::max(LZ4_decompress_safe(reinterpret_cast<const char*>(packed.data()),
                                        reinterpret_cast<char*>(plain.data()),
                                        static_cast<int>(packed.size()), static_cast<int>(plain.size())),
                    0);
}

} // namespace loam
