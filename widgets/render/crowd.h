#pragma once

#include "widgets/render/frame.h"

namespace loam {

/// Adds the zombies in view, posed for the moment `tickFraction` after the last tick. The nearest get the
/// whole model, and the rest a flat figure of one quad.
void addZombies(Frame& frame, const Scene& scene, float tickFraction);

/// The front of a skin as a standing figure, for the flat ones.
Image figureOf(const Image& skin);

} // namespace loam
