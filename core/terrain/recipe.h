#pragma once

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

    bool operator==(const MapRecipe&) const = default;
};

/// Everything that decides a generated level. The defaults give the game's own terrain.
struct Recipe {
    std::int64_t seed = 0;
    Size size = gameSize;
    int flat = 0;
    std::array<MapRecipe, mapCount> maps{{{.levels = 0}, {.levels = 0}, {.levels = 1}, {.levels = 1}}};

    bool operator==(const Recipe&) const = default;
};

/// One row of the table that drives the Terrain dock, `--set`, `--help` and the text form.
struct Parameter {
    enum class Kind : std::uint8_t { Number, Switch };

    std::string key;   ///< Permanent: files and scripts hold it.
    const char* group; ///< English, as are the next two. Empty for a parameter of the whole level.
    const char* label;
    const char* help;
    int min;
    int max;
    std::function<int&(Recipe&)> field;
    Kind kind = Kind::Number;

    int valueIn(Recipe recipe) const { return field(recipe); }
    int defaultValue() const { return valueIn({}); }
};

std::span<const Parameter> parameters();

struct Preset {
    std::string_view key;
    std::string_view assignments;
};

std::span<const Preset> presets();

/// A whole number, or a word in any letter case, which stands for the same number everywhere.
std::int64_t parseSeed(std::string_view text);

/// Applies KEY=VALUE pairs separated by white space. Throws at a bad one and leaves `recipe` as it was.
void assign(Recipe& recipe, std::string_view assignments);

/// One line that `assign` reads back: the seed, the size, and each parameter that is not at its default.
std::string recipeText(const Recipe& recipe);
Recipe parseRecipe(std::string_view text);

} // namespace loam
