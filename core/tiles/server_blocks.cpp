#include "core/tiles/server_blocks.h"

#include "core/base/text.h"
#include "core/tiles/standard_tiles.h"
#include "core/tiles/swatches.h"

namespace loam {
namespace {

/// The standard tile that each looks like, from number 66.
constexpr std::array<TileId, 190> looks{
    0,  0,  0,  0,  39, 36, 36, 10, 46, 21, 22, 22, 22, 22, 4,  0,  22, 21, 0,  22, 23, 24, 22, 26,
    27, 28, 30, 31, 32, 33, 34, 35, 36, 22, 20, 49, 45, 1,  4,  0,  9,  11, 4,  19, 5,  17, 10, 49,
    20, 1,  18, 12, 5,  25, 46, 44, 17, 49, 20, 1,  18, 12, 5,  25, 36, 34, 0,  9,  11, 46, 44, 0,
    9,  11, 8,  10, 22, 27, 22, 8,  10, 28, 17, 49, 20, 1,  18, 12, 5,  25, 46, 44, 11, 9,  0,  9,
    11, 22, 0,  0,  9,  11, 0,  0,  0,  0,  0,  0,  0,  28, 22, 21, 11, 0,  0,  0,  46, 46, 10, 10,
    46, 20, 41, 42, 11, 9,  0,  8,  10, 10, 8,  0,  22, 22, 0,  0,  0,  0,  0,  0,  0,  0,  0,  0,
    0,  21, 10, 0,  0,  0,  0,  0,  22, 22, 42, 3,  2,  29, 47, 0,  0,  0,  0,  0,  27, 46, 48, 24,
    22, 36, 34, 8,  10, 21, 29, 22, 10, 22, 22, 41, 19, 35, 21, 29, 49, 34, 16, 41, 0,  22};

/// From number 66, with a dash for one that is unused. They are the server's own, except that its "magma" is
/// a standard tile's word.
constexpr std::string_view names =
    "- - - - flagbase - - fast_hot_lava c4 c4_det - - - - door_cobblestone - - door_red - door_orange "
    "door_yellow door_lightgreen - door_aquagreen door_cyan door_lightblue door_purple door_lightpurple "
    "door_pink door_darkpink door_darkgrey door_lightgrey door_white - op_glass opsidian op_brick op_stone "
    "op_cobblestone op_air op_water op_lava - lava_sponge wood_float door lava_fast door_obsidian "
    "door_glass door_stone door_leaves door_sand door_wood door_green door_tnt door_stair tdoor "
    "tdoor_obsidian tdoor_glass tdoor_stone tdoor_leaves tdoor_sand tdoor_wood tdoor_green white_message "
    "black_message air_message water_message lava_message tdoor_tnt tdoor_stair tdoor_air tdoor_water "
    "tdoor_lava waterfall lavafall - water_faucet lava_faucet finite_water finite_lava finite_faucet odoor "
    "odoor_obsidian odoor_glass odoor_stone odoor_leaves odoor_sand odoor_wood odoor_green odoor_tnt "
    "odoor_stair odoor_lava odoor_water air_portal water_portal lava_portal - air_door air_switch "
    "door_water door_lava odoor_air odoor_obsidian_air odoor_glass_air odoor_stone_air odoor_leaves_air "
    "odoor_sand_air odoor_wood_air blue_portal orange_portal odoor_red odoor_tnt_air odoor_stair_air "
    "odoor_lava_air odoor_water_air small_tnt big_tnt tnt_explosion lava_fire nuke_tnt rocketstart "
    "rockethead firework hot_lava cold_water nerve_gas active_cold_water active_hot_lava flowing_magma "
    "geyser checkpoint - - air_flood door_air air_flood_layer air_flood_down air_flood_up - - - - - - "
    "door8_air door9_air - - - - - - - door_iron door_dirt door_grass door_blue door_book - - - - - train "
    "creeper zombie zombie_head - dove pidgeon duck phoenix red_robin blue_bird - killer_phoenix - - "
    "goldfish sea_sponge shark salmon betta_fish lava_shark snake snake_tail door_gold - - ";

Rgb markerColour(std::string_view word)
{
    constexpr std::array<std::pair<std::string_view, int>, 5> colours{{{"portal", 0x3C8CFF},
                                                                       {"message", 0xFFFFFF},
                                                                       {"gas", 0xFF3C28},
                                                                       {"checkpoint", 0x3CDC50},
                                                                       {"door", 0xFFA028}}};
    for (const auto& [part, colour] : colours) {
        if (word.find(part) != std::string_view::npos) {
            return unpackRgb(colour);
        }
    }
    return unpackRgb(0xC864FF);
}

} // namespace

std::string serverWord(int number)
{
    static const std::vector<std::string_view> words = split(names, " ");
    const std::string_view word = number < serverCustomBase ? words.at(number - firstServerBlock) : "-";
    return word == "-" ? "server:" + std::to_string(number) : std::string(word);
}

std::vector<TileKey> namedServerBlocks()
{
    std::vector<TileKey> keys;
    for (int number = firstServerBlock; number < serverCustomBase; ++number) {
        if (serverWord(number).find(':') == std::string::npos) {
            keys.push_back(TileKey::server(number));
        }
    }
    return keys;
}

TileId serverLook(int number)
{
    return number < serverCustomBase ? looks.at(number - firstServerBlock)
                                     : static_cast<TileId>(number - serverCustomBase);
}

Tile serverTile(int number)
{
    Tile tile = standardTile(serverLook(number));
    tile.name = serverWord(number);
    tile.group = TileGroup::Server;
    tile.tick = TickRule::None;
    if (number >= serverCustomBase) {
        tile.twin = serverLook(number);
    } else if (!tile.isSeen()) {
        makeMarker(tile, markerColour(tile.name));
    }
    return tile;
}

} // namespace loam
