#include "core/edit/comparison.h"
#include "core/edit/server_operations.h"
#include "core/edit/steps.h"
#include "core/mesh/pictures.h"
#include "core/sim/forecast.h"
#include "core/sim/reach.h"
#include "core/terrain/generator.h"
#include "resources/textures.h"
#include "tests/bench/bench.h"
#include <QTemporaryDir>

namespace loam::bench {
namespace {

double timeStep(MakeScene make, const std::string& pattern)
{
    Document document(make());
    const StepTrial trial = stepTrial(document.level(), pattern);
    Workspace workspace;
    StepContext context{document, workspace};
    parseScript(trial.setup)(context);
    const Script step = parseScript(trial.script);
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
    const Buffer file = encode(scene, format);
    std::optional<LevelFile> loaded = decodeLevel(Buffer(Bytes(file.bytes())));
    require(checksumOf(loaded->scene.level) == checksumOf(scene.level), "the blocks changed");
    if (reads) {
        return median([&] { loaded = decodeLevel(Buffer(Bytes(file.bytes()))); }, [&] { loaded.reset(); });
    }
    const SceneCopy copy(scene, std::make_shared<const Origin>());
    return median([&] {
        std::int64_t length = 0;
        format.write(copy, [&](Bytes part) { length += std::ssize(part); }, {});
        constexpr int leeway = 64; // A new .cw has a random UUID.
        require(std::abs(length - std::ssize(file.bytes())) < leeway, "the file's length changed");
    });
}

/// With 700 definitions, the ground among them, and 2,000 portals. Each save follows a move of all those.
double timeServer(MakeScene make, bool opens)
{
    Document document(make());
    std::string script = "define 3 top=1\nenvironment water_level=9\n";
    for (int id = 66; id < 766; ++id) {
        script += "define " + std::to_string(id) + " top=1\n";
    }
    Workspace workspace;
    StepContext context{document, workspace};
    parseScript(script)(context);
    EditContext edit;
    Operation(op::PlaceTrigger::portal(Selection({{0, 60, 0}, {50, 61, 40}}), {1, 1, 1}))
        .perform(document, edit);
    const QTemporaryDir folder;
    QDir(folder.path()).mkdir("levels");
    const std::filesystem::path path = folder.filePath("levels/a.lvl").toStdString();
    const auto save = [&] {
        saveLevel(path, {document.scene(), std::make_shared<const Origin>()}, galaxyFormat);
    };
    save();
    if (opens) {
        return median(
            [&] { require(loadLevel(path).scene.state.attachments->size() == 2000, "portals were lost"); });
    }
    parseScript("select 0,60,0 49,60,39\nmove 0,1,0")(context);
    return median(save, [&] { document.canRedo() ? document.redo() : document.undo(); });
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

bool compareShifted(const Scene& scene)
{
    return compare(scene.level.snapshot(), scene.level.snapshot(), {1, 0, 0}).count() > 0;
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
    for (const auto& step : stepPatterns()) {
        rows.push_back({prefix + "step_" + step.first, [=] { return timeStep(make, step.second); }});
    }
    for (const std::string stage :
         {"ridges=30", "canyons=20", "island=40", "terraces=4", "erosion=12", "caves=50", "bushes=5"}) {
        rows.push_back(
            {prefix + "stage_" + stage.substr(0, stage.find('=')), [=] { return timeStage(size, stage); }});
    }
    for (const Format* format : formatsOfAnySize()) {
        rows.push_back(
            {prefix + "read_" + std::string(format->key), [=] { return timeFormat(make, *format, true); }});
        rows.push_back(
            {prefix + "write_" + std::string(format->key), [=] { return timeFormat(make, *format, false); }});
    }
    rows.push_back({prefix + "reach", [=] { return timeAnalysis(make, reach); }, prefix.empty() ? 50.0 : 0});
    rows.push_back({prefix + "open_server", [=] { return timeServer(make, true); }});
    rows.push_back({prefix + "save_server", [=] { return timeServer(make, false); }});
    rows.push_back({prefix + "forecast", [=] { return timeAnalysis(make, forecastOf); }});
    rows.push_back({prefix + "compare", [=] { return timeAnalysis(make, compareShifted); }});
    rows.push_back({prefix + "render_top", [=] { return timeAnalysis(make, drawTop); }});
    rows.push_back({prefix + "render_iso", [=] { return timeAnalysis(make, drawIsometric); }});
}

} // namespace

void addFeatureRows(Rows& rows)
{
    for (const Scale& scale : scales) {
        addRowsFor(rows, scale.prefix, scale.make, scale.size);
    }
}

} // namespace loam::bench
