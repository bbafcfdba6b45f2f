#include "app/cli/files.h"

#include <nlohmann/json.hpp>

#include <iomanip>
#include <iostream>

namespace loam::cli {
namespace {

using Json = nlohmann::ordered_json;

Json toJson(Cell cell)
{
    return {cell.x, cell.y, cell.z};
}

void printJson(const LevelFile& file, const TileCounts& counts)
{
    const SceneState& state = file.scene.state;
    Json byId = Json::object();
    for (int id = 0; id < tileSlots; ++id) {
        if (counts[id] > 0) {
            byId[std::to_string(id)] = counts[id];
        }
    }
    const Json info{
        {"format", file.origin->format->key},
        {"size", toJson(file.scene.level.size())},
        {"spawn", state.spawn ? toJson(state.spawn->cell) : Json()},
        {"counts", byId},
        {"recipe", state.recipe ? Json(recipeText(*state.recipe)) : Json()},
        {"zombies", state.simulation.zombies->size()},
        {"tick", state.simulation.tickCount},
    };
    std::cout << info.dump() << '\n';
}

void printText(const LevelFile& file, const TileCounts& counts)
{
    const SceneState& state = file.scene.state;
    const auto line = [](std::string_view label) -> std::ostream& {
        return std::cout << std::left << std::setw(14) << label;
    };
    line("format") << file.origin->format->key << " (" << file.origin->format->name << ")\n";
    line("size") << sizeText(file.scene.level.size()) << '\n';
    line("spawn") << (state.spawn ? cellText(state.spawn->cell) : "none") << '\n';
    line("recipe") << (state.recipe ? recipeText(*state.recipe) : "none") << '\n';
    line("zombies") << state.simulation.zombies->size() << '\n';
    line("tick") << state.simulation.tickCount << "\nblocks\n";
    for (int id = 0; id < tileSlots; ++id) {
        if (counts[id] > 0) {
            line("  " + tileText(static_cast<TileId>(id))) << counts[id] << '\n';
        }
    }
}

} // namespace

void infoCommand(const Options& options)
{
    const LevelFile file = loadInput(options);
    (options.json ? printJson : printText)(file, file.scene.level.snapshot().countTiles());
    if (!std::cout.flush()) {
        throw Failure("standard output", "it cannot be written");
    }
}

} // namespace loam::cli
