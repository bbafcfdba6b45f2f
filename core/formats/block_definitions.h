#pragma once

#include "core/formats/nbt.h"
#include "core/tiles/definition.h"

/// Metadata/CPE/BlockDefinitions of a .cw file.
namespace loam {

Definitions readDefinitions(const nbt::Tag& root);
/// Changes only the compounds whose definition differs.
void writeDefinitions(nbt::Tag& root, const Definitions& definitions);

} // namespace loam
