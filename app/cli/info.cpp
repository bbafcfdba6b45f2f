#include "app/cli/files.h"

#include <nlohmann/json.hpp>

#include <iomanip>
#include <sstream>

namespace loam::cli {
namespace {

using Json = nlohmann::ordered_json;

Json toJson(Cell cell)
{
    return {cell.x, cell.y, cell.z};
}

std::string asJson(const LevelFile& file, const TileCounts& counts)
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
        {"name", state.properties.name},
        {"author", state.properties.author},
        {"zombies", state.simulation.zombies->size()},
        {"tick", state.simulation.tickCount},
    };
    return info.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

std::string asText(const LevelFile& file, const TileCounts& counts)
{
    const SceneState& state = file.scene.state;
    std::ostringstream out;
    const auto line = [&out](std::string_view label) -> std::ostream& {
        return out << std::left << std::setw(21) << label << ' ';
    };
    line("format") << file.origin->format->key << " (" << file.origin->format->name << ")\n";
    for (const auto& [label, text] :
         {std::pair("name", state.properties.name), std::pair("author", state.properties.author)}) {
        if (!text.empty()) {
            line(label) << printable(text) << '\n';
        }
    }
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
    return out.str();
}

} // namespace

void infoCommand(const Options& options)
{
    const LevelFile file = loadInput(options);
    print((options.json ? asJson : asText)(file, file.scene.level.snapshot().countTiles()));
}

} // namespace loam::cli
