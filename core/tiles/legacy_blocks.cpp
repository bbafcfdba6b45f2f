#include "core/tiles/legacy_blocks.h"

#include "core/base/text.h"
#include "core/tiles/turn.h"

#include <algorithm>
#include <array>
#include <bit>

namespace loam {
namespace {

constexpr int dataValues = 16;
constexpr std::array<std::string_view, dataValues> dyes{
    "white",      "orange", "magenta", "light_blue", "yellow", "lime",  "pink", "gray",
    "light_gray", "cyan",   "purple",  "blue",       "brown",  "green", "red",  "black"};

/// Some bits of a data value, and the property's value for each of theirs; with no list, it is the number
/// itself. A dash is none. The game never stores a !, nor what is past the list. A value may go on with more
/// properties. One called "as" replaces the last word of the block's name.
struct Field {
    int mask;
    std::string_view property;
    std::string_view values;
};

/// The names go by the lowest bits of the data. A * stands for the dye of the data, and a + for the dye of
/// the id's place among 16 in a row.
struct Family {
    int id;
    std::string_view names;
    std::vector<Field> fields;
};

constexpr Field facing{7, "facing", "down up north south west east"};
constexpr Field wallFacing{7, "facing", "! ! north south west east"};
constexpr Field turnedFacing{3, "facing", "south west north east"};
constexpr Field pillar{12, "axis", "y x z"};
constexpr Field powered{8, "powered", "false true"};
constexpr Field rotation{15, "rotation"};
constexpr Field age{7, "age"};
constexpr Field slab{8, "type", "bottom top"};
constexpr Field extended{8, "extended", "false true"};
constexpr Field conditional{8, "conditional", "false true"};
constexpr Field torch{7, "facing",
                      "! east,as=wall_torch west,as=wall_torch south,as=wall_torch north,as=wall_torch -"};
constexpr Field door{
    15, "half",
    "lower,facing=east lower,facing=south lower,facing=west lower,facing=north "
    "lower,facing=east,open=true lower,facing=south,open=true lower,facing=west,open=true "
    "lower,facing=north,open=true upper,hinge=left upper,hinge=right upper,hinge=left,powered=true "
    "upper,hinge=right,powered=true"};
constexpr Field button{7, "face",
                       "ceiling wall,facing=east wall,facing=west wall,facing=south wall,facing=north floor"};
constexpr Field lever{
    7, "face",
    "ceiling,facing=west wall,facing=east wall,facing=west wall,facing=south wall,facing=north "
    "floor,facing=north floor,facing=west ceiling,facing=north"};
constexpr std::string_view railShapes = "north_south east_west ascending_east ascending_west ascending_north "
                                        "ascending_south south_east south_west north_west north_east";
/// A side that is not named has the cap's skin.
constexpr Field cap{
    15, "down",
    "false,up=false,north=false,east=false,south=false,west=false false,east=false,south=false "
    "false,east=false,south=false,west=false false,south=false,west=false "
    "false,north=false,east=false,south=false false,north=false,east=false,south=false,west=false "
    "false,north=false,south=false,west=false false,north=false,east=false "
    "false,north=false,east=false,west=false false,north=false,west=false false,up=false,as=stem "
    "! ! ! - -,as=stem"};

constexpr Field constant(std::string_view property, std::string_view value)
{
    return {0, property, value};
}

std::vector<Family> families()
{
    using Fields = std::vector<Field>;
    const Fields stairs{{3, "facing", "east west south north"}, {4, "half", "bottom top"}};
    const Fields log{{12, "axis", "y x z y,as=wood"}};
    const Fields leaves{{4, "persistent", "false,distance=1 true"}};
    const Fields rail{{7, "shape", railShapes.substr(0, railShapes.find(" south_east"))}, powered};
    const Fields trapdoor{
        {3, "facing", "north south west east"}, {4, "open", "false true"}, {8, "half", "bottom top"}};
    const Fields gate{turnedFacing, {4, "open", "false true"}};
    const Fields repeater{turnedFacing, {12, "delay", "1 2 3 4"}};
    const Fields comparator{turnedFacing, {4, "mode", "compare subtract"}, powered};
    const Fields liquid{{15, "level"}};
    const Field lit = constant("lit", "true");
    const Field doubled = constant("type", "double");
    constexpr auto woodenSlabs = "oak_slab spruce_slab birch_slab jungle_slab acacia_slab dark_oak_slab";
    constexpr auto stoneSlabs =
        "smooth_stone_slab sandstone_slab petrified_oak_slab cobblestone_slab brick_slab "
        "stone_brick_slab nether_brick_slab quartz_slab";
    // clang-format off
    return {
        {0, "air"}, {1, "stone granite polished_granite diorite polished_diorite andesite polished_andesite"},
        {2, "grass_block"}, {3, "dirt coarse_dirt podzol"}, {4, "cobblestone"},
        {5, "oak_planks spruce_planks birch_planks jungle_planks acacia_planks dark_oak_planks"},
        {6, "oak_sapling spruce_sapling birch_sapling jungle_sapling acacia_sapling dark_oak_sapling"},
        {7, "bedrock"}, {9, "water", liquid}, {8, "water", liquid}, {11, "lava", liquid}, {10, "lava", liquid},
        {12, "sand red_sand"}, {13, "gravel"}, {14, "gold_ore"}, {15, "iron_ore"}, {16, "coal_ore"},
        {17, "oak_log spruce_log birch_log jungle_log", log},
        {18, "oak_leaves spruce_leaves birch_leaves jungle_leaves", leaves}, {19, "sponge wet_sponge"},
        {20, "glass"}, {21, "lapis_ore"}, {22, "lapis_block"}, {23, "dispenser", {facing}},
        {24, "sandstone chiseled_sandstone cut_sandstone"}, {25, "note_block"},
        {26, "red_bed", {turnedFacing, {8, "part", "foot head"}}}, {27, "powered_rail", rail},
        {28, "detector_rail", rail}, {29, "sticky_piston", {facing, extended}}, {30, "cobweb"}, {32, "dead_bush"},
        {31, "dead_bush short_grass fern"}, {33, "piston", {facing, extended}},
        {34, "piston_head", {facing, {8, "type", "normal sticky"}}}, {35, "*_wool"}, {36, "moving_piston", {facing}},
        {37, "dandelion"},
        {38, "poppy blue_orchid allium azure_bluet red_tulip orange_tulip white_tulip pink_tulip oxeye_daisy"},
        {39, "brown_mushroom"}, {40, "red_mushroom"}, {41, "gold_block"}, {42, "iron_block"},
        {44, stoneSlabs, {slab}}, {43, stoneSlabs, {doubled}}, {45, "bricks"}, {46, "tnt"}, {47, "bookshelf"},
        {48, "mossy_cobblestone"}, {49, "obsidian"}, {50, "torch", {torch}}, {51, "fire"}, {52, "spawner"},
        {53, "oak_stairs", stairs}, {54, "chest", {wallFacing}}, {55, "redstone_wire", {{15, "power"}}},
        {56, "diamond_ore"}, {57, "diamond_block"}, {58, "crafting_table"}, {59, "wheat", {age}},
        {60, "farmland", {{7, "moisture"}}}, {61, "furnace", {wallFacing}}, {62, "furnace", {wallFacing, lit}},
        {63, "oak_sign", {rotation}}, {64, "oak_door", {door}}, {65, "ladder", {wallFacing}},
        {66, "rail", {{15, "shape", railShapes}}}, {67, "cobblestone_stairs", stairs},
        {68, "oak_wall_sign", {wallFacing}}, {69, "lever", {lever, powered}}, {70, "stone_pressure_plate"},
        {71, "iron_door", {door}}, {72, "oak_pressure_plate"}, {73, "redstone_ore"}, {74, "redstone_ore", {lit}},
        {76, "redstone_torch", {torch}}, {75, "redstone_torch", {torch, constant("lit", "false")}},
        {77, "stone_button", {button, powered}}, {78, "snow", {{7, "layers", "1 2 3 4 5 6 7 8"}}}, {79, "ice"},
        {80, "snow_block"}, {81, "cactus"}, {82, "clay"}, {83, "sugar_cane"}, {84, "jukebox"}, {85, "oak_fence"},
        {86, "carved_pumpkin", {turnedFacing}}, {87, "netherrack"}, {88, "soul_sand"}, {89, "glowstone"},
        {90, "nether_portal", {{3, "axis", "! x z"}}}, {91, "jack_o_lantern", {turnedFacing}},
        {92, "cake", {{7, "bites", "0 1 2 3 4 5 6"}}}, {93, "repeater", repeater},
        {94, "repeater", {repeater[0], repeater[1], constant("powered", "true")}}, {95, "*_stained_glass"},
        {96, "oak_trapdoor", trapdoor},
        {97, "infested_stone infested_cobblestone infested_stone_bricks infested_mossy_stone_bricks "
             "infested_cracked_stone_bricks infested_chiseled_stone_bricks"},
        {98, "stone_bricks mossy_stone_bricks cracked_stone_bricks chiseled_stone_bricks"},
        {99, "brown_mushroom_block", {cap}}, {100, "red_mushroom_block", {cap}}, {101, "iron_bars"},
        {102, "glass_pane"}, {103, "melon"}, {104, "pumpkin_stem", {age}}, {105, "melon_stem", {age}},
        {106, "vine", {{1, "south", "false true"}, {2, "west", "false true"}, {4, "north", "false true"},
                       {8, "east", "false true"}}},
        {107, "oak_fence_gate", gate}, {108, "brick_stairs", stairs}, {109, "stone_brick_stairs", stairs},
        {110, "mycelium"}, {111, "lily_pad"}, {112, "nether_bricks"}, {113, "nether_brick_fence"},
        {114, "nether_brick_stairs", stairs}, {115, "nether_wart", {{3, "age"}}}, {116, "enchanting_table"},
        {117, "brewing_stand"}, {118, "cauldron", {{3, "level", "- 1,as=water_cauldron 2,as=water_cauldron "
                                                                "3,as=water_cauldron"}}},
        {119, "end_portal"}, {120, "end_portal_frame", {turnedFacing, {4, "eye", "false true"}}}, {121, "end_stone"},
        {122, "dragon_egg"}, {123, "redstone_lamp"}, {124, "redstone_lamp", {lit}}, {126, woodenSlabs, {slab}},
        {125, woodenSlabs, {doubled}}, {127, "cocoa", {turnedFacing, {12, "age", "0 1 2"}}},
        {128, "sandstone_stairs", stairs}, {129, "emerald_ore"}, {130, "ender_chest", {wallFacing}},
        {131, "tripwire_hook", {turnedFacing, {4, "attached", "false true"}}}, {132, "tripwire"},
        {133, "emerald_block"}, {134, "spruce_stairs", stairs}, {135, "birch_stairs", stairs},
        {136, "jungle_stairs", stairs}, {137, "command_block", {facing, conditional}}, {138, "beacon"},
        {139, "cobblestone_wall mossy_cobblestone_wall"}, {140, "flower_pot"}, {141, "carrots", {age}},
        {142, "potatoes", {age}}, {143, "oak_button", {button, powered}},
        {144, "skeleton_skull", {{7, "facing", "! - north,as=wall_skull south,as=wall_skull west,as=wall_skull "
                                               "east,as=wall_skull"}}},
        {145, "anvil", {turnedFacing, {12, "as", "- chipped_anvil damaged_anvil"}}},
        {146, "trapped_chest", {wallFacing}}, {147, "light_weighted_pressure_plate"},
        {148, "heavy_weighted_pressure_plate"}, {149, "comparator", comparator}, {150, "comparator", comparator},
        {151, "daylight_detector"}, {152, "redstone_block"}, {153, "nether_quartz_ore"},
        {154, "hopper", {{7, "facing", "down ! north south west east"}, {8, "enabled", "true false"}}},
        {155, "quartz_block chiseled_quartz_block quartz_pillar[axis=y] quartz_pillar[axis=x] quartz_pillar[axis=z]"},
        {156, "quartz_stairs", stairs}, {157, "activator_rail", rail}, {158, "dropper", {facing}},
        {159, "*_terracotta"}, {160, "*_stained_glass_pane"}, {161, "acacia_leaves dark_oak_leaves", leaves},
        {162, "acacia_log dark_oak_log", log}, {163, "acacia_stairs", stairs}, {164, "dark_oak_stairs", stairs},
        {165, "slime_block"}, {166, "barrier"}, {167, "iron_trapdoor", trapdoor},
        {168, "prismarine prismarine_bricks dark_prismarine"}, {169, "sea_lantern"}, {170, "hay_block", {pillar}},
        {171, "*_carpet"}, {172, "terracotta"}, {173, "coal_block"}, {174, "packed_ice"},
        {175, "sunflower lilac tall_grass large_fern rose_bush peony", {{8, "half", "lower upper"}}},
        {176, "white_banner", {rotation}}, {177, "white_wall_banner", {wallFacing}},
        {178, "daylight_detector", {constant("inverted", "true")}},
        {179, "red_sandstone chiseled_red_sandstone cut_red_sandstone"}, {180, "red_sandstone_stairs", stairs},
        {182, "red_sandstone_slab", {slab}}, {181, "red_sandstone_slab", {doubled}},
        {183, "spruce_fence_gate", gate}, {184, "birch_fence_gate", gate}, {185, "jungle_fence_gate", gate},
        {186, "dark_oak_fence_gate", gate}, {187, "acacia_fence_gate", gate}, {188, "spruce_fence"},
        {189, "birch_fence"}, {190, "jungle_fence"}, {191, "dark_oak_fence"}, {192, "acacia_fence"},
        {193, "spruce_door", {door}}, {194, "birch_door", {door}}, {195, "jungle_door", {door}},
        {196, "acacia_door", {door}}, {197, "dark_oak_door", {door}}, {198, "end_rod", {facing}},
        {199, "chorus_plant"}, {200, "chorus_flower"}, {201, "purpur_block"}, {202, "purpur_pillar", {pillar}},
        {203, "purpur_stairs", stairs}, {205, "purpur_slab", {slab}}, {204, "purpur_slab", {doubled}},
        {206, "end_stone_bricks"}, {207, "beetroots", {{3, "age"}}}, {208, "dirt_path"}, {209, "end_gateway"},
        {210, "repeating_command_block", {facing, conditional}}, {211, "chain_command_block", {facing, conditional}},
        {212, "frosted_ice"}, {213, "magma_block"}, {214, "nether_wart_block"}, {215, "red_nether_bricks"},
        {216, "bone_block", {pillar}}, {217, "structure_void"}, {218, "observer", {facing, powered}},
        {219, "+_shulker_box", {facing}}, {235, "+_glazed_terracotta", {turnedFacing}}, {251, "*_concrete"},
        {252, "*_concrete_powder"}, {255, "structure_block"},
    };
    // clang-format on
}

std::string valueOf(const Field& field, int data)
{
    const std::size_t index =
        field.mask == 0 ? 0 : (data & field.mask) >> std::countr_zero<unsigned>(field.mask);
    if (field.values.empty()) {
        return std::to_string(index);
    }
    const std::vector<std::string_view> values = split(field.values, " ");
    return std::string(index < values.size() ? values[index] : "!");
}

void addField(BlockState& state, const Field& field, int data)
{
    const std::string listed = valueOf(field, data);
    const std::string text = std::string(field.property) + '=' + (listed == "!" ? "-" : listed);
    for (const auto& [property, value] : BlockState::parse('[' + text).properties) {
        if (property == "as" && value != "-") {
            state.name.replace(state.name.size() - state.lastWord().size(), std::string::npos, value);
        } else if (value != "-") {
            state.properties[property] = value;
        }
    }
    if (state.endsWith("mushroom_stem")) {
        state.name = "mushroom_stem"; // Both colours share it.
    }
}

BlockState stateIn(const Family& family, int id, int data)
{
    // Smooth blocks took the place of some double slabs.
    static const std::map<int, const char*> smooth{{43 << 8 | 8, "smooth_stone"},
                                                   {43 << 8 | 9, "smooth_sandstone"},
                                                   {43 << 8 | 15, "smooth_quartz"},
                                                   {181 << 8 | 8, "smooth_red_sandstone"}};
    if (const auto found = smooth.find(id << 8 | data); found != smooth.end()) {
        return {found->second};
    }
    const std::vector<std::string_view> names = split(family.names, " ");
    const std::size_t index = data & (std::bit_ceil(names.size()) - 1);
    BlockState state = BlockState::parse(names[index < names.size() ? index : 0]);
    if (state.name.front() == '*' || state.name.front() == '+') {
        state.name.replace(0, 1, dyes.at(state.name.front() == '*' ? data : id - family.id));
    }
    for (const Field& field : family.fields) {
        addField(state, field, data);
    }
    return state;
}

struct Catalogue {
    std::map<int, BlockState> states;
    /// In the order of the families, which is that of preference.
    std::map<std::string, std::vector<int>, std::less<>> blocks;
};

const Catalogue& catalogue()
{
    static const Catalogue all = [] {
        Catalogue made;
        for (const Family& family : families()) {
            for (int id = family.id; id < family.id + (family.names.front() == '+' ? dataValues : 1); ++id) {
                for (int data = 0; data < dataValues; ++data) {
                    const BlockState& state = made.states[id << 8 | data] = stateIn(family, id, data);
                    if (!std::ranges::any_of(family.fields, [data](const Field& field) {
                            return valueOf(field, data) == "!";
                        })) {
                        made.blocks[state.name].push_back(id << 8 | data);
                    }
                }
            }
        }
        return made;
    }();
    return all;
}

/// Counts against a candidate what it says wrongly, and less what only one of the two says.
int disagreement(const BlockState& candidate, const BlockState& wanted)
{
    int cost = 0;
    for (const auto& [property, value] : candidate.properties) {
        if (wanted[property].empty()) {
            cost += 1;
        } else if (wanted[property] != value) {
            const auto way = faceNamed(value);
            const bool isReversed = way && faceNamed(wanted[property]) == opposite(*way);
            cost += property == "half" || property == "face" ? 100 : 10 - static_cast<int>(isReversed);
        }
    }
    for (const auto& [property, value] : wanted.properties) {
        cost +=
            candidate[property].empty() && (value != "false" || wanted.endsWith("mushroom_block")) ? 3 : 0;
    }
    return cost;
}

} // namespace

std::optional<BlockState> stateOfLegacy(int block)
{
    const auto found = catalogue().states.find(block & ~0xF0);
    return found != catalogue().states.end() ? std::optional(found->second) : std::nullopt;
}

std::optional<int> legacyOfState(const BlockState& state)
{
    const auto found = legacyNames().find(state.name);
    if (found == legacyNames().end()) {
        return std::nullopt;
    }
    return *std::ranges::min_element(
        found->second, {}, [&](int each) { return disagreement(catalogue().states.at(each), state); });
}

const std::map<std::string, std::vector<int>, std::less<>>& legacyNames()
{
    return catalogue().blocks;
}

} // namespace loam
