#pragma once

#include "app/editor/files.h"

namespace loam {

/// Lays over the viewport the bars that offer a playtest's blocks, a terrain preview and a file's notes, and
/// the legend of the overlays and the hints.
void addNotices(QWidget& viewport, Workbench& bench, Files& files, QWidget& hints);

} // namespace loam
