#include "core/edit/steps.h"
#include "core/mesh/pictures.h"
#include "core/sim/forecast.h"
#include "core/sim/reach.h"
#include "core/terrain/generator.h"
#include "resources/textures.h"
#include "tests/bench/bench.h"

namespace loam::bench {
namespace {

using MakeScene = Scene (*)();

/// The same cells on either level, around the ground in its middle: a tool's cost must not follow the volume.
double timeStep(MakeScene make, const std::string& pattern)
{
    Document document(make());
    const Cell middle = document.level().size() / 2;
    const Cell ground(middle.x, document.level().lightDepth(middle.x, middle.z), middle.z);
    const std::string box = cellText(ground - Cell(24, 12, 24)) + ' ' + cellText(ground + Cell(24, 12, 24));
    Workspace workspace;
    StepContext context{document, workspace};
    parseScript("select " + box + "\ncopy")(context);
    const Operation step = parseScript(Message(pattern.c_str(), cellText(ground), box).text());
    const double time = median([&] { step(context); }, [&] { document.goTo(1); });
    require(document.history().position() > 1, "the step changed nothing");
    return time;
}

double timeStage(Size size, const std::string& assignments)
{
    Recipe recipe = standardRecipe();
    recipe.size = size;
    const std::uint32_t plain = checksumOf(generate(recipe));
    assign(recipe, assignments);
    std::optional<Level> level;
    const double time = median([&] { level = generate(recipe); }, [&] { level.reset(); });
    require(checksumOf(level.value()) != plain, "the stage changed nothing");
    return time;
}

double timeFormat(MakeScene make, const Format& format, bool reads)
{
    const Scene scene = make();
    Buffer file = encode(scene, format);
    std::optional<LevelFile> loaded = decodeLevel(Buffer(Bytes(file.bytes())));
    require(checksumOf(loaded->scene.level) == checksumOf(scene.level), "the blocks changed");
    if (reads) {
        return median([&] { loaded = decodeLevel(Buffer(Bytes(file.bytes()))); }, [&] { loaded.reset(); });
    }
    return median([&] { file = encode(scene, format); });
}

/// `work` says whether it found anything.
double timeAnalysis(MakeScene make, bool (*work)(const Scene&))
{
    const Scene scene = make();
    return median([&] { require(work(scene), "nothing was found"); });
}

bool reach(const Scene& scene)
{
    const Cell start = cellAt(scene.spawn().feetIn(scene.level));
    return Reach(scene.level.snapshot(), start, {}).cells(false).count() > 0;
}

bool forecastOf(const Scene& scene)
{
    return forecast(Level(scene.level.snapshot()), {}).count() < scene.level.bounds().volume();
}

bool drawTop(const Scene& scene)
{
    return topView(scene.level, standardAtlas()).width == scene.level.size().x;
}

bool drawIsometric(const Scene& scene)
{
    return std::ranges::any_of(isometricView(scene.level, standardAtlas()).pixels,
                               [](Colour pixel) { return pixel.a > 0; });
}

void addRowsFor(Rows& rows, const std::string& prefix, MakeScene make, Size size)
{
    const std::map<std::string, std::string> steps{{"brush", "brush %1 sphere 8 add wood"},
                                                   {"wide_brush", "brush %1 sphere 64 add wood,brick"},
                                                   {"flood", "flood %1 sand"},
                                                   {"scatter", "scatter bush 20"},
                                                   {"sculpt", "sculpt raise %1 24"},
                                                   {"smooth", "sculpt smooth %1 24 100"},
                                                   {"shape", "sphere %2 wood hollow"},
                                                   {"replace", "replace dirt sand"},
                                                   {"hollow", "hollow"},
                                                   {"strata", "strata"},
                                                   {"move", "move 5,1,5"},
                                                   {"stack", "stack 2 +x"},
                                                   {"paste", "copy\nrotate 90\npaste %1"},
                                                   {"crop", "crop"},
                                                   {"extend", "extend -x 5"}};
    for (const auto& step : steps) {
        rows.push_back({prefix + "step_" + step.first, [=] { return timeStep(make, step.second); }});
    }
    for (const std::string stage :
         {"ridges=30", "canyons=20", "island=40", "terraces=4", "erosion=12", "caves=50", "bushes=5"}) {
        rows.push_back(
            {prefix + "stage_" + stage.substr(0, stage.find('=')), [=] { return timeStage(size, stage); }});
    }
    for (const Format* format : writableFormats()) {
        if (format != &rawFormat) {
            rows.push_back({prefix + "read_" + std::string(format->key),
                            [=] { return timeFormat(make, *format, true); }});
            rows.push_back({prefix + "write_" + std::string(format->key),
                            [=] { return timeFormat(make, *format, false); }});
        }
    }
    rows.push_back({prefix + "reach", [=] { return timeAnalysis(make, reach); }, prefix.empty() ? 50.0 : 0});
    rows.push_back({prefix + "forecast", [=] { return timeAnalysis(make, forecastOf); }});
    rows.push_back({prefix + "render_top", [=] { return timeAnalysis(make, drawTop); }});
    rows.push_back({prefix + "render_iso", [=] { return timeAnalysis(make, drawIsometric); }});
}

} // namespace

void addFeatureRows(Rows& rows)
{
    addRowsFor(rows, "", standardScene, gameSize);
    addRowsFor(rows, "large_", largeScene, largeSize);
}

} // namespace loam::bench
