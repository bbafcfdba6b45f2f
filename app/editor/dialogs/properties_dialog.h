#pragma once

#include "widgets/session/workbench.h"

class QWidget;

namespace loam {

/// The level's name, author, spawn and colours, which change as one undo step; and its size, format and
/// tiles.
void showProperties(QWidget& window, Workbench& bench);

} // namespace loam
