#pragma once

#include "core/formats/format.h"

/// The compound Metadata/Loam of a .cw file, which docs/formats.md specifies.
namespace loam {

/// Leaves in the tag only what the scene does not hold.
void takeLoamMetadata(nbt::Tag& loam, Scene& scene);
/// Sets the tags that this version knows, and leaves the others.
void writeLoamMetadata(nbt::Tag& loam, const SceneCopy& scene);

/// The part of it that does not depend on the blocks.
void readLoamState(const nbt::Tag& loam, SceneState& state);
void writeLoamState(nbt::Tag& loam, const SceneState& state);

} // namespace loam
