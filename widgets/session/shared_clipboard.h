#pragma once

#include "core/edit/clipboard.h"

/// Blocks on the desktop's clipboard. They travel as a .cw file, made only when another program asks.
namespace loam {

void putOnClipboard(const Clip& clip);
/// Throws if another program put something damaged there.
std::optional<Clip> takeFromClipboard();

} // namespace loam
