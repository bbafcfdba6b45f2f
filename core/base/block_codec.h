#pragma once

#include "core/base/buffer.h"

#include <string>

/// Quick compression for pieces of up to 128 KiB, as LZ4 blocks.
namespace loam {

void appendPacked(std::string& out, Bytes plain);
/// Returns how many bytes it gave: none if `packed` is damaged or holds too many.
std::size_t unpackInto(std::span<std::uint8_t> plain, Bytes packed);

} // namespace loam
