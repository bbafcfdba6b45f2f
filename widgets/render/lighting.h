#pragma once

#include "widgets/render/frame.h"

namespace loam {

/// How an environment is to be shown. The defaults are as a player sees it.
struct Viewing {
    double seconds = 0; ///< Of the simulation, which moves clouds and weather.
    /// Shadows stay readable at any distance, clouds leave the level clear, and heights are shaded from afar.
    bool isEditing = false;
    bool hasPlayersFog = true; ///< Otherwise fog starts behind the level.
    bool showsScenery = true;
};

/// Gives a frame its light, its fog and its scenery. Its ceiling must be set.
void addEnvironment(Frame& frame, const Level& level, const Environment& environment, const Viewing& viewing);

/// For MeshView: that of the ocean which is drawn, or 0. A parallel view has no scenery.
int drawnWaterLevel(const Environment& environment, const Camera& camera, bool showsScenery = true);

} // namespace loam
