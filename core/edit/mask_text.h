#pragma once

#include "core/edit/arguments.h"
#include "core/edit/mask.h"

namespace loam {

/// Reads all the words that are left, such as "slope 45 90 and not underwater or tiles sand".
Mask parseMask(Arguments& in);
/// `tiles` are as for parseTileKey. No words at all are no mask.
Mask parseMask(std::string_view text, const TileTable& tiles = *TileTable::standard());
/// Of the conditions. Permanent: scripts and settings hold it.
std::string textOf(const Mask& mask);

inline constexpr auto maskUsage = "off | [not] CONDITION [and|or ...]";

} // namespace loam
