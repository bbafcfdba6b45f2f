#include "core/tiles/later_materials.h"

#include "core/tiles/standard_tiles.h"
#include "core/tiles/swatches.h"

#include <algorithm>

namespace loam {
namespace {

using enum Swatch;

struct Dye {
    std::string_view prefix;
    int colour;
    int fired; ///< Of its terracotta.
};

constexpr std::array<Dye, 16> dyes{{
    {"white_", 0xF0F2F2, 0xD4B4A2},
    {"orange_", 0xEE7A1C, 0xA45628},
    {"magenta_", 0xC046B6, 0x985A6E},
    {"light_blue_", 0x44AEDC, 0x746E8C},
    {"yellow_", 0xF6C830, 0xBC8626},
    {"lime_", 0x74BC22, 0x6A7836},
    {"pink_", 0xEE92B0, 0xA45050},
    {"gray_", 0x44494D, 0x3C2C26},
    {"light_gray_", 0x929290, 0x8A6C62},
    {"cyan_", 0x1A8C94, 0x585C5C},
    {"purple_", 0x7C2CB0, 0x784858},
    {"blue_", 0x383CA2, 0x4C3C5E},
    {"brown_", 0x764A2C, 0x503426},
    {"green_", 0x56701E, 0x4E542C},
    {"red_", 0xA62A26, 0x923E30},
    {"black_", 0x1C1C22, 0x281A12},
}};

struct Wood {
    std::string_view phrase;
    int planks;
    int bark;
    int leaves;
};

/// Plain oak comes last, since other names hold it.
constexpr std::array<Wood, 12> woods{{
    {"dark_oak", 0x4C331A, 0x40301C, 0x3E7A2A},
    {"pale_oak", 0xEADEDA, 0x62585A, 0x8C9684},
    {"spruce", 0x7C5A34, 0x46301A, 0x3E6442},
    {"birch", 0xD2C084, 0xE4E2DA, 0x6C9448},
    {"jungle", 0xAE7C58, 0x5E4A20, 0x3E9A2A},
    {"acacia", 0xB66236, 0x726A60, 0x5C9030},
    {"mangrove", 0x803A34, 0x5A4628, 0x4C8A2C},
    {"cherry", 0xECBAB4, 0x3E2632, 0xF4B6D2},
    {"bamboo", 0xD0BC58, 0x8C9C3C, 0x5C9A2A},
    {"crimson", 0x70364E, 0x641C24, 0x8C1620},
    {"warped", 0x30726C, 0x3E4058, 0x18867E},
    {"oak", 0xA8824E, 0x745A36, 0x4A9436},
}};

struct Material {
    std::string_view phrases;
    int colour = 0;
    Swatch swatch = Rough;
    TileId standard = tile::air; ///< If set, it has that tile's textures instead.
};

constexpr Material like(std::string_view phrases, TileId standard)
{
    return {.phrases = phrases, .standard = standard};
}

/// The first that a name mentions counts, so the particular stand before the general.
constexpr std::array materials = std::to_array<Material>({
    // Light, and things in liquid.
    {"soul_fire soul_torch soul_wall_torch soul_lantern", 0x62E0E8, Plain},
    {"redstone_lamp", 0xB07A44, Polished},
    {"redstone_ore", 0x987070},
    {"redstone", 0xC41E12, Grain},
    {"sea_lantern beacon conduit", 0xC4E4DC, Polished},
    {"jack_o_lantern pumpkin_stem pumpkin", 0xE08C20, Bark},
    {"torch lantern", 0xFFD064, Plain},
    {"glowstone shroomlight", 0xF4BC68},
    {"froglight end_rod", 0xF8F0D8, Polished},
    {"nether_portal", 0x8A2CE0, Glass},
    {"end_portal_frame", 0x66866C},
    {"end_portal end_gateway dragon_egg", 0x18141E},
    like("bubble_column", 9),
    // Plants.
    {"potted", 0x9C6046, Grain},
    like("grass_block", 2),
    {"dead_bush dry_grass hanging_roots leaf_litter", 0x9C7440},
    {"dead ghast", 0x8C8680},
    {"tube_coral cornflower", 0x4468DC},
    {"brain_coral pink_tulip peony petals blossom cactus_flower", 0xEC9CC8},
    {"bubble_coral allium lilac", 0xC07CDC},
    {"fire_coral red_tulip rose_bush poppy", 0xC8302C},
    {"horn_coral sunflower dandelion wildflowers", 0xF4D43C},
    {"blue_orchid", 0x3CB4F0},
    {"orange_tulip torchflower open_eyeblossom", 0xF08C2C},
    {"white_tulip bluet daisy valley cobweb tripwire", 0xF0F0EC},
    {"wither", 0x30302C},
    {"wheat hay", 0xC8A838, Bark},
    {"warped_wart twisting sprouts warped_nylium", 0x1C8C80},
    {"nether_wart weeping crimson_nylium", 0x8C1A1C},
    {"chorus", 0x80608C},
    {"red_mushroom", 0xCC3834, Grain},
    {"brown_mushroom cocoa", 0x987252, Grain},
    {"mushroom", 0xD4CEC2, Grain},
    {"pale_moss pale_hanging eyeblossom creaking frogspawn", 0x7A8276},
    {"dried_kelp", 0x38442C},
    {"melon cactus sugar_cane", 0x6C9C34, Bark},
    {"azalea", 0x68903A, Leaves},
    {"lichen", 0x7C988A},
    {"moss grass fern vine kelp seagrass lily dripleaf bush carrots potatoes beetroots pitcher pickle",
     0x5C9638},
    // Ores and metals.
    {"deepslate_diamond deepslate_emerald deepslate_lapis deepslate_copper", 0x546468},
    {"diamond_ore", 0x84A0A2},
    {"emerald_ore", 0x78987E},
    {"lapis_ore", 0x70809E},
    {"copper_ore", 0x8A887C},
    {"nether_gold quartz_ore netherrack", 0x7A3634},
    {"cobbled_deepslate", 0x56565A, Cobbles},
    {"deepslate_tile", 0x3E3E40, Cobbles},
    {"deepslate", 0x525256},
    {"oxidized", 0x56A888, Polished},
    {"weathered", 0x70A074, Polished},
    {"exposed", 0xA8826C, Polished},
    {"copper lightning", 0xC87054, Polished},
    {"diamond", 0x6CE8DC, Polished},
    {"emerald", 0x34CC60, Polished},
    {"lapis", 0x264898, Polished},
    {"netherite anvil cauldron hopper chain heavy_core", 0x4A484C, Polished},
    {"gold bell light_weighted", 0xF4D048, Polished},
    {"rail", 0x968C7C},
    {"iron heavy_weighted", 0xD4D6D8, Polished},
    {"coal", 0x1C1C1E},
    {"amethyst", 0x9068CC},
    {"debris", 0x68483E},
    // Stone and earth.
    {"red_sandstone red_sand", 0xC06A26, Grain},
    like("sandstone", 52),
    {"soul", 0x544236},
    like("sand", 12),
    like("gravel", 13),
    like("mossy_cobblestone", 48),
    {"mossy", 0x7C8470, Bricks},
    like("cobblestone", 4),
    {"red_nether", 0x541014},
    {"nether_brick", 0x381C22},
    {"end_stone", 0xE0E4A8},
    {"blackstone", 0x38323A},
    {"basalt", 0x565458, Bark},
    {"granite", 0xA4705C},
    {"diorite calcite", 0xD8D8D6},
    {"andesite", 0x94969A},
    {"tuff", 0x72746C},
    {"dripstone", 0x907462},
    {"dark_prismarine", 0x38645A, Cobbles},
    {"prismarine", 0x68AC9C},
    {"purpur shulker", 0xAC80AC, Polished},
    {"quartz bone cake target egg", 0xEEE8E0, Grain},
    {"resin honeycomb honey", 0xE8881E},
    {"mud_brick packed_mud", 0x966F52},
    {"mud muddy", 0x44403F},
    like("stone_brick", 65),
    like("smooth_stone", 43),
    like("brick", 45),
    like("obsidian respawn", 49),
    {"sculk", 0x123038},
    {"terracotta pot", 0x9C6046, Grain},
    {"clay", 0xA4AAB6, Grain},
    {"podzol", 0x624420},
    {"mycelium", 0x786A70},
    {"path", 0x9C8248},
    like("dirt farmland", 3),
    {"packed_ice blue_ice", 0x8CB6F8, Grain},
    like("ice", 60),
    like("snow", 53),
    {"tinted", 0x342C3C, Glass},
    like("glass", 20),
    {"slime", 0x78C864, Polished},
    like("sponge", 19),
    like("bookshelf", 47),
    // Things that people make.
    {"ender_chest enchanting", 0x30464A, Polished},
    {"spawner vault", 0x2C3844, Bars},
    {"command jigsaw structure test", 0xB48C74, Polished},
    {"skeleton candle", 0xD8D4C4, Grain},
    {"zombie creeper", 0x5C9448, Grain},
    {"head", 0xB08464, Grain},
    {"chest barrel table loom lectern composter ladder scaffolding beehive bee campfire note jukebox "
     "daylight",
     0xA87C44, Planks},
    {"furnace smoker dispenser dropper observer piston crafter grindstone stonecutter lodestone brewing "
     "lever",
     0x808082, Polished},
    like("repeater comparator", 43),
    like("stone", 1),
});

Tile made(Swatch swatch, int colour)
{
    Tile tile;
    paintWith(tile, swatch, unpackRgb(colour));
    tile.draw = swatch == Glass ? DrawClass::Translucent : DrawClass::Opaque;
    tile.draw = swatch == Leaves || swatch == Bars ? DrawClass::CutOut : tile.draw;
    tile.innerFaces = swatch == Leaves;
    tile.blocksLight = tile.draw == DrawClass::Opaque;
    return tile;
}

std::optional<Tile> dyed(const BlockState& state)
{
    const auto* const dye =
        std::ranges::find_if(dyes, [&](const Dye& each) { return state.name.starts_with(each.prefix); });
    if (dye == dyes.end()) {
        return std::nullopt;
    }
    if (state.mentions("glazed shulker")) {
        return made(Polished, dye->colour);
    }
    if (state.mentions("terracotta concrete candle")) {
        return made(state.mentions("powder") ? Rough : Grain,
                    state.mentions("terracotta") ? dye->fired : dye->colour);
    }
    if (state.mentions("glass wool carpet bed banner")) {
        return made(state.mentions("glass") ? Glass : Cloth, dye->colour);
    }
    return std::nullopt;
}

std::optional<Tile> wooden(const BlockState& state)
{
    const auto* const wood =
        std::ranges::find_if(woods, [&](const Wood& each) { return state.mentions(each.phrase); });
    if (wood == woods.end() || state.mentions("nylium wart potted muddy")) {
        return std::nullopt;
    }
    if (state.name == "bamboo" || state.mentions("leaves sapling propagule fungus roots")) {
        return made(Leaves, wood->leaves);
    }
    if (!state.mentions("log stem wood hyphae bamboo_block")) {
        return wood->phrase == "oak" ? standardTile(tile::wood) : made(Planks, wood->planks);
    }
    Tile tile = made(Bark, state.mentions("stripped") ? wood->planks : wood->bark);
    if (!state.mentions("wood hyphae")) {
        tile.textures = faceTextures(cellOf(Rings), cellOf(Bark), cellOf(Rings));
    }
    return tile;
}

std::optional<Tile> listed(const BlockState& state)
{
    const auto* const material =
        std::ranges::find_if(materials, [&](const Material& each) { return state.mentions(each.phrases); });
    if (material == materials.end()) {
        return std::nullopt;
    }
    if (material->standard != tile::air) {
        return standardTile(material->standard);
    }
    const Swatch worked = state.mentions("polished chiseled cut smooth") ? Polished : material->swatch;
    return made(state.mentions("brick") ? Bricks : worked, material->colour);
}

} // namespace

Tile materialOf(const BlockState& state)
{
    for (const auto rule : {dyed, wooden, listed}) {
        if (auto tile = rule(state)) {
            return *tile;
        }
    }
    std::uint32_t hash = 0;
    for (const char letter : state.name) {
        hash = (hash + static_cast<std::uint8_t>(letter)) * 0x9E3779B1U;
    }
    return made(Grain, static_cast<int>(0x808080 | (hash >> 8 & 0x3F3F3F)));
}

} // namespace loam
