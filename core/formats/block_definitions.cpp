#include "core/formats/block_definitions.h"

#include "core/formats/java_text.h"

#include <cmath>

namespace loam {
namespace {

using nbt::Tag;
using nbt::Type;

constexpr std::size_t longestName = 256; // ClassiCube refuses more.
constexpr std::array textureOrder{Face::Up, Face::Down, Face::West, Face::East, Face::North, Face::South};

template <typename AnyDefinition>
auto bytesIn(AnyDefinition& definition)
{
    return std::array{std::pair("CollideType", &definition.collision),
                      std::pair("TransmitsLight", &definition.transmitsLight),
                      std::pair("WalkSound", &definition.walkSound),
                      std::pair("FullBright", &definition.brightness),
                      std::pair("Shape", &definition.height),
                      std::pair("BlockDraw", &definition.draw)};
}

/// 0 for a tag that is no definition.
int idOf(const Tag& tag)
{
    const int id = tag.get<std::uint16_t>("ID2", tag.get<std::uint8_t>("ID", 0));
    return tag.type == Type::Compound && id < idCount ? id : 0;
}

template <std::size_t Length>
void readArray(const Tag& tag, std::string_view name, std::array<std::uint8_t, Length>& out)
{
    if (const Bytes bytes = tag.array(name); bytes.size() >= Length) {
        std::ranges::copy(bytes.first(Length), out.begin());
    }
}

Definition definitionIn(const Tag& tag)
{
    Definition definition{.name = tag.text("Name"), .speed = tag.get<float>("Speed", 1)};
    definition.speed = std::isnan(definition.speed) ? 1 : definition.speed;
    for (const auto& [name, field] : bytesIn(definition)) {
        *field = tag.get<std::uint8_t>(name, *field);
    }
    definition.corners[4] = definition.height;
    readArray(tag, "Coords", definition.corners);
    readArray(tag, "Fog", definition.fog);
    if (tag.find("FallBack", Type::Byte) != nullptr) {
        definition.fallback = tag.get<std::uint8_t>("FallBack");
    }
    if (tag.find("InventoryOrder", Type::Int) != nullptr) {
        definition.inventoryOrder = tag.get<std::int32_t>("InventoryOrder");
    }
    const Bytes cells = tag.array("Textures");
    for (std::size_t at = 0; cells.size() >= textureOrder.size() && at < textureOrder.size(); ++at) {
        const int high = at + textureOrder.size() < cells.size() ? cells[at + textureOrder.size()] : 0;
        definition.textures[indexOf(textureOrder[at])] = static_cast<AtlasCell>(high << 8 | cells[at]);
    }
    return definition;
}

/// ClassiCube needs the id first, and MCGalaxy every tag.
Tag tagOf(int id, const Definition& definition)
{
    Tag tag{.name = "Block" + std::to_string(id) + 'L'}; // ClassiCube's own end in four hexadecimal digits.
    tag.set(Tag::number("ID", static_cast<std::uint8_t>(id)));
    tag.set(Tag::number("ID2", static_cast<std::uint16_t>(id)));
    tag.set({Type::String, "Name", toJavaText(definition.name, longestName)});
    tag.set(Tag::number("Speed", definition.speed));
    for (const auto& [name, field] : bytesIn(definition)) {
        tag.set(Tag::number(name, *field));
    }
    std::string cells;
    for (const int shift : {0, 8}) {
        for (const Face face : textureOrder) {
            append(cells, static_cast<std::uint8_t>(definition.textures[indexOf(face)] >> shift));
        }
    }
    tag.set({Type::ByteArray, "Textures", cells});
    tag.set({Type::ByteArray, "Fog", std::string(textOf(definition.fog))});
    tag.set({Type::ByteArray, "Coords", std::string(textOf(definition.corners))});
    // These two are Loam's own.
    if (definition.fallback) {
        tag.set(Tag::number("FallBack", *definition.fallback));
    }
    if (definition.inventoryOrder) {
        tag.set(Tag::number("InventoryOrder", *definition.inventoryOrder));
    }
    return tag;
}

} // namespace

Definitions readDefinitions(const Tag& root)
{
    Definitions definitions;
    if (const Tag* const list = root.findCompound({"Metadata", "CPE", "BlockDefinitions"})) {
        for (const Tag& tag : list->children) {
            if (const int id = idOf(tag); id != 0) {
                definitions.edit()[id] = definitionIn(tag);
            }
        }
    }
    return definitions;
}

void writeDefinitions(Tag& root, const Definitions& definitions)
{
    const Definitions stored = readDefinitions(root);
    if (stored == definitions) {
        return;
    }
    const auto isStored = [&](int id) {
        return stored->contains(id) && definitions->contains(id) && stored->at(id) == definitions->at(id);
    };
    std::vector<Tag>& tags = root.compound("Metadata").compound("CPE").compound("BlockDefinitions").children;
    std::erase_if(tags, [&](const Tag& tag) { return idOf(tag) != 0 && !isStored(idOf(tag)); });
    // The highest first: a program that reads only "ID" then ends with the right ones.
    for (const auto& [id, definition] : *definitions) {
        if (!isStored(id)) {
            tags.insert(tags.begin(), tagOf(id, definition));
        }
    }
}

} // namespace loam
