#pragma once

#include "core/world/ray_cast.h"
#include "widgets/render/overlay.h"
#include "widgets/session/workbench.h"

/// What the editor draws over the level, whichever tool is in hand.
namespace loam {

namespace ink {
inline constexpr Colour outline{255, 255, 255, 230};
inline constexpr Colour faint{255, 255, 255, 110};
inline constexpr Colour adding{255, 255, 255, 105};
inline constexpr Colour removing{255, 70, 50, 130};
inline constexpr Colour selected{255, 190, 30, 255};
} // namespace ink

void drawMarkers(const Workbench& bench, Overlay& overlay);
void drawAim(const Hit& hit, const Level& level, Overlay& overlay);

} // namespace loam
