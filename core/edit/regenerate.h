#pragma once

#include "core/edit/scene.h"

namespace loam {

/// The scene that a recipe gives in place of an old one. The cells that were edited by hand are spared,
/// and zombies stand on the new ground.
Scene regenerate(const Recipe& recipe, const Snapshot& old, SceneState state, const Progress& progress = {});

} // namespace loam
