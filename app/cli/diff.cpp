#include "app/cli/files.h"
#include "core/edit/comparison.h"

#include <nlohmann/json.hpp>

namespace loam::cli {
namespace {

using Json = nlohmann::ordered_json;

Json jsonOf(const Difference& difference)
{
    Json places = Json::array();
    for (const auto& [box, blocks] : difference.places) {
        places.push_back({{"from", {box.min.x, box.min.y, box.min.z}},
                          {"to", {box.max.x - 1, box.max.y - 1, box.max.z - 1}},
                          {"blocks", blocks}});
    }
    return {{"changed", difference.count()},
            {"added", difference.added.count()},
            {"removed", difference.removedCount()},
            {"replaced", difference.replaced.count()},
            {"places", places}};
}

std::string textOf(const Difference& difference)
{
    constexpr std::size_t mostPlaces = 20;
    const std::span places(difference.places);
    std::string text =
        Message("%1 changed: %2 added, %3 removed, %4 replaced\n", difference.count(),
                difference.added.count(), difference.removedCount(), difference.replaced.count())
            .text();
    for (const auto& [box, blocks] : places.first(std::min(places.size(), mostPlaces))) {
        text += Message("%1 in %2 %3\n", blocks, cellText(box.min), cellText(box.max - 1)).text();
    }
    return text + (places.size() > mostPlaces
                       ? Message("and %1 smaller places\n", places.size() - mostPlaces).text()
                       : "");
}

} // namespace

void diffCommand(const Options& options)
{
    const Snapshot earlier = loadInput(options).scene.level.snapshot();
    const Snapshot later = loadInput({.input = options.secondInput}).scene.level.snapshot();
    if (earlier.size() != later.size()) {
        complain("the sizes are " + sizeText(earlier.size()) + " and " + sizeText(later.size()) +
                 ", so the lowest corners were lined up");
    }
    const Difference difference = compare(later, earlier, Cell(0), terminalProgress("Comparing"));
    print(options.json ? jsonOf(difference).dump() + '\n' : textOf(difference));
}

} // namespace loam::cli
