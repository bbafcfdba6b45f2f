#include "core/formats/cpe_metadata.h"

#include "core/formats/java_text.h"

namespace loam {
namespace {

using nbt::Tag;
using nbt::Type;

constexpr std::array colourNames{"Sky", "Fog", "Cloud", "Ambient"};
constexpr std::array channelNames{"R", "G", "B"};
constexpr std::size_t longestText = 256; // ClassiCube refuses more.

std::optional<Properties::Rgb> readColour(const Tag* tag)
{
    Cell rgb(-1);
    for (int channel = 0; tag != nullptr && channel < 3; ++channel) {
        rgb[channel] = tag->get<std::int16_t>(channelNames[channel], -1);
    }
    return glm::clamp(rgb, 0, 255) == rgb ? std::optional(Properties::Rgb(rgb)) : std::nullopt;
}

void readShape(const Tag& definition, Tile& tile)
{
    constexpr std::array draws{DrawClass::Opaque, DrawClass::CutOut, DrawClass::CutOut,
                               DrawClass::Translucent, DrawClass::Invisible};
    const std::size_t draw = definition.get<std::uint8_t>("BlockDraw", 0);
    const int height = definition.get<std::uint8_t>("Shape", 16);
    tile.draw = draw < draws.size() ? draws[draw] : DrawClass::Opaque;
    tile.innerFaces = draw == 2;
    if (height == 0) {
        tile.draw = tile.draw == DrawClass::Invisible ? tile.draw : DrawClass::Cross;
        return;
    }
    Cell min(0);
    Cell max(16, height, 16);
    if (const Tag* const coords = definition.find("Coords", Type::ByteArray);
        coords != nullptr && coords->bytes().size() >= 6) {
        const Bytes at = coords->bytes();
        min = {at[0], at[1], at[2]};
        max = {at[3], at[4], at[5]};
    }
    // A tile stays within its cell.
    tile.box = {glm::vec3(glm::min(glm::min(min, max), 16)) / 16.0f,
                glm::vec3(glm::min(glm::max(min, max), 16)) / 16.0f};
}

Tile readDefinition(const Tag& definition, int id)
{
    enum Collision : std::uint8_t { None, Liquid, Solid, Ice, SlipperyIce, Water, Lava, Rope };
    Tile tile{.name = definition.text("Name")};
    tile.name = tile.name.empty() ? std::to_string(id) : tile.name;
    const int collision = definition.get<std::uint8_t>("CollideType", Solid);
    tile.solid = collision >= Solid && collision <= SlipperyIce;
    if (collision == Liquid || collision == Water || collision == Lava || collision == Rope) {
        tile.medium = collision == Rope ? Medium::Rope : Medium::Liquid;
    }
    tile.blocksLight = definition.get<std::uint8_t>("TransmitsLight", 0) == 0;
    tile.glows = definition.get<std::uint8_t>("FullBright", 0) != 0;
    readShape(definition, tile);
    if (const Tag* const textures = definition.find("Textures", Type::ByteArray);
        textures != nullptr && textures->bytes().size() >= 6) {
        const Bytes cells = textures->bytes();
        for (std::size_t at = 0;
             const Face face : {Face::Up, Face::Down, Face::West, Face::East, Face::North, Face::South}) {
            const bool isPastAtlas = at + 6 < cells.size() && cells[at + 6] != 0;
            tile.textures[indexOf(face)] = isPastAtlas ? placeholderTexture : cells[at];
            ++at;
        }
    }
    return tile;
}

} // namespace

Properties readProperties(const Tag& root)
{
    const Tag* const creator = root.findCompound({"CreatedBy"});
    Properties properties{root.text("Name"), creator != nullptr ? creator->text("Username") : ""};
    for (int colour = 0; const char* name : colourNames) {
        properties.colours[colour++] = readColour(root.findCompound({"Metadata", "CPE", "EnvColors", name}));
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
}

std::shared_ptr<const TileTable> readTileTable(const Tag& root)
{
    const Tag* const definitions = root.findCompound({"Metadata", "CPE", "BlockDefinitions"});
    if (definitions == nullptr ||
        std::ranges::count(definitions->children, Type::Compound, &Tag::type) == 0) {
        return TileTable::standard();
    }
    TileTable::Rows rows = TileTable::standard()->rows();
    for (const Tag& definition : definitions->children) {
        const int id = definition.get<std::uint16_t>("ID2", definition.get<std::uint8_t>("ID", 0));
        if (definition.type == Type::Compound && id > 0 && id < tileSlots) {
            rows[id] = readDefinition(definition, id);
        }
    }
    // A tile that has been redefined is no longer the game's, and grass needs the game's dirt.
    if (rows[tile::dirt].key.empty()) {
        rows[tile::grass].tick = TickRule::None;
    }
    return std::make_shared<const TileTable>(std::move(rows));
}

} // namespace loam
