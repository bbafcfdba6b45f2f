#pragma once

#include "core/base/shared.h"
#include "core/tiles/tile.h"

#include <map>

namespace loam {

/// What a level says that an id is, in the terms of Classic's protocol extensions.
struct Definition {
    enum Collision : std::uint8_t { None, Liquid, Solid, Ice, SlipperyIce, Water, Lava, Rope };

    std::string name;
    std::uint8_t collision = Solid;
    float speed = 1;
    FaceTextures textures = faceTextures(placeholderTexture); ///< May lie past the atlas.
    std::uint8_t transmitsLight = 0;
    std::uint8_t walkSound = 0;
    std::uint8_t brightness = 0;
    std::uint8_t height = 16;          ///< In 1/16. 0 is a sprite.
    std::uint8_t draw = 0;             ///< Opaque, cut-out, cut-out with inner faces, translucent, invisible.
    std::array<std::uint8_t, 4> fog{}; ///< The density, then red, green and blue.
    /// The lowest x, y and z, then the highest, in 1/16.
    std::array<std::uint8_t, 6> corners{0, 0, 0, 16, 16, 16};

    bool operator==(const Definition&) const = default;
};

/// By id, from 1 to 767.
using Definitions = Shared<std::map<int, Definition>>;

Tile tileOf(const Definition& definition);

} // namespace loam
