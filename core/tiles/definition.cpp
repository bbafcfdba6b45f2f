#include "core/tiles/definition.h"

#include "core/tiles/stand_ins.h"
#include "core/tiles/standard_tiles.h"
#include "core/tiles/swatches.h"

#include <algorithm>

namespace loam {
namespace {

constexpr int hasLevelFlag = 0x80;
constexpr int lampFlag = 0x40;
constexpr float fogSteps = 128;

void takeShape(const Definition& definition, Tile& tile)
{
    using enum DrawClass;
    if (definition.isSprite()) {
        tile.draw = Cross;
        tile.textures = faceTextures(tile.texture(Face::East));
        return;
    }
    constexpr std::array draws{Opaque, CutOut, CutOut, Translucent, Invisible};
    tile.draw = definition.draw < draws.size() ? draws[definition.draw] : Opaque;
    tile.draw =
        tile.draw == Opaque && !tile.solid ? CutOut : tile.draw; // It hides nothing of its neighbours.
    tile.innerFaces = definition.draw == Definition::CutOutWithInnerFaces;
    // ClassiCube looks for obstacles only in the cells that a player touches.
    const Box stated{glm::vec3(definition.box().min) / float{Definition::units},
                     glm::vec3(definition.box().max) / float{Definition::units}};
    tile.box = {glm::clamp(glm::min(stated.min, stated.max), 0.0f, 1.0f),
                glm::clamp(glm::max(stated.min, stated.max), 0.0f, 1.0f)};
    tile.oddBox = stated != tile.box ? std::optional(stated) : std::nullopt;
}

void takeCollision(int collision, Tile& tile)
{
    using enum Definition::Collision;
    tile.solid = collision >= Solid && collision <= SlipperyIce;
    if (collision == Liquid || collision == Water || collision == Lava || collision == Rope) {
        tile.medium = collision == Rope ? Medium::Rope : Medium::Liquid;
    }
    tile.isViscous = collision == Lava;
    if (collision == Ice || collision == SlipperyIce) {
        tile.grip = collision == Ice ? Grip::Ice : Grip::SlipperyIce;
    }
}

Definition::Collision collisionOf(const Tile& tile)
{
    using enum Definition::Collision;
    if (tile.medium != Medium::None) {
        const auto liquid = tile.isViscous ? Lava : Water;
        return tile.medium == Medium::Rope ? Rope : liquid;
    }
    return tile.solid ? std::array{Solid, Ice, SlipperyIce}.at(static_cast<std::size_t>(tile.grip)) : None;
}

/// Servers redefined the standard liquids, rope and ice before those had collisions of their own.
int collisionUnder(int id, int collision)
{
    using enum Definition::Collision;
    const auto own = id <= lastStandardId ? collisionOf(standardTile(id)) : Solid;
    const bool isOlderForm = (own == Rope && collision == None) || (own == Ice && collision == Solid) ||
                             ((own == Water || own == Lava) && collision == Liquid);
    return isOlderForm ? int{own} : collision;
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

void Definition::setSprite(bool sprite)
{
    height = sprite ? 0 : static_cast<std::uint8_t>(std::clamp(box().max.y, 1, units));
}

CellBox Definition::box() const
{
    const auto at = std::bit_cast<std::array<std::int8_t, 6>>(corners);
    return {{at[0], at[1], at[2]}, {at[3], at[4], at[5]}};
}

void Definition::setBox(const CellBox& box)
{
    for (int axis = 0; axis < 3; ++axis) {
        corners.at(axis) = static_cast<std::uint8_t>(box.min[axis]);
        corners.at(axis + 3) = static_cast<std::uint8_t>(box.max[axis]);
    }
    setSprite(isSprite());
}

int Definition::light() const
{
    const int allOrNothing = brightness != 0 ? fullLight : 0;
    return (brightness & hasLevelFlag) != 0 ? brightness & fullLight : allOrNothing;
}

bool Definition::isLamp() const
{
    return (brightness & hasLevelFlag) != 0 && (brightness & lampFlag) != 0;
}

void Definition::setLight(int level, bool lamp)
{
    const bool needsLevel = level > 0 && (lamp || level < fullLight);
    brightness = static_cast<std::uint8_t>(needsLevel ? hasLevelFlag | (lamp ? lampFlag : 0) | level
                                                      : std::min(level, 1));
}

void Definition::setFogColour(Rgb colour)
{
    fog = {fog[0], colour.r, colour.g, colour.b};
}

std::optional<Rgb> Definition::tint() const
{
    return name.find('#') != std::string::npos && fogColour() != Rgb(0) ? std::optional(fogColour())
                                                                        : std::nullopt;
}

void Definition::setTint(std::optional<Rgb> colour)
{
    if (!colour) {
        std::erase(name, '#');
        return;
    }
    if (name.find('#') == std::string::npos) {
        name.insert(name.begin(), '#'); // In front, since the end of a name says which way its block faces.
    }
    setFogColour(*colour == Rgb(0) ? Rgb(1) : *colour);
}

Tile tileOf(int id, const Definition& definition)
{
    Tile tile{.name = definition.name};
    std::ranges::transform(definition.textures, tile.textures.begin(), [](AtlasCell cell) {
        return cell < firstSwatch ? cell : cellOf(Swatch::Missing);
    });
    const int collision = collisionUnder(id, definition.collision);
    takeCollision(collision, tile);
    takeShape(definition, tile);
    tile.isLowered = (collision == Definition::Water && tile.draw == DrawClass::Translucent) ||
                     (collision == Definition::Lava && tile.draw == DrawClass::CutOut && !tile.innerFaces);
    tile.blocksLight = definition.transmitsLight == 0;
    tile.glows = definition.light() > 0;
    tile.speed = std::clamp(definition.speed, Definition::slowest, Definition::fastest);
    if (definition.hasFog()) {
        tile.fog = {definition.fogColour(), static_cast<float>(definition.fog[0] + 1) / fogSteps};
    }
    if (const int fallback = definition.fallback.value_or(0); fallback > 0 && fallback <= lastStandardId) {
        tile.fallback = static_cast<TileId>(fallback);
    }
    tile.tint = definition.tint().value_or(Rgb(255));
    tile.colour = definition.tint().value_or(colourOf(tile.texture(Face::Up)));
    if (tile.draw == DrawClass::Invisible) {
        makeMarker(tile, {120, 220, 220});
    }
    return tile;
}

Definition definitionLike(const Tile& tile)
{
    constexpr AtlasCell whiteWool = 79;
    Definition definition{.name = tile.name,
                          .collision = collisionOf(tile),
                          .speed = tile.speed,
                          .transmitsLight = static_cast<std::uint8_t>(tile.blocksLight ? 0 : 1),
                          .walkSound = static_cast<std::uint8_t>(tile.solid ? 4 : 0), // Stone, or none.
                          .fallback = static_cast<std::uint8_t>(nearestId(tile))};
    std::ranges::transform(tile.textures, definition.textures.begin(),
                           [=](AtlasCell cell) { return cell < firstSwatch ? cell : whiteWool; });
    if (!tile.isSeen()) {
        definition.draw = Definition::Invisible;
    } else if (tile.draw == DrawClass::Translucent) {
        definition.draw = Definition::Translucent;
    } else if (tile.draw == DrawClass::CutOut) {
        definition.draw = tile.innerFaces ? Definition::CutOutWithInnerFaces : Definition::CutOut;
    }
    definition.setBox({glm::round(tile.box.min * float{Definition::units}),
                       glm::round(tile.box.max * float{Definition::units})});
    definition.setSprite(tile.draw == DrawClass::Cross);
    definition.setLight(tile.glows && tile.isSeen() ? Definition::fullLight : 0, false);
    if (tile.fog.density > 0) {
        definition.fog[0] = static_cast<std::uint8_t>(std::lround(tile.fog.density * fogSteps) - 1);
        definition.setFogColour(tile.fog.colour);
    }
    if (tile.tint != Rgb(255) && tile.isSeen()) {
        definition.setTint(tile.tint);
    }
    return definition;
}

} // namespace loam
