#include "app/cli/files.h"
#include "core/base/text.h"

#include <limits>

namespace loam::cli {
namespace {

/// From the general to the particular, whatever their order on the command line.
Recipe recipeFrom(const Options& options)
{
    Recipe recipe;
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

void runTicks(Scene& scene, std::int64_t ticks)
{
    const Progress progress = terminalProgress("Simulating");
    for (std::int64_t done = 0; done < ticks; ++done) {
        scene.state.simulation.tick(scene.level);
        report(progress, static_cast<double>(done) / static_cast<double>(ticks));
    }
}

} // namespace

void generateCommand(const Options& options)
{
    const Output output(options);
    const LevelFile file{generateScene(recipeFrom(options), terminalProgress("Generating"))};
    output.write(file.scene, file.origin);
}

void simulateCommand(const Options& options)
{
    const Output output(options);
    const std::int64_t ticks =
        parseInteger(options.ticks, "--ticks", 0, std::numeric_limits<std::int32_t>::max());
    const auto seed = options.seed ? std::optional(parseSeed(*options.seed)) : std::nullopt;
    LevelFile file = loadInput(options);
    if (seed) {
        file.scene.state.simulation.reseed(*seed);
    }
    runTicks(file.scene, ticks);
    output.write(file.scene, file.origin);
}

void convertCommand(const Options& options)
{
    const Output output(options);
    const LevelFile file = loadInput(options);
    output.write(file.scene, file.origin);
}

} // namespace loam::cli
