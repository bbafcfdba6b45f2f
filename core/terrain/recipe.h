#pragma once

#include "core/terrain/strata.h"
#include "core/world/size.h"

#include <functional>
#include <span>

namespace loam {

enum class Map : std::uint8_t { HeightA, HeightB, Selector, Rock };
inline constexpr int mapCount = 4;

struct MapRecipe {
    int levels = 0;
    int fuzz = 16;
    int roughness = 100;
    int seed = 0; ///< 0 takes it from the level's seed.

    bool operator==(const MapRecipe&) const = default;
};

/// Everything that decides a generated level. The defaults give the game's own terrain.
/// The table in parameters.cpp says what each field does.
struct Recipe {
    std::int64_t seed = 0;
    Size size = gameSize;
    int flat = 0;
    std::array<MapRecipe, mapCount> maps{{{.levels = 0}, {.levels = 0}, {.levels = 1}, {.levels = 1}}};
    int threshold = 128;
    int divisor = 8;
    int base = 0;
    int soilDepth = 2;
    int topTile = tile::grass;
    int soilTile = tile::dirt;
    int stoneTile = tile::rock;

    int ridges = 0;
    int canyons = 0;
    int island = 0;
    int terraces = 0;
    int erosion = 0;
    int caves = 0;
    int bushes = 0;

    StrataTiles strata() const
    {
        return {static_cast<std::uint8_t>(topTile), static_cast<std::uint8_t>(soilTile),
                static_cast<std::uint8_t>(stoneTile)};
    }

    bool operator==(const Recipe&) const = default;
};

/// One row of the table that drives the Terrain dock, `--set`, `--help` and the text form.
struct Parameter {
    enum class Kind : std::uint8_t { Number, Switch, Tile };

    std::string key;   ///< Permanent: files and scripts hold it.
    const char* group; ///< English, as are the next two.
    const char* label;
    const char* help;
    int min;
    int max;
    std::function<int&(Recipe&)> field;
    Kind kind = Kind::Number;

    int valueIn(Recipe recipe) const { return field(recipe); }
    int defaultValue() const { return valueIn({}); }
    std::string textOf(int value) const;
    int parse(std::string_view text) const;
};

/// Those that matter most come first.
std::span<const Parameter> parameters();

struct Preset {
    std::string_view key; ///< Permanent.
    const char* name;     ///< English.
    std::string_view assignments;
};

std::span<const Preset> presets();

/// A whole number, or a word in any letter case, which stands for the same number everywhere.
std::int64_t parseSeed(std::string_view text);

/// Applies KEY=VALUE pairs separated by white space. A # starts a comment, except inside a seed.
/// Throws at a bad one and leaves `recipe` as it was.
void assign(Recipe& recipe, std::string_view assignments);

/// The parameters that are not at their defaults, which is what a preset holds.
std::string parameterText(const Recipe& recipe);
/// One line: the seed, the size, and parameterText.
std::string recipeText(const Recipe& recipe);
Recipe parseRecipe(std::string_view text);

} // namespace loam
