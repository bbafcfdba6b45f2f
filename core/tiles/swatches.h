#pragma once

#include "core/tiles/tile.h"

/// Grey textures of Loam's own, which tiles tint. They follow the cells of any atlas, so no texture pack
/// changes them.
namespace loam {

enum class Swatch : std::uint8_t {
    Placeholder, ///< Of an unknown id.
    Missing,     ///< Of a cell that the atlas lacks.
    Plain,
    Grain,
    Rough,
    Cobbles,
    Bricks,
    Polished,
    Cloth,
    Planks,
    Bark,
    Rings,
    Leaves,
    Glass,
    Bars,
    Rungs,
    Tuft,
    Flower,
    Marker,
};

inline constexpr int swatchCount = static_cast<int>(Swatch::Marker) + 1;
inline constexpr int atlasCellCount = firstSwatch + swatchCount;

constexpr AtlasCell cellOf(Swatch swatch)
{
    return static_cast<AtlasCell>(firstSwatch + static_cast<int>(swatch));
}

/// How many cells it has: 16 in each whole row.
int cellsIn(const Image& atlas);

/// A cell of `atlas`, or a swatch at the same size.
Image cellImage(const Image& atlas, AtlasCell cell);

/// Gives the tile a tinted swatch on all faces.
void paintWith(Tile& tile, Swatch swatch, Rgb colour);
void makeMarker(Tile& tile, Rgb colour);

} // namespace loam
