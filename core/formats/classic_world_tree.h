#pragma once

#include "core/formats/content.h"

/// The NBT of a .cw file, apart from its compression, which a web page leaves to the browser.
namespace loam {

std::optional<Size> claimedClassicWorldSize(const Content& head);
LevelFile readClassicWorld(Content& content);
/// Edits the tree that was `loaded`, and only where the scene differs from it, so that other programs' tags
/// and quirks come back as they were.
nbt::Tag classicWorldTree(const SceneCopy& scene, const std::optional<nbt::Tag>& loaded);

} // namespace loam
