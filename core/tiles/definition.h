#pragma once

#include "core/base/shared.h"
#include "core/tiles/tile.h"

#include <map>

namespace loam {

/// What a level says that an id is, in the terms of Classic's protocol extensions.
struct Definition {
    enum Collision : std::uint8_t { None, Liquid, Solid, Ice, SlipperyIce, Water, Lava, Rope };
    enum Draw : std::uint8_t { Opaque, CutOut, CutOutWithInnerFaces, Translucent, Invisible };

    static constexpr int units = 16; ///< Of a box, in one block.
    static constexpr int fullLight = 15;
    static constexpr std::size_t longestName = 64; ///< In characters: the protocol sends no more.
    static constexpr float slowest = 0.25f;
    static constexpr float fastest = 3.96f;

    std::string name;
    std::uint8_t collision = Solid;
    float speed = 1;
    FaceTextures textures = faceTextures(placeholderTexture); ///< May lie past the atlas.
    std::uint8_t transmitsLight = 0;
    std::uint8_t walkSound = 0;
    std::uint8_t brightness = 0; ///< As the protocol packs it: see `light`.
    std::uint8_t height = units; ///< 0 is a sprite.
    std::uint8_t draw = Opaque;
    std::array<std::uint8_t, 4> fog{}; ///< The density, where 0 and 255 are none; then red, green and blue.
    /// The lowest x, y and z, then the highest. Each is a signed byte.
    std::array<std::uint8_t, 6> corners{0, 0, 0, units, units, units};
    std::optional<std::uint8_t> fallback; ///< A standard id, for clients without custom blocks.
    std::optional<int> inventoryOrder;

    bool isSprite() const { return height == 0; }
    void setSprite(bool sprite);
    /// In 1/16. It may reach out of its cell, and be inside out.
    CellBox box() const;
    void setBox(const CellBox& box);
    /// What it gives off, from 0 to 15.
    int light() const;
    /// Whether that has the colour of lamps, and not of lava.
    bool isLamp() const;
    void setLight(int level, bool lamp);
    bool hasFog() const { return fog[0] != 0 && fog[0] != 255; }
    Rgb fogColour() const { return {fog[1], fog[2], fog[3]}; }
    void setFogColour(Rgb colour);
    /// ClassiCube tints a block that has a # in its name with the colour of its fog.
    std::optional<Rgb> tint() const;
    void setTint(std::optional<Rgb> colour);

    bool operator==(const Definition&) const = default;
};

/// By id, from 1 to 767.
using Definitions = Shared<std::map<int, Definition>>;

Tile tileOf(int id, const Definition& definition);

/// What a custom block must be to pass for `tile`, as far as one can. A swatch becomes a plain cell of the
/// atlas.
Definition definitionLike(const Tile& tile);

} // namespace loam
