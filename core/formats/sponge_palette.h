#pragma once

#include "core/formats/content.h"

/// The blocks of a Sponge schematic: a palette of named states, and one varint for each cell.
namespace loam {

/// Takes the content's buffer, in which `data` lies.
Level readSpongeBlocks(Content& content, const nbt::Tag& palette, Bytes data, Size size, int dataVersion);

/// The lowest data version that has all the blocks which `palette`, of `dataVersion`, lacks.
int dataVersionNeeded(const Snapshot& blocks, const nbt::Tag& palette, int dataVersion);
/// Adds the states that `palette` lacks, and gives the data.
Parts writeSpongeBlocks(const Snapshot& blocks, nbt::Tag& palette, int dataVersion);

} // namespace loam
