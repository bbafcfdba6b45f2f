#pragma once

#include "core/edit/scene.h"

namespace loam {

/// What counts as ground in a scene, and how it is layered.
struct Ground {
    /// The recipe's strata, or else grass, dirt and rock.
    Ground(const SceneState& state, const TileTable& tiles);

    /// Gives the ground among `cells` its strata again: turf on top, three layers of soil, and stone below.
    Rewrite restored(const Snapshot& before, CellSet cells) const;

    Layering<TileId> strata;
    /// The strata's tiles, with Classic's sand, gravel and ores.
    TileSet natural;
};

} // namespace loam
