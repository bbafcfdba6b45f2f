#include "core/world/standard_tiles.h"

#include "core/base/translatable.h"

namespace loam {
namespace {

Tile row(std::string_view key, const char* name, TileGroup group, FaceTextures textures, Tile kind = {})
{
    kind.key = key;
    kind.name = name;
    kind.group = group;
    kind.textures = textures;
    return kind;
}

} // namespace

TileTable::Rows standardTiles()
{
    using enum DrawClass;
    using enum TileGroup;
    const Tile invisible{.draw = Invisible, .solid = false, .blocksLight = false};
    const Tile grass{.tick = TickRule::Grass};
    const Tile bush{.draw = Cross, .solid = false, .blocksLight = false, .tick = TickRule::Bush};
    const Tile sprite{.draw = Cross, .solid = false, .blocksLight = false};
    const Tile rope{.draw = Cross, .solid = false, .blocksLight = false, .medium = Medium::Rope};
    const Tile fire{.draw = Cross, .solid = false, .blocksLight = false, .glows = true};
    const Tile water{.draw = Translucent, .solid = false, .medium = Medium::Liquid};
    const Tile lava{.solid = false, .glows = true, .medium = Medium::Liquid};
    const Tile leaves{.draw = CutOut, .blocksLight = false, .innerFaces = true};
    const Tile glass{.draw = CutOut, .blocksLight = false};
    const Tile ice{.draw = Translucent};
    const Tile glowing{.glows = true};
    const Tile slab{.box = {{0, 0, 0}, {1, 0.5f, 1}}};
    const Tile snow{.solid = false, .box = {{0, 0, 0}, {1, 0.25f, 1}}};
    return {
        row("air", LOAM_TEXT("Core", "Air"), Game, faceTextures(0), invisible),
        row("rock", LOAM_TEXT("Core", "Rock"), Game, faceTextures(1)),
        row("grass", LOAM_TEXT("Core", "Grass"), Game, faceTextures(0, 3, 2), grass),
        row("dirt", LOAM_TEXT("Core", "Dirt"), Game, faceTextures(2)),
        row("stone_brick", LOAM_TEXT("Core", "Stone brick"), Game, faceTextures(16)),
        row("wood", LOAM_TEXT("Core", "Wood"), Game, faceTextures(4)),
        row("bush", LOAM_TEXT("Core", "Bush"), Game, faceTextures(15), bush),
        row("bedrock", LOAM_TEXT("Core", "Bedrock"), Nature, faceTextures(17)),
        row("water", LOAM_TEXT("Core", "Water"), Nature, faceTextures(14), water),
        row("still_water", LOAM_TEXT("Core", "Still water"), Nature, faceTextures(14), water),
        row("lava", LOAM_TEXT("Core", "Lava"), Nature, faceTextures(30), lava),
        row("still_lava", LOAM_TEXT("Core", "Still lava"), Nature, faceTextures(30), lava),
        row("sand", LOAM_TEXT("Core", "Sand"), Nature, faceTextures(18)),
        row("gravel", LOAM_TEXT("Core", "Gravel"), Nature, faceTextures(19)),
        row("gold_ore", LOAM_TEXT("Core", "Gold ore"), Nature, faceTextures(32)),
        row("iron_ore", LOAM_TEXT("Core", "Iron ore"), Nature, faceTextures(33)),
        row("coal_ore", LOAM_TEXT("Core", "Coal ore"), Nature, faceTextures(34)),
        row("log", LOAM_TEXT("Core", "Log"), Nature, faceTextures(21, 20, 21)),
        row("leaves", LOAM_TEXT("Core", "Leaves"), Nature, faceTextures(22), leaves),
        row("sponge", LOAM_TEXT("Core", "Sponge"), Building, faceTextures(48)),
        row("glass", LOAM_TEXT("Core", "Glass"), Building, faceTextures(49), glass),
        row("red_wool", LOAM_TEXT("Core", "Red wool"), Wool, faceTextures(64)),
        row("orange_wool", LOAM_TEXT("Core", "Orange wool"), Wool, faceTextures(65)),
        row("yellow_wool", LOAM_TEXT("Core", "Yellow wool"), Wool, faceTextures(66)),
        row("lime_wool", LOAM_TEXT("Core", "Lime wool"), Wool, faceTextures(67)),
        row("green_wool", LOAM_TEXT("Core", "Green wool"), Wool, faceTextures(68)),
        row("teal_wool", LOAM_TEXT("Core", "Teal wool"), Wool, faceTextures(69)),
        row("aqua_wool", LOAM_TEXT("Core", "Aqua wool"), Wool, faceTextures(70)),
        row("cyan_wool", LOAM_TEXT("Core", "Cyan wool"), Wool, faceTextures(71)),
        row("blue_wool", LOAM_TEXT("Core", "Blue wool"), Wool, faceTextures(72)),
        row("indigo_wool", LOAM_TEXT("Core", "Indigo wool"), Wool, faceTextures(73)),
        row("violet_wool", LOAM_TEXT("Core", "Violet wool"), Wool, faceTextures(74)),
        row("magenta_wool", LOAM_TEXT("Core", "Magenta wool"), Wool, faceTextures(75)),
        row("pink_wool", LOAM_TEXT("Core", "Pink wool"), Wool, faceTextures(76)),
        row("black_wool", LOAM_TEXT("Core", "Black wool"), Wool, faceTextures(77)),
        row("grey_wool", LOAM_TEXT("Core", "Grey wool"), Wool, faceTextures(78)),
        row("white_wool", LOAM_TEXT("Core", "White wool"), Wool, faceTextures(79)),
        row("dandelion", LOAM_TEXT("Core", "Dandelion"), Nature, faceTextures(13), sprite),
        row("rose", LOAM_TEXT("Core", "Rose"), Nature, faceTextures(12), sprite),
        row("brown_mushroom", LOAM_TEXT("Core", "Brown mushroom"), Nature, faceTextures(29), sprite),
        row("red_mushroom", LOAM_TEXT("Core", "Red mushroom"), Nature, faceTextures(28), sprite),
        row("gold", LOAM_TEXT("Core", "Gold"), Building, faceTextures(24, 40, 56)),
        row("iron", LOAM_TEXT("Core", "Iron"), Building, faceTextures(23, 39, 55)),
        row("double_slab", LOAM_TEXT("Core", "Double slab"), Building, faceTextures(6, 5, 6)),
        row("slab", LOAM_TEXT("Core", "Slab"), Building, faceTextures(6, 5, 6), slab),
        row("brick", LOAM_TEXT("Core", "Brick"), Building, faceTextures(7)),
        row("tnt", LOAM_TEXT("Core", "TNT"), Building, faceTextures(9, 8, 10)),
        row("bookshelf", LOAM_TEXT("Core", "Bookshelf"), Building, faceTextures(4, 35, 4)),
        row("mossy_cobblestone", LOAM_TEXT("Core", "Mossy cobblestone"), Building, faceTextures(36)),
        row("obsidian", LOAM_TEXT("Core", "Obsidian"), Nature, faceTextures(37)),
        row("cobblestone_slab", LOAM_TEXT("Core", "Cobblestone slab"), Building, faceTextures(16), slab),
        row("rope", LOAM_TEXT("Core", "Rope"), Building, faceTextures(11), rope),
        row("sandstone", LOAM_TEXT("Core", "Sandstone"), Building, faceTextures(25, 41, 57)),
        row("snow", LOAM_TEXT("Core", "Snow"), Nature, faceTextures(50), snow),
        row("fire", LOAM_TEXT("Core", "Fire"), Nature, faceTextures(38), fire),
        row("light_pink_wool", LOAM_TEXT("Core", "Light pink wool"), Wool, faceTextures(80)),
        row("forest_green_wool", LOAM_TEXT("Core", "Forest green wool"), Wool, faceTextures(81)),
        row("brown_wool", LOAM_TEXT("Core", "Brown wool"), Wool, faceTextures(82)),
        row("deep_blue_wool", LOAM_TEXT("Core", "Deep blue wool"), Wool, faceTextures(83)),
        row("turquoise_wool", LOAM_TEXT("Core", "Turquoise wool"), Wool, faceTextures(84)),
        row("ice", LOAM_TEXT("Core", "Ice"), Nature, faceTextures(51), ice),
        row("ceramic_tile", LOAM_TEXT("Core", "Ceramic tile"), Building, faceTextures(54)),
        row("magma", LOAM_TEXT("Core", "Magma"), Nature, faceTextures(86), glowing),
        row("pillar", LOAM_TEXT("Core", "Pillar"), Building, faceTextures(26, 42, 58)),
        row("crate", LOAM_TEXT("Core", "Crate"), Building, faceTextures(53)),
        row("cpe_stone_brick", LOAM_TEXT("Core", "Dressed stone"), Building, faceTextures(52)),
    };
}

} // namespace loam
