#include "app/cli/files.h"
#include "core/base/text.h"

#include <nlohmann/json.hpp>

#include <iomanip>
#include <sstream>

namespace loam::cli {
namespace {

using Json = nlohmann::ordered_json;

/// Blocks that have no id are numbered from here, for this one answer.
constexpr int firstNumberPastIds = 1000;

Json toJson(Cell cell)
{
    return {cell.x, cell.y, cell.z};
}

/// As the file has it.
std::optional<Cell> spawnOf(const LevelFile& file)
{
    const auto& spawn = file.scene.state.spawn;
    return spawn ? std::optional(file.origin->spawnIsAtFeet ? spawn->feet() : spawn->cell) : std::nullopt;
}

Json toJson(std::optional<int> number)
{
    return number ? Json(*number) : Json();
}

Json toJson(const Environment& environment)
{
    Json json{{"water_level", toJson(environment.waterLevel)},
              {"cloud_height", toJson(environment.cloudHeight)}};
    for (std::size_t which = 0; const EnvironmentColour& row : environmentColours()) {
        const auto& colour = environment.colours.at(which++);
        json[std::string(row.key)] = colour ? Json(normalised(hexOf(*colour))) : Json();
    }
    for (const EnvironmentNumber& row : environmentNumbers()) {
        json[std::string(row.key)] = environment.*row.field;
    }
    json["texture_address"] = environment.textureAddress;
    return json;
}

struct Tally {
    const Tile* tile;
    std::int64_t count;
};

/// Ids first, in order.
std::vector<Tally> talliesOf(const Level& level)
{
    const TileCounts counts = level.snapshot().countTiles();
    std::vector<Tally> tallies;
    for (std::size_t row = 0; row < counts.size(); ++row) {
        if (counts[row] > 0) {
            tallies.push_back({&level.tiles().rows()[row], counts[row]});
        }
    }
    std::ranges::sort(tallies, [](const Tally& a, const Tally& b) { return a.tile->key < b.tile->key; });
    return tallies;
}

bool isDefined(const Tile& tile)
{
    return tile.group == TileGroup::Custom && !tile.name.empty();
}

std::string asJson(const LevelFile& file, const std::vector<Tally>& tallies)
{
    const SceneState& state = file.scene.state;
    std::vector<std::pair<std::string, Json>> counts;
    std::vector<std::pair<std::string, Json>> names;
    for (int number = firstNumberPastIds; const auto& [tile, count] : tallies) {
        const std::string key = std::to_string(tile->key.isIdBelow(idCount) ? tile->key.number : number++);
        counts.emplace_back(key, count);
        names.emplace_back(key, isDefined(*tile) ? tile->name : wordOf(tile->key));
    }
    const auto spawn = spawnOf(file);
    const Json info{
        {"format", file.origin->format->key},
        {"size", toJson(file.scene.level.size())},
        {"spawn", spawn ? toJson(*spawn) : Json()},
        {"counts", Json::object_t(counts.begin(), counts.end())},
        {"names", Json::object_t(names.begin(), names.end())},
        {"recipe", state.recipe ? Json(recipeText(*state.recipe)) : Json()},
        {"name", state.properties.name},
        {"author", state.properties.author},
        {"zombies", state.simulation.zombies->size()},
        {"tick", state.simulation.tickCount},
        {"environment", toJson(state.environment)},
        {"block_entities", countOf(state.attachments, Attachment::Kind::BlockEntity)},
        {"entities", countOf(state.attachments, Attachment::Kind::Entity)},
        {"zones", countOf(state.attachments, Attachment::Kind::Zone)},
        {"portals", countOf(state.attachments, Attachment::Kind::Portal)},
        {"messages", countOf(state.attachments, Attachment::Kind::Message)},
        {"definitions", file.scene.level.tiles().definitions()->size()},
    };
    return info.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

std::string asText(const LevelFile& file, const std::vector<Tally>& tallies)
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
    const auto spawn = spawnOf(file);
    line("spawn") << (spawn ? cellText(*spawn) : "none") << '\n';
    line("recipe") << (state.recipe ? recipeText(*state.recipe) : "none") << '\n';
    line("zombies") << state.simulation.zombies->size() << '\n';
    line("tick") << state.simulation.tickCount << '\n';
    using Kind = Attachment::Kind;
    for (const auto& [label, kind] :
         {std::pair("block entities", Kind::BlockEntity), std::pair("entities", Kind::Entity),
          std::pair("zones", Kind::Zone), std::pair("portals", Kind::Portal),
          std::pair("messages", Kind::Message)}) {
        if (const std::size_t count = countOf(state.attachments, kind); count > 0) {
            line(label) << count << '\n';
        }
    }
    out << "blocks\n";
    for (const auto& [tile, count] : tallies) {
        const bool hasOtherName = isDefined(*tile) || tile->key.kind == TileKey::Kind::Legacy;
        const std::string word = isDefined(*tile) ? std::to_string(tile->key.number) : wordOf(tile->key);
        line("  " + printable(word)) << count << (hasOtherName ? "  " + printable(tile->name) : "") << '\n';
    }
    return out.str();
}

} // namespace

void infoCommand(const Options& options)
{
    const LevelFile file = loadInput(options);
    print((options.json ? asJson : asText)(file, talliesOf(file.scene.level)));
}

} // namespace loam::cli
