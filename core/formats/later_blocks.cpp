#include "core/formats/later_blocks.h"

#include "core/formats/classic.h"

#include <algorithm>
#include <map>

namespace loam {
namespace {

constexpr int legacyWool = 35;
constexpr TileId firstWool = 21;
constexpr TileId lastWool = 36;
constexpr TileId doubleSlab = 43;
constexpr TileId slab = 44;

/// By our wool, from 21.
constexpr std::array<int, 16> woolData{14, 1, 4, 5, 13, 9, 3, 3, 11, 10, 10, 2, 6, 15, 8, 0};
/// By wool's data value.
constexpr std::array<TileId, 16> woolTiles{36, 22, 32, 28, 23, 24, 33, 34, 35, 26, 30, 29, 57, 25, 21, 34};
constexpr std::array<std::string_view, 16> dyes{
    "white",      "orange", "magenta", "light_blue", "yellow", "lime",  "pink", "gray",
    "light_gray", "cyan",   "purple",  "blue",       "brown",  "green", "red",  "black"};

/// By our id.
constexpr std::array<std::string_view, 66> states{"air",
                                                  "stone",
                                                  "grass_block",
                                                  "dirt",
                                                  "cobblestone",
                                                  "oak_planks",
                                                  "oak_sapling",
                                                  "bedrock",
                                                  "water",
                                                  "water",
                                                  "lava",
                                                  "lava",
                                                  "sand",
                                                  "gravel",
                                                  "gold_ore",
                                                  "iron_ore",
                                                  "coal_ore",
                                                  "oak_log",
                                                  "oak_leaves[persistent=true]",
                                                  "sponge",
                                                  "glass",
                                                  "red_wool",
                                                  "orange_wool",
                                                  "yellow_wool",
                                                  "lime_wool",
                                                  "green_wool",
                                                  "cyan_wool",
                                                  "light_blue_wool",
                                                  "light_blue_wool",
                                                  "blue_wool",
                                                  "purple_wool",
                                                  "purple_wool",
                                                  "magenta_wool",
                                                  "pink_wool",
                                                  "black_wool",
                                                  "light_gray_wool",
                                                  "white_wool",
                                                  "dandelion",
                                                  "poppy",
                                                  "brown_mushroom",
                                                  "red_mushroom",
                                                  "gold_block",
                                                  "iron_block",
                                                  "smooth_stone_slab[type=double]",
                                                  "smooth_stone_slab[type=bottom]",
                                                  "bricks",
                                                  "tnt",
                                                  "bookshelf",
                                                  "mossy_cobblestone",
                                                  "obsidian",
                                                  "cobblestone_slab",
                                                  "chain",
                                                  "sandstone",
                                                  "snow",
                                                  "fire",
                                                  "pink_wool",
                                                  "green_wool",
                                                  "brown_wool",
                                                  "blue_wool",
                                                  "cyan_wool",
                                                  "ice",
                                                  "chiseled_quartz_block",
                                                  "magma_block",
                                                  "quartz_pillar",
                                                  "barrel",
                                                  "stone_bricks"};

std::string_view nameOf(std::string_view state)
{
    state = state.substr(0, state.find('['));
    return state.substr(state.find(':') + 1);
}

TileId guessByEnding(std::string_view name)
{
    constexpr std::array<std::pair<std::string_view, TileId>, 15> endings{{{"_planks", 5},
                                                                           {"_log", 17},
                                                                           {"_wood", 17},
                                                                           {"_leaves", 18},
                                                                           {"_slab", slab},
                                                                           {"_ore", 15},
                                                                           {"glass", 20},
                                                                           {"glass_pane", 20},
                                                                           {"_fence", 5},
                                                                           {"_sapling", 6},
                                                                           {"grass", 6},
                                                                           {"fern", 6},
                                                                           {"sandstone", 52},
                                                                           {"torch", 0},
                                                                           {"_button", 0}}};
    const auto* const found =
        std::ranges::find_if(endings, [name](const auto& row) { return name.ends_with(row.first); });
    return found != endings.end() ? found->second : tile::rock;
}

} // namespace

int legacyBlockOf(TileId tile)
{
    const TileId classic = classicFallback(tile);
    return classic >= firstWool && classic <= lastWool ? legacyWool << 8 | woolData[classic - firstWool]
                                                       : classic << 8;
}

Match tileOfLegacy(int block)
{
    static const std::map<int, TileId> close{{24, 52},  {31, 6},  {51, 54}, {53, 5}, {60, 3},
                                             {67, 4},   {78, 53}, {79, 60}, {85, 5}, {98, 65},
                                             {102, 20}, {125, 5}, {126, 44}};
    const int id = block >> 8;
    if (id == legacyWool) {
        return {woolTiles[block & 15], false};
    }
    if (id < firstWool || (id > lastWool && id <= lastClassicTile)) {
        return {static_cast<TileId>(id), false};
    }
    const auto found = close.find(id);
    return found != close.end() ? Match{found->second, false} : Match{tile::rock, true};
}

std::string stateOf(TileId tile)
{
    return "minecraft:" + std::string(states[tile < states.size() ? tile : tile::rock]);
}

Match tileOfState(std::string_view state)
{
    const std::string_view name = nameOf(state);
    if (name.ends_with("_air") || name == "structure_void") {
        return {tile::air, false};
    }
    if (name == "water" || name == "lava") {
        return {name == "water" ? TileId{9} : TileId{11}, false};
    }
    const std::size_t lastWord = name.rfind('_');
    if (const auto* const dye = std::ranges::find(dyes, name.substr(0, lastWord));
        dye != dyes.end() && (name.ends_with("_wool") || name.ends_with("_concrete"))) {
        return {woolTiles[dye - dyes.begin()], !name.ends_with("_wool")};
    }
    const auto* const exact = std::ranges::find(states, name, nameOf);
    const Match match = exact != states.end() ? Match{static_cast<TileId>(exact - states.begin()), false}
                                              : Match{guessByEnding(name), true};
    if (!name.ends_with("_slab")) {
        return match;
    }
    const bool isDouble = state.find("type=double") != std::string_view::npos;
    if (name == "cobblestone_slab") {
        return {isDouble ? tile::stoneBrick : match.tile, false};
    }
    return {isDouble ? doubleSlab : slab, match.isGuess};
}

} // namespace loam
