#include "core/tiles/standard_tiles.h"

#include "core/base/translatable.h"

namespace loam {
namespace {

/// `cells` are one for all faces, or the top's, the sides' and the bottom's. Colours are permanent, since
/// they are the palette of Loam's .vox files.
StandardTile row(std::string_view word, const char* name, TileGroup group, std::vector<AtlasCell> cells,
                 int colour, std::string_view state, Tile kind = {})
{
    cells.resize(3, cells.front());
    kind.name = name;
    kind.group = group;
    kind.textures = faceTextures(cells[0], cells[1], cells[2]);
    kind.colour = unpackRgb(colour);
    return {word, state, kind};
}

std::vector<StandardTile> rows()
{
    using enum DrawClass;
    using enum TileGroup;
    const Tile invisible{.draw = Invisible, .solid = false, .blocksLight = false};
    const Tile grass{.tick = TickRule::Grass};
    const Tile bush{.draw = Cross, .solid = false, .blocksLight = false, .tick = TickRule::Bush};
    const Tile sprite{.draw = Cross, .solid = false, .blocksLight = false};
    const Tile rope{.draw = Cross, .solid = false, .blocksLight = false, .medium = Medium::Rope};
    const Tile fire{.draw = Cross, .solid = false, .blocksLight = false, .glows = true};
    const Tile water{.draw = Translucent,
                     .solid = false,
                     .isLowered = true,
                     .medium = Medium::Liquid,
                     .fog = {{5, 5, 51}, 0.1f}};
    const Tile lava{.draw = CutOut,
                    .solid = false,
                    .glows = true,
                    .isLowered = true,
                    .medium = Medium::Liquid,
                    .isViscous = true,
                    .fog = {{153, 25, 0}, 1.8f}};
    const Tile leaves{.draw = CutOut, .blocksLight = false, .innerFaces = true};
    const Tile glass{.draw = CutOut, .blocksLight = false};
    const Tile ice{.draw = Translucent, .grip = Grip::Ice};
    const Tile glowing{.glows = true};
    const Tile slab{.box = {{0, 0, 0}, {1, 0.5f, 1}}};
    const Tile snow{.solid = false, .box = {{0, 0, 0}, {1, 0.25f, 1}}};
    return {
        row("air", LOAM_TEXT("Core", "Air"), Game, {0}, 0x000000, "air", invisible),
        row("rock", LOAM_TEXT("Core", "Rock"), Game, {1}, 0x808286, "stone"),
        row("grass", LOAM_TEXT("Core", "Grass"), Game, {0, 3, 2}, 0x66A544, "grass_block", grass),
        row("dirt", LOAM_TEXT("Core", "Dirt"), Game, {2}, 0x7C5939, "dirt"),
        row("stone_brick", LOAM_TEXT("Core", "Stone brick"), Game, {16}, 0x808080, "cobblestone"),
        row("wood", LOAM_TEXT("Core", "Wood"), Game, {4}, 0x9B7646, "oak_planks"),
        row("bush", LOAM_TEXT("Core", "Bush"), Game, {15}, 0x497B32, "oak_sapling", bush),
        row("bedrock", LOAM_TEXT("Core", "Bedrock"), Nature, {17}, 0x404146, "bedrock"),
        row("water", LOAM_TEXT("Core", "Water"), Nature, {14}, 0x3978DB, "water", water),
        row("still_water", LOAM_TEXT("Core", "Still water"), Nature, {14}, 0x3978DB, "water", water),
        row("lava", LOAM_TEXT("Core", "Lava"), Nature, {30}, 0xE8731A, "lava", lava),
        row("still_lava", LOAM_TEXT("Core", "Still lava"), Nature, {30}, 0xE8731A, "lava", lava),
        row("sand", LOAM_TEXT("Core", "Sand"), Nature, {18}, 0xDBCB97, "sand"),
        row("gravel", LOAM_TEXT("Core", "Gravel"), Nature, {19}, 0x7C756F, "gravel"),
        row("gold_ore", LOAM_TEXT("Core", "Gold ore"), Nature, {32}, 0x8E8A7D, "gold_ore"),
        row("iron_ore", LOAM_TEXT("Core", "Iron ore"), Nature, {33}, 0x888484, "iron_ore"),
        row("coal_ore", LOAM_TEXT("Core", "Coal ore"), Nature, {34}, 0x74757A, "coal_ore"),
        row("log", LOAM_TEXT("Core", "Log"), Nature, {21, 20, 21}, 0x9A794C, "oak_log"),
        row("leaves", LOAM_TEXT("Core", "Leaves"), Nature, {22}, 0x418631, "oak_leaves[persistent=true]",
            leaves),
        row("sponge", LOAM_TEXT("Core", "Sponge"), Building, {48}, 0xD5C34B, "sponge"),
        row("glass", LOAM_TEXT("Core", "Glass"), Building, {49}, 0xC8E0E9, "glass", glass),
        row("red_wool", LOAM_TEXT("Core", "Red wool"), Wool, {64}, 0xCD3939, "red_wool"),
        row("orange_wool", LOAM_TEXT("Core", "Orange wool"), Wool, {65}, 0xDC822D, "orange_wool"),
        row("yellow_wool", LOAM_TEXT("Core", "Yellow wool"), Wool, {66}, 0xE2D13A, "yellow_wool"),
        row("lime_wool", LOAM_TEXT("Core", "Lime wool"), Wool, {67}, 0x90D23C, "lime_wool"),
        row("green_wool", LOAM_TEXT("Core", "Green wool"), Wool, {68}, 0x3DBB43, "green_wool"),
        row("teal_wool", LOAM_TEXT("Core", "Teal wool"), Wool, {69}, 0x39C58C, "cyan_wool"),
        row("aqua_wool", LOAM_TEXT("Core", "Aqua wool"), Wool, {70}, 0x42CCD2, "light_blue_wool"),
        row("cyan_wool", LOAM_TEXT("Core", "Cyan wool"), Wool, {71}, 0x60A0DC, "light_blue_wool"),
        row("blue_wool", LOAM_TEXT("Core", "Blue wool"), Wool, {72}, 0x686CD8, "blue_wool"),
        row("indigo_wool", LOAM_TEXT("Core", "Indigo wool"), Wool, {73}, 0x813ECD, "purple_wool"),
        row("violet_wool", LOAM_TEXT("Core", "Violet wool"), Wool, {74}, 0xA650D8, "purple_wool"),
        row("magenta_wool", LOAM_TEXT("Core", "Magenta wool"), Wool, {75}, 0xD146CE, "magenta_wool"),
        row("pink_wool", LOAM_TEXT("Core", "Pink wool"), Wool, {76}, 0xDC4A89, "pink_wool"),
        row("black_wool", LOAM_TEXT("Core", "Black wool"), Wool, {77}, 0x36363A, "black_wool"),
        row("grey_wool", LOAM_TEXT("Core", "Grey wool"), Wool, {78}, 0x8F8F97, "light_gray_wool"),
        row("white_wool", LOAM_TEXT("Core", "White wool"), Wool, {79}, 0xE7E7E7, "white_wool"),
        row("dandelion", LOAM_TEXT("Core", "Dandelion"), Nature, {13}, 0xB0B436, "dandelion", sprite),
        row("rose", LOAM_TEXT("Core", "Rose"), Nature, {12}, 0x914D33, "poppy", sprite),
        row("brown_mushroom", LOAM_TEXT("Core", "Brown mushroom"), Nature, {29}, 0xA68667, "brown_mushroom",
            sprite),
        row("red_mushroom", LOAM_TEXT("Core", "Red mushroom"), Nature, {28}, 0xCA5850, "red_mushroom",
            sprite),
        row("gold", LOAM_TEXT("Core", "Gold"), Building, {24, 40, 56}, 0xE8C03D, "gold_block"),
        row("iron", LOAM_TEXT("Core", "Iron"), Building, {23, 39, 55}, 0xD0D3D7, "iron_block"),
        row("double_slab", LOAM_TEXT("Core", "Double slab"), Building, {6, 5, 6}, 0xA0A2A5,
            "smooth_stone_slab[type=double]"),
        row("slab", LOAM_TEXT("Core", "Slab"), Building, {6, 5, 6}, 0xA0A2A5,
            "smooth_stone_slab[type=bottom]", slab),
        row("brick", LOAM_TEXT("Core", "Brick"), Building, {7}, 0xB0735E, "bricks"),
        row("tnt", LOAM_TEXT("Core", "TNT"), Building, {9, 8, 10}, 0xAD3123, "tnt"),
        row("bookshelf", LOAM_TEXT("Core", "Bookshelf"), Building, {4, 35, 4}, 0x9B7646, "bookshelf"),
        row("mossy_cobblestone", LOAM_TEXT("Core", "Mossy cobblestone"), Building, {36}, 0x69805F,
            "mossy_cobblestone"),
        row("obsidian", LOAM_TEXT("Core", "Obsidian"), Nature, {37}, 0x2A1F3E, "obsidian"),
        row("cobblestone_slab", LOAM_TEXT("Core", "Cobblestone slab"), Building, {16}, 0x808080,
            "cobblestone_slab", slab),
        row("rope", LOAM_TEXT("Core", "Rope"), Building, {11}, 0xA4834D, "iron_chain", rope),
        row("sandstone", LOAM_TEXT("Core", "Sandstone"), Building, {25, 41, 57}, 0xDDCC98, "sandstone"),
        row("snow", LOAM_TEXT("Core", "Snow"), Nature, {50}, 0xEEF4FA, "snow", snow),
        row("fire", LOAM_TEXT("Core", "Fire"), Nature, {38}, 0xF49F3F, "fire", fire),
        row("light_pink_wool", LOAM_TEXT("Core", "Light pink wool"), Wool, {80}, 0xE59DB4, "pink_wool"),
        row("forest_green_wool", LOAM_TEXT("Core", "Forest green wool"), Wool, {81}, 0x3D5D20, "green_wool"),
        row("brown_wool", LOAM_TEXT("Core", "Brown wool"), Wool, {82}, 0x5E3E28, "brown_wool"),
        row("deep_blue_wool", LOAM_TEXT("Core", "Deep blue wool"), Wool, {83}, 0x283893, "blue_wool"),
        row("turquoise_wool", LOAM_TEXT("Core", "Turquoise wool"), Wool, {84}, 0x287C96, "cyan_wool"),
        row("ice", LOAM_TEXT("Core", "Ice"), Nature, {51}, 0xA3CAF4, "ice", ice),
        row("ceramic_tile", LOAM_TEXT("Core", "Ceramic tile"), Building, {54}, 0xCCD6DC,
            "chiseled_quartz_block"),
        row("magma", LOAM_TEXT("Core", "Magma"), Nature, {86}, 0x8C451C, "magma_block", glowing),
        row("pillar", LOAM_TEXT("Core", "Pillar"), Building, {26, 42, 58}, 0xDFDCD3, "quartz_pillar"),
        row("crate", LOAM_TEXT("Core", "Crate"), Building, {53}, 0x997647, "barrel"),
        row("cpe_stone_brick", LOAM_TEXT("Core", "Dressed stone"), Building, {52}, 0x717477, "stone_bricks"),
    };
}

} // namespace

std::span<const StandardTile> standardTiles()
{
    static const std::vector<StandardTile> table = [] {
        std::vector<StandardTile> all = rows();
        for (int id = 0; StandardTile & each : all) {
            each.tile.key = TileKey::id(id++);
        }
        return all;
    }();
    return table;
}

} // namespace loam
