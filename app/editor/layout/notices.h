#pragma once

#include "widgets/viewport/viewport.h"

namespace loam {

/// Lays over the viewport the bars that offer a playtest's blocks, a terrain preview and a file's notes, and
/// the legend of the overlays, the hints, and the progress of previews and overlays.
void addNotices(Viewport& viewport, Workbench& bench, QWidget& hints, QAction& importBlocks);

} // namespace loam
