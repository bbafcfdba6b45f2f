#pragma once

#include "core/edit/properties.h"
#include "core/formats/nbt.h"

/// What a .cw file says about its level, and the parts of Metadata/CPE that Loam uses.
namespace loam {

Properties readProperties(const nbt::Tag& root);
/// Changes only the tags whose value differs.
void writeProperties(nbt::Tag& root, const Properties& properties);

} // namespace loam
