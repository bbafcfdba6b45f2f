#pragma once

#include "core/formats/content.h"

/// The cells of a .cw file. Other programs see an id in each. Where that only stands in for a block that has
/// none, Metadata/Loam says which block it is.
namespace loam {

/// Takes the content's buffer, and removes from the tree what the level now holds. Adds to `rebuilt` the
/// cells whose stand-in another program has replaced.
Level readClassicWorldBlocks(Content& content, Size size, CellSet& rebuilt);
/// Removes from Metadata/Loam what says which block a cell is.
void removeOwnTiles(nbt::Tag& loam);
/// Returns whether it needed Metadata/Loam.
bool writeClassicWorldBlocks(nbt::Tag& root, const Snapshot& blocks);

} // namespace loam
