#include "app/cli/files.h"
#include "core/base/text.h"
#include "core/edit/timeline.h"
#include "core/formats/png.h"
#include "core/sim/forecast.h"
#include "core/terrain/generator.h"

#include <limits>

namespace loam::cli {
namespace {

/// From the general to the particular, whatever their order on the command line.
Recipe recipeFrom(const Options& options, Recipe recipe)
{
    if (options.preset) {
        assign(recipe, rowByKey(presets(), *options.preset).assignments);
    }
    assign(recipe, options.recipe.value_or(""));
    if (options.seed) {
        recipe.seed = parseSeed(*options.seed);
    }
    if (options.size) {
        recipe.size = parseSize(*options.size);
    }
    if (options.flat) {
        recipe.flat = 1;
    }
    for (const std::string& assignment : options.assignments) {
        assign(recipe, assignment);
    }
    return recipe;
}

Scene sceneFromHeightMap(const Options& options, const std::string& path, const Output& output)
{
    HeightMap map = withFile(path, [&] { return decodeHeightMap(readFile(path).bytes()); });
    const Recipe recipe = recipeFrom(options, {.size = {map.width, gameSize.y, map.height}});
    output.checkSize(recipe.size);
    if (options.stretch) {
        map = stretched(std::move(map));
    } else if (isFaint(map)) {
        complain(
            path +
            ": it uses less than a sixteenth of the range from black to white, so the land is almost flat; "
            "give --stretch to use all heights");
    }
    HeightRange range{0, recipe.size.y - 1};
    if (options.heights) {
        const auto ends = split(*options.heights, ",");
        if (ends.size() != 2) {
            throw std::invalid_argument("--heights takes two heights, such as 10,40");
        }
        range = {static_cast<int>(parseInteger(ends.front(), "--heights", 0, range.white)),
                 static_cast<int>(parseInteger(ends.back(), "--heights", 0, range.white))};
    }
    return {
        withFile(path, [&] { return levelFromHeights(map, range, recipe, terminalProgress("Generating")); }),
        {}};
}

/// `ticked` hears what each tick changed.
void runTicks(Scene& scene, std::optional<std::int64_t> ticks,
              const std::function<void(const TickChanges&)>& ticked)
{
    const Progress progress = terminalProgress("Simulating");
    const auto tick = [&] {
        const TickChanges changes = scene.state.simulation.tick(scene.level);
        ticked(changes);
        return changes;
    };
    if (!ticks) {
        tickUntilSettled(scene.level, scene.state.simulation.settings, tick, progress);
        return;
    }
    for (std::int64_t done = 0; done < *ticks; ++done) {
        tick();
        report(progress, static_cast<double>(done) / static_cast<double>(*ticks));
    }
}

void runTicksIntoCsv(Scene& scene, std::optional<std::int64_t> ticks, const Sink& csv)
{
    Census census = Census().startingFrom(scene.level.snapshot().countTiles());
    const auto addRow = [&](const TickChanges& changes) {
        census.advance(changes, scene.state.simulation);
        const std::array values{census.tick, census.grass, census.dirt, census.bushes, census.zombies};
        csv(bytesOf(joined(values, ",", [](std::int64_t value) { return std::to_string(value); }) + '\n'));
    };
    csv(bytesOf("tick,grass,dirt,bushes,zombies\n"));
    addRow({});
    runTicks(scene, ticks, addRow);
}

} // namespace

void generateCommand(const Options& options)
{
    const Output output(options);
    if (options.heightMap) {
        output.write(sceneFromHeightMap(options, *options.heightMap, output),
                     std::make_shared<const Origin>());
        return;
    }
    const Recipe recipe = recipeFrom(options, {});
    output.checkSize(recipe.size);
    output.write(generateScene(recipe, terminalProgress("Generating")), std::make_shared<const Origin>());
}

void simulateCommand(const Options& options)
{
    if (options.ticks.has_value() == options.settle) {
        throw std::invalid_argument("give either --ticks N or --until-settled");
    }
    const Output output(options);
    const auto ticks = options.ticks ? std::optional(parseInteger(*options.ticks, "--ticks", 0,
                                                                  std::numeric_limits<std::int32_t>::max()))
                                     : std::nullopt;
    const auto seed = options.seed ? std::optional(parseSeed(*options.seed)) : std::nullopt;
    LevelFile file = loadInput(options);
    output.check({file.scene, file.origin}); // Ticks change nothing that a format could object to.
    if (seed) {
        file.scene.state.simulation.reseed(*seed);
    }
    if (options.csv) {
        refuseToReplaceInput(options, *options.csv);
        withFile(*options.csv, [&] {
            writeFile(*options.csv, [&](const Sink& csv) { runTicksIntoCsv(file.scene, ticks, csv); });
        });
    } else {
        withFile(options.input, [&] { runTicks(file.scene, ticks, [](const TickChanges&) {}); });
    }
    output.write(file.scene, file.origin);
}

void convertCommand(const Options& options)
{
    const Output output(options);
    const LevelFile file = loadInput(options);
    output.write(file.scene, file.origin);
}

} // namespace loam::cli
