#pragma once

#include "core/tiles/tile.h"

#include <span>

namespace loam {

/// What lies around a level, and the light in it.
struct Environment {
    enum Colour : std::uint8_t { Sky, Fog, Cloud, Shadow, Sun, Skybox };
    enum Weather : std::uint8_t { Sunny, Rain, Snow };

    static constexpr int furthestHeight = 32'767;

    std::array<std::optional<Rgb>, 6> colours; ///< None is the default.
    /// The first y above the ocean. None is the world of 2009: a plain sky over a void.
    std::optional<int> waterLevel;
    std::optional<int> cloudHeight; ///< None follows the level's top.
    int oceanBlock = tile::water;   ///< An id, as is the next. Air leaves it out.
    int sideBlock = tile::bedrock;
    int sideOffset = -2; ///< Of the ground around the level, from the water level.
    int weather = Sunny;
    int fogDistance = 0;    ///< 0 leaves it to the player.
    int exponentialFog = 0; ///< 0 or 1.
    // These are in the protocol's units.
    int cloudSpeed = 256;
    int weatherSpeed = 256;
    int weatherFade = 128;
    int skyboxTurn = 0;
    int skyboxRoll = 0;
    /// Where players' clients fetch the textures. Loam never opens it.
    std::string textureAddress;
    /// The name of a texture pack on the user's computer, without its folder.
    std::string textureFile;

    /// Where Classic puts them, unless it is told otherwise.
    static int usualWaterLevel(int levelHeight) { return levelHeight / 2; }
    static int usualCloudHeight(int levelHeight) { return levelHeight + 2; }

    bool hasSurroundings() const { return waterLevel.has_value(); }
    /// Its own, or else ClassiCube's.
    Rgb colour(Colour which) const;
    /// By a key of the tables below, water_level, cloud_height or texture_address. "default" suits all, and
    /// "none" the water level. Throws if either is wrong.
    void set(std::string_view key, std::string_view value, int levelHeight);

    bool operator==(const Environment&) const = default;
};

/// One row for each colour, in their order. Steps, files and the dock all read these, and those below.
struct EnvironmentColour {
    std::string_view key; ///< Permanent: scripts hold it.
    const char* label;    ///< English. Null for one that Loam keeps but does not draw.
    const char* tag;      ///< In a .cw file's EnvColors.
    const char* property; ///< MCGalaxy's.
    int usual;
};
std::span<const EnvironmentColour> environmentColours();

/// One row for each number that a level always has.
struct EnvironmentNumber {
    std::string_view key; ///< Permanent: scripts hold it.
    const char* property; ///< MCGalaxy's.
    int Environment::* field;
    int min;
    int max;

    bool isBlock() const { return field == &Environment::oceanBlock || field == &Environment::sideBlock; }
};
std::span<const EnvironmentNumber> environmentNumbers();

} // namespace loam
