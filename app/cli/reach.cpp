#include "core/sim/reach.h"

#include "app/cli/files.h"
#include "core/edit/arguments.h"

#include <nlohmann/json.hpp>

namespace loam::cli {

void reachCommand(const Options& options)
{
    const Cell from = parseCell(options.from);
    const Cell to = parseCell(options.to);
    const auto preset =
        options.physics ? std::optional(rowByKey(physicsPresets(), *options.physics).physics) : std::nullopt;
    const LevelFile file = loadInput(options);
    const Level& level = file.scene.level;
    withFile(options.input, [&] { return checkedPlace(level, from) + checkedPlace(level, to); });

    const Reach reach(level.snapshot(), from, preset.value_or(file.scene.state.simulation.settings.physics),
                      terminalProgress("Exploring"));
    const std::vector<Reach::Leg> route = reach.routeTo(to);
    const bool isTrap = reach.cells(true).contains(to);
    if (!options.json) {
        const std::string yes = "reachable in " + std::to_string(route.size() - 1) + " moves" +
                                (isTrap ? ", with no way back" : "");
        print(route.empty() ? "not reachable\n" : yes + '\n');
        return;
    }
    nlohmann::ordered_json legs = nlohmann::ordered_json::array();
    for (const Reach::Leg& leg : route) {
        const Cell cell = cellAt(leg.feet);
        legs.push_back({cell.x, cell.y, cell.z});
    }
    print(nlohmann::ordered_json{{"reachable", !route.empty()}, {"trap", isTrap}, {"route", legs}}.dump() +
          '\n');
}

} // namespace loam::cli
