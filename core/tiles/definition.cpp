#include "core/tiles/definition.h"

#include "core/tiles/standard_tiles.h"
#include "core/tiles/swatches.h"

#include <algorithm>

namespace loam {
namespace {

void takeShape(const Definition& definition, Tile& tile)
{
    using enum DrawClass;
    constexpr std::array draws{Opaque, CutOut, CutOut, Translucent, Invisible};
    tile.draw = definition.draw < draws.size() ? draws[definition.draw] : Opaque;
    tile.innerFaces = definition.draw == 2;
    if (definition.height == 0) {
        tile.draw = tile.draw == Invisible ? Invisible : Cross;
        return;
    }
    // A tile stays within its cell.
    const auto& at = definition.corners;
    const Cell a = glm::min(Cell(at[0], at[1], at[2]), 16);
    const Cell b = glm::min(Cell(at[3], at[4], at[5]), 16);
    tile.box = {glm::vec3(glm::min(a, b)) / 16.0f, glm::vec3(glm::max(a, b)) / 16.0f};
}

/// That of a standard tile with the same texture. A cell that none has is taken for grey.
Rgb colourOf(AtlasCell cell)
{
    for (const StandardTile& standard : standardTiles().subspan(tile::rock)) {
        if (standard.tile.texture(Face::Up) == cell || standard.tile.texture(Face::North) == cell) {
            return standard.tile.colour;
        }
    }
    return standardTile(tile::rock).colour;
}

} // namespace

Tile tileOf(const Definition& definition)
{
    using enum Definition::Collision;
    Tile tile{.name = definition.name};
    const int collision = definition.collision;
    tile.solid = collision >= Solid && collision <= SlipperyIce;
    if (collision == Liquid || collision == Water || collision == Lava || collision == Rope) {
        tile.medium = collision == Rope ? Medium::Rope : Medium::Liquid;
    }
    tile.blocksLight = definition.transmitsLight == 0;
    tile.glows = definition.brightness != 0;
    takeShape(definition, tile);
    std::ranges::transform(definition.textures, tile.textures.begin(),
                           [](AtlasCell cell) { return std::min(cell, placeholderTexture); });
    tile.colour = colourOf(tile.texture(Face::Up));
    // ClassiCube tints a block that has a # in its name with its fog.
    const Rgb fog(definition.fog[1], definition.fog[2], definition.fog[3]);
    if (definition.name.find('#') != std::string::npos && fog != Rgb(0)) {
        tile.tint = tile.colour = fog;
    }
    if (tile.draw == DrawClass::Invisible) {
        makeMarker(tile, {120, 220, 220});
    }
    return tile;
}

} // namespace loam
