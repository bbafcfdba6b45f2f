#pragma once

#include "core/base/buffer.h"

#include <string>

/// Java's "modified UTF-8", which NBT and Classic use: NUL is C0 80, and a character above U+FFFF is two
/// surrogates.
namespace loam {

std::string fromJavaText(Bytes bytes);
/// Cut between characters, to at most `limit` bytes.
std::string toJavaText(std::string_view text, std::size_t limit);

} // namespace loam
