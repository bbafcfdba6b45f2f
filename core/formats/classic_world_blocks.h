#pragma once

#include "core/formats/content.h"

/// The cells of a .cw file. Other programs see an id in each. Where that only stands in for a block that has
/// none, Metadata/Loam says which block it is.
namespace loam {

/// Takes the content's buffer, and removes from the tree what the level now holds.
Level readClassicWorldBlocks(Content& content, Size size);
/// Returns whether it needed Metadata/Loam.
bool writeClassicWorldBlocks(nbt::Tag& root, const Snapshot& blocks);

} // namespace loam
