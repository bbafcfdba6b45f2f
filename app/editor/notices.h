#pragma once

#include "app/editor/files.h"

namespace loam {

/// Lays the bars that offer a playtest's blocks, and a terrain preview, over the top of the viewport.
void addNotices(QWidget& viewport, Workbench& bench, Files& files);

} // namespace loam
