#include "core/terrain/recipe.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/tiles/tile_words.h"

namespace loam {
namespace {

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
    } else {
        const Parameter& row = parameters()[position - firstParameter];
        row.field(recipe) = row.parse(value);
    }
}

std::string withoutComments(std::string_view text)
{
    return joined(linesOf(text), "\n", [](std::string_view line) {
        std::size_t sign = line.find('#');
        while (sign != std::string_view::npos &&
               normalised(words(line.substr(0, sign + 1), "=").back()).starts_with("seed=")) {
            sign = line.find('#', line.find_first_of(whiteSpace, sign));
        }
        return line.substr(0, sign);
    });
}

} // namespace

std::string Parameter::textOf(int value) const
{
    return kind == Kind::Tile ? wordOf(TileKey::id(value)) : std::to_string(value);
}

int Parameter::parse(std::string_view text) const
{
    if (kind == Kind::Switch) {
        return parseSwitch(text, key) ? 1 : 0;
    }
    if (kind == Kind::Tile && !toInteger(text)) {
        if (const TileKey tile = parseTileKey(text); tile.isIdBelow(max + 1)) {
            return tile.number;
        }
    }
    return static_cast<int>(parseInteger(text, key, min, max));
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
    for (const std::string& assignment : words(withoutComments(assignments), "=")) {
        assignOne(changed, assignment);
    }
    recipe = changed;
}

std::string parameterText(const Recipe& recipe)
{
    std::vector<std::string> assignments;
    for (const Parameter& parameter : parameters()) {
        if (const int value = parameter.valueIn(recipe); value != parameter.defaultValue()) {
            assignments.push_back(parameter.key + '=' + parameter.textOf(value));
        }
    }
    return joined(assignments, " ");
}

std::string recipeText(const Recipe& recipe)
{
    return std::string(trimmed("seed=" + std::to_string(recipe.seed) + " size=" + sizeText(recipe.size) +
                               ' ' + parameterText(recipe)));
}

Recipe parseRecipe(std::string_view text)
{
    Recipe recipe;
    assign(recipe, text);
    return recipe;
}

} // namespace loam
