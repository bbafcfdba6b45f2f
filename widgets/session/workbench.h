#pragma once

#include "widgets/session/hotbar.h"
#include "widgets/session/observed.h"
#include "widgets/session/terrain_preview.h"

#include <QCoreApplication>

#include <set>

namespace loam {

/// What one editor window is working on and with. Docks and tools talk through this, not to each other.
struct Workbench {
    explicit Workbench(Scene scene) : session(std::move(scene)) {}

    Session session;
    Transport transport{session};
    TerrainPreview terrain{session, transport};
    Hotbar hotbar;
    /// The key of the tool in hand.
    Observed<std::string_view> tool;
    /// By their numbers.
    Observed<std::set<int>> selectedZombies;
    /// What a player built in the last playtest, until it is kept or discarded.
    Observed<std::vector<std::pair<Cell, TileId>>> offeredBlocks;
    RateMeter frames;
};

} // namespace loam
