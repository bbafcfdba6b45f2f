#include "core/formats/server_environment.h"

#include "core/base/text.h"
#include "core/edit/settings_text.h"
#include "core/tiles/block_properties.h"

namespace loam {
namespace {

constexpr auto waterKey = "EdgeLevel";
constexpr auto cloudKey = "CloudsHeight";
constexpr auto packKey = "TexturePack";
constexpr auto atlasKey = "Texture";
constexpr int unsetBlock = 255;

std::optional<int> numberIn(std::string_view text, const char* key)
{
    const std::string value = normalised(settingIn(text, key).value_or(""));
    if (value == "-1.0") {
        return -1;
    }
    if (value == "true" || value == "false") {
        return value == "true" ? 1 : 0;
    }
    const auto number = toInteger(value);
    return number && number != -1
               ? std::optional(static_cast<int>(std::clamp<std::int64_t>(*number, -0xFFFFFF, 0xFFFFFF)))
               : std::nullopt;
}

void readInto(Environment& environment, std::string_view text)
{
    for (std::size_t which = 0; const EnvironmentColour& row : environmentColours()) {
        std::optional<Rgb>& colour = environment.colours.at(which++);
        const auto own = toRgb(settingIn(text, row.property).value_or(""));
        colour = own ? own : colour;
    }
    for (const EnvironmentNumber& row : environmentNumbers()) {
        if (const auto number = numberIn(text, row.property);
            number && !(row.isBlock() && number == unsetBlock)) {
            environment.*row.field =
                std::clamp(row.isBlock() ? idOfServerNumber(*number) : *number, row.min, row.max);
        }
    }
    for (const auto& [key, height] :
         {std::pair(waterKey, &environment.waterLevel), std::pair(cloudKey, &environment.cloudHeight)}) {
        if (const auto number = numberIn(text, key)) {
            *height = std::clamp(*number, -Environment::furthestHeight, Environment::furthestHeight);
        }
    }
    for (const char* key : {atlasKey, packKey}) {
        if (const std::string address = settingIn(text, key).value_or(""); !address.empty()) {
            environment.textureAddress = address;
        }
    }
}

struct Setting {
    const char* key;
    std::string value; ///< Spelled out, even if it is the default.
    const char* unset;
};

std::vector<Setting> settingsOf(const LevelEnvironment& level)
{
    const Environment& environment = level.environment;
    std::vector<Setting> settings;
    const auto addNumber = [&](const char* key, int number) {
        settings.push_back({key, number == -1 ? "-1.0" : std::to_string(number), "-1"});
    };
    for (int which = 0; const EnvironmentColour& row : environmentColours()) {
        settings.push_back(
            {row.property, hexOf(environment.colour(static_cast<Environment::Colour>(which++))), ""});
    }
    for (const EnvironmentNumber& row : environmentNumbers()) {
        if (row.isBlock()) {
            settings.push_back(
                {row.property, std::to_string(serverNumberOfId(environment.*row.field)), "255"});
        } else {
            addNumber(row.property, environment.*row.field);
        }
    }
    addNumber(waterKey, environment.waterLevel.value_or(Environment::usualWaterLevel(level.levelHeight)));
    addNumber(cloudKey, environment.cloudHeight.value_or(Environment::usualCloudHeight(level.levelHeight)));
    const bool isAtlas = normalised(environment.textureAddress).find(".png") != std::string::npos;
    settings.push_back({packKey, isAtlas ? "" : environment.textureAddress, ""});
    settings.push_back({atlasKey, isAtlas ? environment.textureAddress : "", ""});
    return settings;
}

} // namespace

Environment parseEnvironment(const EnvironmentFiles& files, int levelHeight)
{
    Environment environment{.waterLevel = Environment::usualWaterLevel(levelHeight)};
    readInto(environment, files.server);
    readInto(environment, files.level);
    return environment;
}

std::string editedProperties(const EnvironmentFiles& files, const LevelEnvironment& before,
                             const LevelEnvironment& now)
{
    const auto settingsIn = [](const EnvironmentFiles& some, int height) {
        return settingsOf({parseEnvironment(some, height), height});
    };
    const auto known = settingsOf(before);
    const auto wanted = settingsOf(now);
    const auto stored = settingsIn(files, before.levelHeight);
    const auto storedAtNewHeight = settingsIn(files, now.levelHeight);
    const auto inherited = settingsIn({files.server}, now.levelHeight);
    std::string text(files.level);
    for (std::size_t row = 0; row < wanted.size(); ++row) {
        const std::string& value = (wanted[row].value != known[row].value ? wanted : stored)[row].value;
        if (value != storedAtNewHeight[row].value) {
            setSetting(text, wanted[row].key, value == inherited[row].value ? wanted[row].unset : value);
        }
    }
    if (now.environment.textureAddress != before.environment.textureAddress &&
        parseEnvironment({.level = text}, 1).textureAddress != now.environment.textureAddress) {
        setSetting(text, wanted.back().key, wanted.back().value); // The pack had hidden another.
    }
    return text;
}

std::string environmentLines(std::string_view properties)
{
    std::string lines;
    for (const Setting& setting : settingsOf({})) {
        if (const auto value = settingIn(properties, setting.key)) {
            setSetting(lines, setting.key, *value);
        }
    }
    return lines;
}

} // namespace loam
