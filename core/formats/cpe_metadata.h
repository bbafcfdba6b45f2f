#pragma once

#include "core/edit/environment.h"
#include "core/edit/properties.h"
#include "core/formats/nbt.h"

namespace loam {

/// What a .cw file says about its level, and the parts of Metadata/CPE that Loam uses. The writers change
/// only the tags whose value differs.

Properties readProperties(const nbt::Tag& root);
void writeProperties(nbt::Tag& root, const Properties& properties);

/// All of it but the fog distance and the texture file, which ClassicWorld has no tag for.
Environment readEnvironment(const nbt::Tag& root);
void writeEnvironment(nbt::Tag& root, const Environment& environment);

} // namespace loam
