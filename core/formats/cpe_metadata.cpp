#include "core/formats/cpe_metadata.h"

#include "core/formats/java_text.h"

namespace loam {
namespace {

using nbt::Tag;
using nbt::Type;

constexpr std::array colourNames{"Sky", "Fog", "Cloud", "Ambient"};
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
std::optional<int> heightIn(const Tag* tag, std::string_view name)
{
    const int height = tag != nullptr ? tag->get<Number>(name, usualHeight) : usualHeight;
    if (height == usualHeight) {
        return std::nullopt;
    }
    return std::clamp(height, -Properties::furthestHeight, Properties::furthestHeight);
}

/// Both are below the level.
int storedHeight(int height)
{
    return height == usualHeight ? height - 1 : height;
}

/// ClassiCube reads the newer EnvMapAspect, and MCGalaxy only the older tag, which must then be whole.
void writeWaterLevel(Tag& cpe, int waterLevel)
{
    constexpr std::uint8_t bedrock = 7;
    constexpr std::uint8_t water = 8;
    Tag& appearance = cpe.compound("EnvMapAppearance");
    appearance.set(Tag::number("SideBlock", appearance.get<std::uint8_t>("SideBlock", bedrock)));
    appearance.set(Tag::number("EdgeBlock", appearance.get<std::uint8_t>("EdgeBlock", water)));
    appearance.set(Tag::number("SideLevel", static_cast<std::int16_t>(waterLevel)));
    if (cpe.findCompound({"EnvMapAspect"}) != nullptr) {
        cpe.compound("EnvMapAspect").set(Tag::number("EdgeHeight", waterLevel));
    }
}

} // namespace

Properties readProperties(const Tag& root)
{
    const Tag* const creator = root.findCompound({"CreatedBy"});
    Properties properties{root.text("Name"), creator != nullptr ? creator->text("Username") : ""};
    for (int colour = 0; const char* name : colourNames) {
        properties.colours[colour++] = readColour(root.findCompound({"Metadata", "CPE", "EnvColors", name}));
    }
    const Tag* const aspect = root.findCompound({"Metadata", "CPE", "EnvMapAspect"});
    properties.cloudHeight = heightIn<std::int32_t>(aspect, "CloudsHeight");
    properties.waterLevel = heightIn<std::int32_t>(aspect, "EdgeHeight");
    if (!properties.waterLevel) {
        properties.waterLevel =
            heightIn<std::int16_t>(root.findCompound({"Metadata", "CPE", "EnvMapAppearance"}), "SideLevel");
    }
    return properties;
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
    for (int colour = 0; colour < std::ssize(colourNames); ++colour) {
        if (const auto& rgb = properties.colours[colour]; rgb != stored.colours[colour]) {
            Tag& tag =
                root.compound("Metadata").compound("CPE").compound("EnvColors").compound(colourNames[colour]);
            for (int channel = 0; channel < 3; ++channel) {
                tag.set(Tag::number(channelNames[channel],
                                    rgb ? std::int16_t{(*rgb)[channel]} : std::int16_t{-1}));
            }
        }
    }
    if (properties.cloudHeight && properties.cloudHeight != stored.cloudHeight) {
        root.compound("Metadata")
            .compound("CPE")
            .compound("EnvMapAspect")
            .set(Tag::number("CloudsHeight", storedHeight(*properties.cloudHeight)));
    }
    if (properties.waterLevel && properties.waterLevel != stored.waterLevel) {
        writeWaterLevel(root.compound("Metadata").compound("CPE"), storedHeight(*properties.waterLevel));
    }
}

} // namespace loam
