#pragma once

#include "widgets/session/workbench.h"

class QWidget;

namespace loam {

/// Pops up what can be done with one tile. Air has no menu.
void showTileMenu(Workbench& bench, TileId tile, QWidget& parent, QPoint globalPosition);

} // namespace loam
