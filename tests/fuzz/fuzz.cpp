// One libFuzzer target for each reader, and for steps and recipes. An Error is a right answer to bad input;
// anything else that stops the program is a finding.

#include "core/edit/steps.h"
#include "core/formats/format.h"
#include "core/mesh/rebuild.h"
#include "core/tiles/stand_ins.h"

#include <cstdlib>

namespace loam {
namespace {

/// Larger levels are valid, but too slow to learn anything from.
constexpr std::int64_t largestVolume = 1 << 15;

void fuzzReader(std::string_view key, Bytes input)
{
    const bool salvages = input.size() % 4 == 0;
    LevelFile file = decodeLevel(Buffer(input), {}, salvages ? Reading::Salvage : Reading::Strict);
    const Format& format = *file.origin->format;
    if (format.key != key || file.scene.level.bounds().volume() > largestVolume) {
        return;
    }
    meshAll(file.scene.level);
    const SceneCopy copy(file.scene, file.origin);
    if (format.write != nullptr && format.losses(copy).blocks.empty()) {
        std::string saved;
        format.write(copy, [&](Bytes bytes) { saved += textOf(bytes); }, {});
        try {
            const Level back = decodeLevel(Buffer(bytesOf(saved))).scene.level;
            back.bounds().forEachCell([&](Cell cell) {
                if (!isSameBlock(file.scene.level.tileAt(cell), back.tileAt(cell).key)) {
                    std::abort();
                }
            });
        } catch (const Error&) {
            std::abort();
        }
    }
    file.scene.state.simulation.tick(file.scene.level);
}

void fuzzSteps(std::string_view script)
{
    Document document(generateScene({.size = {35, 9, 20}, .flat = 1}));
    Workspace workspace;
    int reports = 0;
    StepContext context{document, workspace, [&](double) {
                            if (++reports > 500 || document.level().bounds().volume() > 8 * largestVolume) {
                                throw Cancelled();
                            }
                        }};
    parseScript(script)(context);
    document.goTo(0);
}

void fuzzRecipe(std::string_view text)
{
    Recipe recipe = parseRecipe(text);
    if (parseRecipe(recipeText(recipe)) != recipe) {
        std::abort();
    }
    recipe.size = glm::min(recipe.size, 24);
    generateScene(recipe);
}

} // namespace
} // namespace loam

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    using namespace loam;
    constexpr std::string_view target = LOAM_FUZZ_TARGET;
    try {
        if (target == "steps") {
            fuzzSteps(textOf({data, size}));
        } else if (target == "recipe") {
            fuzzRecipe(textOf({data, size}));
        } else {
            fuzzReader(target, {data, size});
        }
    } catch (const Error&) {
        return 0;
    } catch (const Cancelled&) {
        return 0;
    }
    return 0;
}
