#pragma once

#include "core/base/image.h"
#include "core/tiles/swatches.h"
#include "core/world/level.h"

/// Pictures of a level that need no display. In all but the isometric one, x runs right and z down.
namespace loam {

/// The mean colour of each cell of an atlas, with the share of it that is covered as alpha.
using AtlasColours = std::array<Colour, atlasCellCount>;
AtlasColours meanColours(const Image& atlas);

/// Redraws the pixels of `picture` that show `columns`. One pixel shows `stride` columns each way.
/// Slopes are shaded, and empty columns are transparent.
void drawTopView(Image& picture, const Level& level, const AtlasColours& colours, const CellBox& columns,
                 int stride);
Image topView(const Level& level, const Image& atlas);

/// From the south-east, with textures and shadows, at most about 4,096 pixels a side.
Image isometricView(const Level& level, const Image& atlas, const Progress& progress = {});

/// The height of each column's top block: 0 for y = 0, and 65,535 for the level's top layer.
HeightMap heightView(const Level& level);

} // namespace loam
