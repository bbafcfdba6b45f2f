#pragma once

#include "widgets/render/lighting.h"

namespace loam {

/// The sky, clouds, ocean, ground and weather of a level that has surroundings, as far as `distance`.
void addScenery(Frame& frame, const Level& level, const Environment& environment, const Viewing& viewing,
                float distance);

/// The pattern of the clouds. One texel is 8 blocks.
Image cloudImage();

} // namespace loam
