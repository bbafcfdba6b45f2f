#pragma once

#include "app/editor/actions/command_palette.h"
#include "app/editor/files/exchange.h"
#include "app/editor/files/textures.h"
#include "app/editor/layout/docks.h"
#include "app/editor/layout/hints.h"

namespace loam {

/// What the rows of the action table act on.
struct EditorParts {
    QWidget& window;
    Workbench& bench;
    Toolbox& tools;
    Viewport& viewport;
    Files& files;
    Exchange& exchange;
    Textures& textures;
    Docks& docks;
    CommandPalette& palette;
    Hints& hints;
};

} // namespace loam
