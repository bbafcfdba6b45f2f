#pragma once

#include "core/world/geometry.h"
#include "core/world/tile_set.h"

#include <memory>
#include <string>
#include <string_view>

namespace loam {

namespace tile {
inline constexpr TileId air = 0;
inline constexpr TileId rock = 1;
inline constexpr TileId grass = 2;
inline constexpr TileId dirt = 3;
inline constexpr TileId stoneBrick = 4;
inline constexpr TileId wood = 5;
inline constexpr TileId bush = 6;
} // namespace tile

/// A cell of the 16 by 16 texture atlas: row * 16 + column.
using AtlasCell = std::uint8_t;
inline constexpr AtlasCell placeholderTexture = 255;

enum class TileGroup : std::uint8_t { Game, Nature, Building, Wool, Custom };
enum class DrawClass : std::uint8_t { Invisible, Opaque, CutOut, Translucent, Cross };
/// What a player inside the tile is in.
enum class Medium : std::uint8_t { None, Liquid, Rope };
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

/// One row of a tile table. The defaults describe the placeholder that stands for an unknown id.
struct Tile {
    std::string_view key; ///< Permanent, for scripts. Empty for an unknown id.
    std::string name;     ///< English.
    TileGroup group = TileGroup::Custom;
    FaceTextures textures = faceTextures(placeholderTexture);
    DrawClass draw = DrawClass::Opaque;
    bool solid = true;
    bool blocksLight = true;
    bool glows = false;      ///< Never drawn in shadow.
    bool innerFaces = false; ///< Shows the faces between two of its kind, as leaves do.
    Medium medium = Medium::None;
    TickRule tick = TickRule::None;
    Box box = wholeCell; ///< Within the cell, in steps of 1/16.

    AtlasCell texture(Face face) const { return textures[indexOf(face)]; }
    bool isCube() const
    {
        return draw != DrawClass::Invisible && draw != DrawClass::Cross && box == wholeCell;
    }
};

/// What each of the 256 ids means in one level.
class TileTable {
public:
    using Rows = std::array<Tile, tileSlots>;

    explicit TileTable(Rows rows);
    /// The seven tiles of the game, those of Classic up to 65, and placeholders.
    static const std::shared_ptr<const TileTable>& standard();

    const Tile& operator[](TileId id) const { return m_rows[id]; }
    const Rows& rows() const { return m_rows; }

    const TileSet& drawn() const { return m_drawn; }
    const TileSet& cubes() const { return m_cubes; }
    /// Opaque cubes: they hide the faces that look into them.
    const TileSet& occluders() const { return m_occluders; }
    /// See-through cubes that hide the faces between two of their kind.
    const TileSet& hidingTheirKind() const { return m_hidingTheirKind; }
    const TileSet& media() const { return m_media; }
    const TileSet& solids() const { return m_solids; }
    const TileSet& lightBlockers() const { return m_lightBlockers; }
    const TileSet& ticking() const { return m_ticking; }

private:
    Rows m_rows;
    TileSet m_drawn;
    TileSet m_cubes;
    TileSet m_occluders;
    TileSet m_hidingTheirKind;
    TileSet m_media;
    TileSet m_solids;
    TileSet m_lightBlockers;
    TileSet m_ticking;
};

/// Reads a key, one of Classic's names or an id. Throws an error that names the nearest key.
TileId parseTile(std::string_view word);
/// The tile's key, or its id if it has none.
std::string tileText(TileId id);

} // namespace loam
