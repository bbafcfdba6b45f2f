#pragma once

#include <string>
#include <string_view>

namespace loam {

/// A message as MCGalaxy's database holds it: each character is its place in code page 437, and an apostrophe
/// has a backslash. A character that the code page lacks becomes a question mark.
std::string toStoredMessage(std::string_view text);
std::string fromStoredMessage(std::string_view stored);

} // namespace loam
