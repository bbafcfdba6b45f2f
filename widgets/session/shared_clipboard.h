#pragma once

#include "core/edit/clipboard.h"

/// Blocks on the desktop's clipboard. They travel as a .cw file.
namespace loam {

void putOnClipboard(const Clip& clip);
bool clipboardHoldsBlocks();
/// None if the user cancels. Throws if another program put something damaged there.
std::optional<Clip> takeFromClipboard();

} // namespace loam
