#include "core/terrain/recipe.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/base/translatable.h"

namespace loam {
namespace {

void addMapParameters(std::vector<Parameter>& table, Map map, const std::string& prefix, const char* group)
{
    const auto field = [map](int MapRecipe::* member) {
        return [map, member](Recipe& recipe) -> int& { return recipe.maps[static_cast<int>(map)].*member; };
    };
    table.push_back({prefix + ".levels", group, LOAM_TEXT("Core", "Levels"),
                     LOAM_TEXT("Core", "More levels give smaller, steeper features."), 0, 8,
                     field(&MapRecipe::levels)});
    table.push_back({prefix + ".fuzz", group, LOAM_TEXT("Core", "Fuzz"),
                     LOAM_TEXT("Core", "How far the broadest features rise above and sink below the middle."),
                     0, 512, field(&MapRecipe::fuzz)});
    table.push_back({prefix + ".roughness", group, LOAM_TEXT("Core", "Roughness"),
                     LOAM_TEXT("Core", "The height of the hills and bumps, in percent of the game's."), 0,
                     400, field(&MapRecipe::roughness)});
}

std::vector<Parameter> makeParameters()
{
    std::vector<Parameter> table{
        {"flat", "", LOAM_TEXT("Core", "Flat"),
         LOAM_TEXT("Core", "Rock under one layer of grass, at two thirds of the level's height."), 0, 1,
         [](Recipe& recipe) -> int& { return recipe.flat; }, Parameter::Kind::Switch},
    };
    addMapParameters(table, Map::HeightA, "a", LOAM_TEXT("Core", "Height A: the ground"));
    addMapParameters(table, Map::HeightB, "b", LOAM_TEXT("Core", "Height B: plateaus above it"));
    addMapParameters(table, Map::Selector, "selector", LOAM_TEXT("Core", "Selector: where plateaus stand"));
    addMapParameters(table, Map::Rock, "rock", LOAM_TEXT("Core", "Rock: where the soil ends"));
    return table;
}

void assignOne(Recipe& recipe, std::string_view assignment)
{
    const auto sides = split(assignment, "=");
    if (sides.size() != 2) {
        throw Error(ErrorCode::BadAssignment, assignment);
    }
    std::vector<std::string_view> keys{"seed", "size"};
    const std::size_t firstParameter = keys.size();
    for (const Parameter& parameter : parameters()) {
        keys.emplace_back(parameter.key);
    }
    const std::size_t position = parseChoice(sides[0], keys);
    const std::string_view key = keys[position];
    const std::string_view value = sides[1];
    if (key == "seed") {
        recipe.seed = parseSeed(value);
    } else if (key == "size") {
        recipe.size = parseSize(value);
    } else if (const Parameter& row = parameters()[position - firstParameter];
               row.kind == Parameter::Kind::Switch) {
        row.field(recipe) = parseSwitch(value, key) ? 1 : 0;
    } else {
        row.field(recipe) = static_cast<int>(parseInteger(value, key, row.min, row.max));
    }
}

} // namespace

std::span<const Parameter> parameters()
{
    static const std::vector<Parameter> table = makeParameters();
    return table;
}

std::span<const Preset> presets()
{
    static constexpr std::array table{Preset{"original", ""}, Preset{"flat", "flat=on"}};
    return table;
}

std::int64_t parseSeed(std::string_view text)
{
    if (const auto number = toInteger(text)) {
        return *number;
    }
    // Something like 1.5, 1,000 or a number past 64 bits is a slip, not a word.
    const std::string word = joined(words(normalised(text), ""), " ");
    if (word.find_first_not_of("0123456789+-., ") == std::string::npos) {
        throw Error(ErrorCode::BadSeed, trimmed(text));
    }
    std::uint64_t hash = 0xCBF29CE484222325; // FNV-1a, because std::hash differs between machines.
    for (const char letter : word) {
        hash = (hash ^ static_cast<std::uint8_t>(letter)) * 0x100000001B3;
    }
    return static_cast<std::int64_t>(hash);
}

void assign(Recipe& recipe, std::string_view assignments)
{
    Recipe changed = recipe;
    for (const std::string& assignment : words(assignments, "=")) {
        assignOne(changed, assignment);
    }
    recipe = changed;
}

std::string recipeText(const Recipe& recipe)
{
    std::string text = "seed=" + std::to_string(recipe.seed) + " size=" + sizeText(recipe.size);
    for (const Parameter& parameter : parameters()) {
        if (const int value = parameter.valueIn(recipe); value != parameter.defaultValue()) {
            text += ' ' + parameter.key + '=' + std::to_string(value);
        }
    }
    return text;
}

Recipe parseRecipe(std::string_view text)
{
    Recipe recipe;
    assign(recipe, text);
    return recipe;
}

} // namespace loam
