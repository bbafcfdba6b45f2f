#include "core/tiles/state_versions.h"

#include "core/tiles/legacy_blocks.h"

#include <algorithm>
#include <array>

namespace loam {
namespace {

struct Renaming {
    std::string_view before;
    std::string_view after;
    int dataVersion;
};

constexpr int newStoneSlab = 1802; ///< From here on, the old name is another block's.
constexpr int wallHeights = 2503;
constexpr int waterCauldrons = 2679;

constexpr std::array<Renaming, 6> renamings{{{"stone_slab", "smooth_stone_slab", newStoneSlab},
                                             {"sign", "oak_sign", newStoneSlab},
                                             {"wall_sign", "oak_wall_sign", newStoneSlab},
                                             {"grass_path", "dirt_path", 2680},
                                             {"grass", "short_grass", 3692},
                                             {"chain", "iron_chain", 4541}}};

/// The newest first.
constexpr std::array<std::pair<int, std::string_view>, 11> arrivals{{
    {4786, "golden_dandelion"},
    {4554, "shelf copper_torch copper_wall_torch copper_bars copper_chain copper_lantern copper_chest statue "
           "exposed_lightning weathered_lightning oxidized_lightning waxed_lightning"},
    {4435, "dried_ghast dry_grass cactus_flower test wildflowers leaf_litter firefly"},
    {4189, "pale resin eyeblossom creaking"},
    {3953,
     "tuff_slab tuff_stairs tuff_wall tuff_brick polished_tuff chiseled_tuff chiseled_copper copper_door "
     "copper_trapdoor grate bulb crafter trial vault heavy_core"},
    {3463,
     "cherry bamboo_planks bamboo_mosaic bamboo_block bamboo_sign bamboo_wall bamboo_pressure "
     "bamboo_trapdoor "
     "bamboo_button bamboo_stairs bamboo_slab bamboo_fence bamboo_door hanging_sign suspicious torchflower "
     "chiseled_bookshelf piglin petals decorated pitcher sniffer calibrated"},
    {3105, "mangrove mud sculk froglight frogspawn reinforced"},
    {2724,
     "deepslate azalea lichen lava_cauldron powder_snow candle amethyst tuff calcite tinted copper lightning "
     "dripstone cave_vines spore moss dripleaf hanging_roots rooted smooth_basalt raw"},
    {usualDataVersion,
     "crimson warped soul_fire soul_soil soul_torch soul_wall soul_lantern soul_campfire basalt iron_chain "
     "sprouts shroomlight vines "
     "target "
     "netherite debris crying respawn lodestone blackstone nether_gold chiseled_nether cracked_nether "
     "quartz_bricks"},
    {2225, "bee beehive honey honeycomb"},
    {1952, "sign stairs slab wall cornflower wither_rose valley bamboo scaffolding loom barrel smoker blast "
           "cartography fletching grindstone lectern smithing stonecutter bell lantern campfire berry jigsaw "
           "composter"},
}};

void replaceSides(BlockState& wall, std::string_view none, const char* newNone, const char* newOther)
{
    for (auto& [property, value] : wall.properties) {
        if (property == "north" || property == "east" || property == "south" || property == "west") {
            value = value == none ? newNone : newOther;
        }
    }
}

} // namespace

BlockState upgraded(BlockState state, int dataVersion)
{
    for (const Renaming& renaming : renamings) {
        if (state.name == renaming.before && (state.name != "stone_slab" || dataVersion < newStoneSlab)) {
            state.name = renaming.after;
        }
    }
    if (state.endsWith("wall") && (state["north"] == "true" || state["north"] == "false")) {
        replaceSides(state, "false", "none", "low");
    }
    if (state.name == "cauldron" && state["level"] == "0") {
        state.properties.clear();
    } else if (state.name == "cauldron" && !state["level"].empty()) {
        state.name = "water_cauldron";
    }
    return state;
}

BlockState downgraded(BlockState state, int dataVersion)
{
    for (const Renaming& renaming : renamings) {
        if (state.name == renaming.after && dataVersion < renaming.dataVersion) {
            state.name = renaming.before;
        }
    }
    if (state.endsWith("wall") && dataVersion < wallHeights) {
        replaceSides(state, "none", "false", "true");
    }
    if (state.name == "water_cauldron" && dataVersion < waterCauldrons) {
        state.name = "cauldron";
    }
    return state;
}

int dataVersionFor(const BlockState& state)
{
    if (state.name == "bush" || state.name == "light") {
        return state.name == "bush" ? 4435 : 2724;
    }
    if (legacyNames().contains(state.name)) {
        return dataVersionOf1dot13;
    }
    for (const auto& [dataVersion, phrases] : arrivals) {
        if (state.mentions(phrases)) {
            return dataVersion;
        }
    }
    return dataVersionOf1dot13;
}

int dataVersionOfSpelling(const BlockState& state)
{
    const auto* const renaming = std::ranges::find(renamings, state.name, &Renaming::after);
    return renaming != renamings.end() ? renaming->dataVersion
                                       : dataVersionFor(upgraded(state, dataVersionOf1dot13));
}

} // namespace loam
