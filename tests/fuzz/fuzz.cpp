// One libFuzzer target for each reader, for a server's files, and for steps and recipes. An Error is a right
// answer to bad input; anything else that stops the program is a finding.

#include "core/base/text.h"
#include "core/edit/steps.h"
#include "core/formats/format.h"
#include "core/formats/server_files.h"
#include "core/mesh/rebuild.h"
#include "core/tiles/stand_ins.h"

#include <cstdlib>
#include <fstream>
#include <random>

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

/// Either a level's own list and the server's, or its properties and block properties.
void fuzzServerFiles(std::string_view text, bool isJson)
{
    const std::vector<std::string_view> parts = split(text, "\1");
    const std::string first(parts.front());
    const std::string last(parts.back());
    const ServerFiles files = isJson ? ServerFiles{.definitions = first, .sharedDefinitions = last}
                                     : ServerFiles{.blockProperties = last,
                                                   .properties = first,
                                                   .sharedBlockProperties = first,
                                                   .sharedProperties = environmentLines(last)};
    Scene scene{Level({4, 2, 2}), {}};
    const ServerVersion version = files.version(scene.level.size().y);
    files.applyTo(scene, version);
    for (int index = 0; const auto& [id, definition] : *version.definitions) {
        scene.level.set(scene.level.bounds().cellOf(index++ % 16), static_cast<TileId>(id), Author::Hand);
    }
    meshAll(scene.level);
    Document document(std::move(scene));
    Workspace workspace;
    StepContext context{document, workspace};
    parseScript("define 66 top=1\nmessage 0,0,0 x\nenvironment sky=123456 water_level=1")(context);
    const ServerVersion back =
        changedFiles(files, {document.scene(), std::make_shared<const Origin>()}, &version).files.version(2);
    if (back.definitions->at(66).textures[indexOf(Face::Up)] != 1 ||
        back.environment.environment.waterLevel != 1) {
        std::abort();
    }
}

void fuzzDatabase(Bytes input)
{
    static const std::filesystem::path file =
        std::filesystem::temp_directory_path() / ("loam-fuzz-" + std::to_string(std::random_device()()));
    std::ofstream(file, std::ios::binary) << textOf(input);
    ServerDatabase database(file, "gates", ServerDatabase::Access::Write);
    std::vector<Attachment> rows = attachmentsOf(database.rows());
    for (Attachment& row : rows) {
        row.point.x += 1;
    }
    database.replaceRows(rowsOf(rows));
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
        } else if (target == "blocks" || target == "server") {
            fuzzServerFiles(textOf({data, size}), target == "blocks");
        } else if (target == "database") {
            fuzzDatabase({data, size});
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
