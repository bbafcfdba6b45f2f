#include "core/base/translatable.h"
#include "core/terrain/recipe.h"

namespace loam {
namespace {

using Table = std::vector<Parameter>;
using Kind = Parameter::Kind;

void addShape(Table& table)
{
    const char* const group = LOAM_TEXT("Core", "Landscape");
    table.insert(
        table.end(),
        {
            {"divisor", group, LOAM_TEXT("Core", "Flatness"),
             LOAM_TEXT("Core", "The maps' heights are divided by this. Less gives taller hills."), 1, 32,
             &Recipe::divisor},
            {"base", group, LOAM_TEXT("Core", "Height"),
             LOAM_TEXT("Core",
                       "Raises or lowers all the land, in blocks from a third of the level's height."),
             -256, 256, &Recipe::base},
            {"ridges", group, LOAM_TEXT("Core", "Ridges"),
             LOAM_TEXT("Core", "Adds mountain ranges up to this many blocks high."), 0, 200, &Recipe::ridges},
            {"canyons", group, LOAM_TEXT("Core", "Canyons"),
             LOAM_TEXT("Core", "Cuts winding gorges this many blocks deep."), 0, 200, &Recipe::canyons},
            {"island", group, LOAM_TEXT("Core", "Island"),
             LOAM_TEXT("Core", "Sinks the land toward the level's edges. This is the percent of the way to "
                               "the middle that sinks."),
             0, 100, &Recipe::island},
            {"terraces", group, LOAM_TEXT("Core", "Terraces"),
             LOAM_TEXT("Core", "Cuts slopes into steps this many blocks high."), 0, 32, &Recipe::terraces},
            {"erosion", group, LOAM_TEXT("Core", "Erosion"),
             LOAM_TEXT("Core", "Lets steep ground slide downhill, for this many rounds."), 0, 24,
             &Recipe::erosion},
            {"caves", group, LOAM_TEXT("Core", "Caves"),
             LOAM_TEXT("Core", "How many tunnels wind through the ground."), 0, 100, &Recipe::caves},
            {"bushes", group, LOAM_TEXT("Core", "Bushes"),
             LOAM_TEXT("Core", "The percent of the grass that has a bush on it."), 0, 100, &Recipe::bushes},
            {"flat", group, LOAM_TEXT("Core", "Flat"),
             LOAM_TEXT("Core", "Starts from a plain of rock under one layer of grass, at two thirds of the "
                               "level's height."),
             0, 1, &Recipe::flat, Kind::Switch},
        });
}

void addMap(Table& table, Map map, const std::string& prefix, const char* group)
{
    const auto field = [map](int MapRecipe::* member) {
        return [map, member](Recipe& recipe) -> int& { return recipe.maps[static_cast<int>(map)].*member; };
    };
    table.insert(
        table.end(),
        {
            {prefix + ".levels", group, LOAM_TEXT("Core", "Levels"),
             LOAM_TEXT("Core", "More levels give smaller, steeper features."), 0, 8,
             field(&MapRecipe::levels)},
            {prefix + ".fuzz", group, LOAM_TEXT("Core", "Fuzz"),
             LOAM_TEXT("Core", "How far the broadest features rise above and sink below the middle."), 0,
             1024, field(&MapRecipe::fuzz)},
            {prefix + ".roughness", group, LOAM_TEXT("Core", "Roughness"),
             LOAM_TEXT("Core", "The height of the hills and bumps, in percent of the game's."), 0, 400,
             field(&MapRecipe::roughness)},
            {prefix + ".seed", group, LOAM_TEXT("Core", "Own seed"),
             LOAM_TEXT("Core",
                       "Keeps this map the same whatever the level's seed. With 0 it follows that seed."),
             0, 9999, field(&MapRecipe::seed)},
        });
}

void addStrata(Table& table)
{
    const char* const group = LOAM_TEXT("Core", "Strata");
    table.insert(
        table.end(),
        {
            {"top", group, LOAM_TEXT("Core", "Top"), LOAM_TEXT("Core", "The tile of the surface."), 0, 255,
             &Recipe::topTile, Kind::Tile},
            {"soil", group, LOAM_TEXT("Core", "Soil"), LOAM_TEXT("Core", "The tile under the surface."), 0,
             255, &Recipe::soilTile, Kind::Tile},
            {"stone", group, LOAM_TEXT("Core", "Stone"), LOAM_TEXT("Core", "The tile of the depths."), 0, 255,
             &Recipe::stoneTile, Kind::Tile},
            {"depth", group, LOAM_TEXT("Core", "Least soil"),
             LOAM_TEXT("Core",
                       "Stone lies at least this many blocks below the surface. With 0 it can lie bare."),
             0, 64, &Recipe::soilDepth},
        });
}

Table makeTable()
{
    Table table;
    addShape(table);
    addMap(table, Map::HeightA, "a", LOAM_TEXT("Core", "Height A: the ground"));
    addMap(table, Map::HeightB, "b", LOAM_TEXT("Core", "Height B: plateaus"));
    const char* const selector = LOAM_TEXT("Core", "Selector: where plateaus stand");
    addMap(table, Map::Selector, "selector", selector);
    table.push_back(
        {"threshold", selector, LOAM_TEXT("Core", "Threshold"),
         LOAM_TEXT("Core", "Plateaus can stand where the selector reaches this. Less gives more of them."),
         -256, 512, &Recipe::threshold});
    addMap(table, Map::Rock, "rock", LOAM_TEXT("Core", "Rock: where the soil ends"));
    addStrata(table);
    return table;
}

} // namespace

std::span<const Parameter> parameters()
{
    static const Table table = makeTable();
    return table;
}

std::span<const Preset> presets()
{
    static constexpr std::array table{
        Preset{"original", LOAM_TEXT("Core", "Original"), ""},
        Preset{"flat", LOAM_TEXT("Core", "Flat"), "flat=on"},
        Preset{"mountains", LOAM_TEXT("Core", "Mountains"),
               "divisor=24 base=-20 ridges=54 erosion=4 threshold=512 a.levels=2 rock.levels=4 depth=0"},
        Preset{"islands", LOAM_TEXT("Core", "Islands"),
               "divisor=5 base=-46 island=35 bushes=1 threshold=512 a.levels=3 a.fuzz=400 a.roughness=70 "
               "erosion=4"},
        Preset{"mesas", LOAM_TEXT("Core", "Mesas"),
               "divisor=12 base=-2 terraces=16 threshold=512 a.levels=3 a.fuzz=420 a.roughness=45 top=dirt "
               "rock.levels=3"},
        Preset{"canyons", LOAM_TEXT("Core", "Canyons"),
               "divisor=32 base=24 canyons=38 terraces=4 threshold=512 a.levels=1"},
    };
    return table;
}

} // namespace loam
