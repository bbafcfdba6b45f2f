#pragma once

#include "core/edit/properties.h"
#include "core/formats/nbt.h"

/// What a .cw file says about its level, and the parts of Metadata/CPE that Loam uses.
namespace loam {

Properties readProperties(const nbt::Tag& root);
/// Changes only the tags whose value differs.
void writeProperties(nbt::Tag& root, const Properties& properties);

/// The standard tiles, with the file's block definitions in place of theirs.
std::shared_ptr<const TileTable> readTileTable(const nbt::Tag& root);

} // namespace loam
