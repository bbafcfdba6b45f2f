#include "core/formats/cpe_metadata.h"

#include "core/formats/java_text.h"

namespace loam {
namespace {

using nbt::Tag;
using nbt::Type;

constexpr std::array channelNames{"R", "G", "B"};
constexpr std::size_t longestText = 256; // ClassiCube refuses more.
constexpr int usualHeight = -1;          // ClassiCube then works it out from the level.

std::optional<Rgb> readColour(const Tag* tag)
{
    Cell rgb(-1);
    for (int channel = 0; tag != nullptr && channel < 3; ++channel) {
        rgb[channel] = tag->get<std::int16_t>(channelNames[channel], -1);
    }
    return glm::clamp(rgb, 0, 255) == rgb ? std::optional(Rgb(rgb)) : std::nullopt;
}

template <typename Number>
std::optional<int> heightIn(const Tag& tag, std::string_view name)
{
    const int height = tag.get<Number>(name, usualHeight);
    if (height == usualHeight) {
        return std::nullopt;
    }
    return std::clamp(height, -Environment::furthestHeight, Environment::furthestHeight);
}

int storedHeight(std::optional<int> height)
{
    return height == usualHeight ? usualHeight - 1
                                 : height.value_or(usualHeight); // Both are below the level.
}

/// A float of EnvMapAspect, and how many of the protocol's units make 1.
struct Speed {
    const char* tag;
    int Environment::* field;
    float units;
};

constexpr std::array speeds{Speed{"CloudsSpeed", &Environment::cloudSpeed, 256},
                            Speed{"WeatherSpeed", &Environment::weatherSpeed, 256},
                            Speed{"WeatherFade", &Environment::weatherFade, 128},
                            Speed{"SkyboxHor", &Environment::skyboxTurn, 1024},
                            Speed{"SkyboxVer", &Environment::skyboxRoll, 1024}};

constexpr std::array blockTags{std::pair("SideBlock", &Environment::sideBlock),
                               std::pair("EdgeBlock", &Environment::oceanBlock)};

const Tag& compoundOf(const Tag& root, std::string_view name)
{
    static const Tag empty;
    const Tag* const found = root.findCompound({"Metadata", "CPE", name});
    return found != nullptr ? *found : empty;
}

Tag& extension(Tag& root, std::string_view name)
{
    return root.compound("Metadata").compound("CPE").compound(name);
}

/// ClassiCube reads the newer EnvMapAspect, and MCGalaxy only this, which must then be whole.
void writeAppearance(Tag& root, const Environment& environment)
{
    Tag& appearance = extension(root, "EnvMapAppearance");
    for (const auto& [name, field] : blockTags) {
        appearance.set(Tag::number(name, static_cast<std::uint8_t>(environment.*field)));
    }
    appearance.set(Tag::number("SideLevel", static_cast<std::int16_t>(storedHeight(environment.waterLevel))));
    if (appearance.text("TextureURL") != environment.textureAddress) {
        appearance.set({Type::String, "TextureURL", toJavaText(environment.textureAddress, longestText)});
    }
}

void writeAspect(Tag& root, const Environment& environment)
{
    // ClassiCube goes by the later of the two, and only this one has whole ids.
    Tag aspect = extension(root, "EnvMapAspect");
    root.compound("Metadata").compound("CPE").remove(aspect.name);
    for (const auto& [name, field] : blockTags) {
        aspect.set(Tag::number(name, static_cast<std::uint16_t>(environment.*field)));
    }
    aspect.set(Tag::number("EdgeHeight", storedHeight(environment.waterLevel)));
    aspect.set(Tag::number("SidesOffset", environment.sideOffset));
    aspect.set(Tag::number("CloudsHeight", storedHeight(environment.cloudHeight)));
    aspect.set(Tag::number("ExpFog", static_cast<std::uint8_t>(environment.exponentialFog)));
    for (const auto& [name, field, units] : speeds) {
        aspect.set(Tag::number(name, static_cast<float>(environment.*field) / units));
    }
    root.compound("Metadata").compound("CPE").set(std::move(aspect));
}

} // namespace

Properties readProperties(const Tag& root)
{
    const Tag* const creator = root.findCompound({"CreatedBy"});
    return {root.text("Name"), creator != nullptr ? creator->text("Username") : ""};
}

void writeProperties(Tag& root, const Properties& properties)
{
    const Properties stored = readProperties(root);
    if (properties.name != stored.name) {
        root.set({Type::String, "Name", toJavaText(properties.name, longestText)});
    }
    if (properties.author != stored.author) {
        root.compound("CreatedBy")
            .set({Type::String, "Username", toJavaText(properties.author, longestText)});
    }
}

Environment readEnvironment(const Tag& root)
{
    Environment environment;
    for (int colour = 0; const EnvironmentColour& row : environmentColours()) {
        environment.colours.at(colour++) = readColour(compoundOf(root, "EnvColors").findCompound({row.tag}));
    }
    const Tag& appearance = compoundOf(root, "EnvMapAppearance");
    const Tag& aspect = compoundOf(root, "EnvMapAspect");
    environment.cloudHeight = heightIn<std::int32_t>(aspect, "CloudsHeight");
    environment.waterLevel = heightIn<std::int32_t>(aspect, "EdgeHeight");
    if (!environment.waterLevel) {
        environment.waterLevel = heightIn<std::int16_t>(appearance, "SideLevel");
    }
    for (const auto& [name, field] : blockTags) {
        environment.*field = aspect.get<std::uint16_t>(
            name, appearance.get<std::uint8_t>(name, static_cast<std::uint8_t>(environment.*field)));
    }
    environment.sideOffset = aspect.get<std::int32_t>("SidesOffset", environment.sideOffset);
    environment.exponentialFog = aspect.get<std::uint8_t>("ExpFog", 0);
    for (const auto& [name, field, units] : speeds) {
        const float value = aspect.get<float>(name, static_cast<float>(environment.*field) / units) * units;
        environment.*field =
            std::abs(value) < 1e9f ? static_cast<int>(std::lround(value)) : environment.*field;
    }
    environment.weather = compoundOf(root, "EnvWeatherType").get<std::uint8_t>("WeatherType", 0);
    environment.textureAddress = appearance.text("TextureURL");
    for (const EnvironmentNumber& row : environmentNumbers()) {
        environment.*row.field = std::clamp(environment.*row.field, row.min, row.max);
    }
    return environment;
}

void writeEnvironment(Tag& root, const Environment& environment)
{
    const Environment stored = readEnvironment(root);
    for (std::size_t colour = 0; colour < environment.colours.size(); ++colour) {
        if (const auto& rgb = environment.colours.at(colour); rgb != stored.colours.at(colour)) {
            Tag& tag = extension(root, "EnvColors").compound(environmentColours()[colour].tag);
            for (int channel = 0; channel < 3; ++channel) {
                tag.set(Tag::number(channelNames[channel],
                                    rgb ? std::int16_t{(*rgb)[channel]} : std::int16_t{-1}));
            }
        }
    }
    if (environment.weather != stored.weather) {
        extension(root, "EnvWeatherType")
            .set(Tag::number("WeatherType", static_cast<std::uint8_t>(environment.weather)));
    }
    const auto differs = [&](auto... fields) { return ((environment.*fields != stored.*fields) || ...); };
    const bool hasNewOcean = differs(&Environment::waterLevel, &Environment::oceanBlock,
                                     &Environment::sideBlock, &Environment::textureAddress);
    if (hasNewOcean) {
        writeAppearance(root, environment);
    }
    if (hasNewOcean ||
        differs(&Environment::cloudHeight, &Environment::sideOffset, &Environment::exponentialFog) ||
        std::ranges::any_of(speeds, differs, &Speed::field)) {
        writeAspect(root, environment);
    }
}

} // namespace loam
