#pragma once

#include "core/tiles/tile.h"

#include <QWidget>
#include <functional>

namespace loam {

/// Pops up the atlas under `button`. A click on a cell, or its typed number, chooses it.
void pickAtlasCell(QWidget& button, const Image& atlas, AtlasCell current,
                   const std::function<void(AtlasCell)>& chosen);

} // namespace loam
