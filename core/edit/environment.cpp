#include "core/edit/environment.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/base/translatable.h"
#include "core/tiles/stand_ins.h"
#include "core/tiles/tile_words.h"
#include <algorithm>

namespace loam {
namespace {

constexpr int largestNumber = 0xFFFFFF; // That the protocol takes.
constexpr std::size_t longestAddress = 128;

int parseNumber(const EnvironmentNumber& row, std::string_view value)
{
    if (row.isBlock()) {
        const TileKey key = parseTileKey(value);
        return key.isIdBelow(idCount) ? key.number : nearestId(tileOf(key));
    }
    if (row.field == &Environment::weather && !toInteger(value)) {
        return static_cast<int>(parseChoice(value, std::array<std::string_view, 3>{"sun", "rain", "snow"}));
    }
    if (row.field == &Environment::exponentialFog) {
        return parseSwitch(value, row.key) ? 1 : 0;
    }
    return static_cast<int>(parseInteger(value, row.key, row.min, row.max));
}

} // namespace

Rgb Environment::colour(Colour which) const
{
    return colours.at(which).value_or(unpackRgb(environmentColours()[which].usual));
}

void Environment::set(std::string_view key, std::string_view value, int levelHeight)
{
    std::vector<std::string_view> keys;
    std::ranges::transform(environmentColours(), std::back_inserter(keys), &EnvironmentColour::key);
    std::ranges::transform(environmentNumbers(), std::back_inserter(keys), &EnvironmentNumber::key);
    keys.insert(keys.end(), {"water_level", "cloud_height", "texture_address"});
    const std::size_t row = parseChoice(key, keys);
    key = keys[row];
    const bool isDefault = normalised(value) == "default";
    const auto height = [&] {
        return static_cast<int>(parseInteger(value, key, -furthestHeight, furthestHeight));
    };
    if (row < colours.size()) {
        colours.at(row) = isDefault ? std::nullopt : std::optional(parseRgb(value, key));
    } else if (row < colours.size() + environmentNumbers().size()) {
        const EnvironmentNumber& number = environmentNumbers()[row - colours.size()];
        this->*number.field = isDefault ? Environment().*number.field : parseNumber(number, value);
    } else if (key == "cloud_height") {
        cloudHeight = isDefault ? std::nullopt : std::optional(height());
    } else if (key == "texture_address") {
        if (value.size() > longestAddress) {
            throw Error(ErrorCode::TextTooLong, longestAddress);
        }
        textureAddress = isDefault ? "" : trimmed(value);
    } else if (normalised(value) == "none") {
        waterLevel.reset();
    } else {
        waterLevel = isDefault ? usualWaterLevel(levelHeight) : height();
    }
}

std::span<const EnvironmentColour> environmentColours()
{
    static constexpr std::array table{
        EnvironmentColour{"sky", LOAM_TEXT("Core", "Sky"), "Sky", "SkyColor", 0x99CCFF},
        EnvironmentColour{"fog", LOAM_TEXT("Core", "Fog"), "Fog", "FogColor", 0xFFFFFF},
        EnvironmentColour{"clouds", LOAM_TEXT("Core", "Clouds"), "Cloud", "CloudColor", 0xFFFFFF},
        EnvironmentColour{"shadow", LOAM_TEXT("Core", "Shadow"), "Ambient", "ShadowColor", 0x9B9B9B},
        EnvironmentColour{"sun", LOAM_TEXT("Core", "Sunlight"), "Sunlight", "LightColor", 0xFFFFFF},
        EnvironmentColour{"skybox", nullptr, "Skybox", "SkyboxColor", 0xFFFFFF},
    };
    return table;
}

std::span<const EnvironmentNumber> environmentNumbers()
{
    using Row = EnvironmentNumber;
    static constexpr std::array table{
        Row{"ocean", "HorizonBlock", &Environment::oceanBlock, 0, idCount - 1},
        Row{"sides", "EdgeBlock", &Environment::sideBlock, 0, idCount - 1},
        Row{"side_offset", "SidesOffset", &Environment::sideOffset, -Environment::furthestHeight,
            Environment::furthestHeight},
        Row{"weather", "Weather", &Environment::weather, Environment::Sunny, Environment::Snow},
        Row{"fog_distance", "MaxFog", &Environment::fogDistance, 0, largestNumber},
        Row{"exponential_fog", "ExpFog", &Environment::exponentialFog, 0, 1},
        Row{"cloud_speed", "clouds-speed", &Environment::cloudSpeed, -largestNumber, largestNumber},
        Row{"weather_speed", "weather-speed", &Environment::weatherSpeed, -largestNumber, largestNumber},
        Row{"weather_fade", "weather-fade", &Environment::weatherFade, -largestNumber, largestNumber},
        Row{"skybox_turn", "skybox-hor-speed", &Environment::skyboxTurn, -largestNumber, largestNumber},
        Row{"skybox_roll", "skybox-ver-speed", &Environment::skyboxRoll, -largestNumber, largestNumber},
    };
    return table;
}

} // namespace loam
