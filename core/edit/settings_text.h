#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace loam {

/// MCGalaxy's settings: lines of "key = value", whose keys ignore case. Of two, the later counts.

std::optional<std::string> settingIn(std::string_view text, std::string_view key, char separator = '=');

/// Replaces that key's lines, or adds one. All else stays, and so does the kind of line end.
void setSetting(std::string& text, std::string_view key, std::string_view value,
                std::string_view separator = " = ");

} // namespace loam
