#pragma once

#include "core/edit/scene.h"

namespace loam {

struct Regeneration {
    bool sparesHandWork = true;
    /// Only the columns of the selection's box change, and the level keeps its size and its recipe.
    bool insideSelection = false;
    int blend = 8; ///< Blocks inside that box over which the old ground gives way to the new.

    bool operator==(const Regeneration&) const = default;
};

/// The scene in which `fresh` takes the place of an old level. Zombies stand on the new ground.
/// `fresh` must have the old level's table. `recipe` is what made `fresh`, if a recipe alone did.
Scene withNewTerrain(Level fresh, const std::optional<Recipe>& recipe, const Snapshot& old, SceneState state,
                     const Regeneration& how = {}, const Progress& progress = {});

Scene regenerate(Recipe recipe, const Snapshot& old, SceneState state, const Regeneration& how = {},
                 const Progress& progress = {});

/// How many blocks of `old` that are not air have become something else.
std::int64_t countReplaced(const Snapshot& old, const Snapshot& fresh);

} // namespace loam
