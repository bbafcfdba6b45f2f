#pragma once

#include "core/base/geometry.h"
#include "core/base/image.h"
#include "core/tiles/tile_key.h"
#include "core/tiles/tile_set.h"

#include <optional>

namespace loam {

/// In every level, the standard ids are also their tiles' rows.
namespace tile {
inline constexpr TileId air = 0;
inline constexpr TileId rock = 1;
inline constexpr TileId grass = 2;
inline constexpr TileId dirt = 3;
inline constexpr TileId stoneBrick = 4;
inline constexpr TileId wood = 5;
inline constexpr TileId bush = 6;
inline constexpr TileId bedrock = 7;
inline constexpr TileId water = 8;
inline constexpr TileId stillWater = 9;
inline constexpr TileId stillLava = 11;
inline constexpr TileId log = 17;
inline constexpr TileId leaves = 18;
inline constexpr TileId glass = 20;
inline constexpr TileId slab = 44;
inline constexpr TileId cobblestoneSlab = 50;
inline constexpr TileId rope = 51;
inline constexpr TileId snow = 53;
inline constexpr TileId crate = 64;
} // namespace tile

/// A cell of the texture atlas, as row * 16 + column, or past those a Swatch.
using AtlasCell = std::uint16_t;
inline constexpr int atlasColumns = 16;
inline constexpr int maxAtlasRows = 32;
inline constexpr AtlasCell firstSwatch = atlasColumns * maxAtlasRows;
inline constexpr AtlasCell placeholderTexture = firstSwatch;

enum class TileGroup : std::uint8_t { Game, Nature, Building, Wool, Custom, Server, Later, Colours };
/// A marker stands for a block that players do not see, and is drawn only while editing.
enum class DrawClass : std::uint8_t { Invisible, Opaque, CutOut, Translucent, Cross, Marker };
/// What a player inside the tile is in.
enum class Medium : std::uint8_t { None, Liquid, Rope };
/// How a solid tile holds the feet of a player.
enum class Grip : std::uint8_t { Firm, Ice, SlipperyIce };

/// What is seen from inside a tile.
struct TileFog {
    Rgb colour{0};
    float density = 0; ///< For each block of distance.

    bool operator==(const TileFog&) const = default;
};

enum class TickRule : std::uint8_t { None, Grass, Bush };

using FaceTextures = std::array<AtlasCell, 6>;

constexpr FaceTextures faceTextures(AtlasCell top, AtlasCell side, AtlasCell bottom)
{
    return {side, side, bottom, top, side, side};
}

constexpr FaceTextures faceTextures(AtlasCell everywhere)
{
    return faceTextures(everywhere, everywhere, everywhere);
}

inline constexpr Box wholeCell{{0, 0, 0}, {1, 1, 1}};
inline constexpr Box markerBox{{0.375f, 0.375f, 0.375f}, {0.625f, 0.625f, 0.625f}};

/// One row of a tile table. The defaults describe the placeholder that stands for an unknown id.
struct Tile {
    TileKey key;
    std::string name; ///< English for a standard tile. Empty for an unknown id.
    TileGroup group = TileGroup::Custom;
    FaceTextures textures = faceTextures(placeholderTexture);
    Rgb tint{255};            ///< Multiplies the textures.
    Rgb colour{150, 60, 165}; ///< As a whole, in Loam's own textures.
    DrawClass draw = DrawClass::Opaque;
    bool solid = true;
    bool blocksLight = true;
    bool glows = false;      ///< Never drawn in shadow.
    bool innerFaces = false; ///< Shows the faces between two of its kind, as leaves do.
    bool isLowered = false;  ///< Drawn a little below its cell, as liquids are.
    Medium medium = Medium::None;
    bool isViscous = false; ///< A liquid that slows as lava does.
    Grip grip = Grip::Firm;
    float speed = 1; ///< Of a player on it or in it.
    TileFog fog;
    TickRule tick = TickRule::None;
    Box box = wholeCell;    ///< Within the cell, in steps of 1/16.
    std::vector<Box> parts; ///< Further boxes that are only drawn, such as a stair's upper step.
    /// Drawn in place of `box`, if a definition gives one that reaches out of its cell or is inside out.
    std::optional<Box> oddBox;
    /// The standard tile that a definition names for programs without custom blocks.
    std::optional<TileId> fallback;
    /// The standard tile that is the same block, but for details that cannot be seen.
    std::optional<TileId> twin;

    AtlasCell texture(Face face) const { return textures[indexOf(face)]; }
    /// By a player.
    bool isSeen() const { return draw != DrawClass::Invisible && draw != DrawClass::Marker; }
    bool isCube() const { return isSeen() && draw != DrawClass::Cross && box == wholeCell && !oddBox; }
    /// One of ids 0 to 65 that its level has not redefined.
    bool isStandard() const { return group < TileGroup::Custom; }
    const Box& drawnBox() const { return draw == DrawClass::Marker ? markerBox : box; }

    /// As it is meshed, which need not be within its cell.
    const Box& meshedBox() const { return oddBox && draw != DrawClass::Marker ? *oddBox : drawnBox(); }
    bool operator==(const Tile&) const = default;
};

} // namespace loam
