#include "app/editor/desktop/application.h"
#include "core/base/text.h"
#include "core/terrain/generator.h"
#include "tests/bench/bench.h"
#include "widgets/viewport/viewport.h"

#include <QCommandLineParser>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

#include <zlib.h>

#include <iostream>

namespace loam::bench {
namespace {

std::string recipeOption;
std::string levelOption;

double timeYardstick()
{
    const Level level = generate({.seed = 1});
    std::vector<Bytef> packed(compressBound(level.blocks().size()));
    return median([&] {
        uLongf size = packed.size();
        require(compress2(packed.data(), &size, level.blocks().data(), level.blocks().size(), 6) == Z_OK,
                "zlib failed");
    });
}

void printRow(const Row& row, double time, double scale)
{
    const auto figure = [](double value) {
        return value > 0 ? QString::number(value, 'f', value < 1 ? 3 : 1) : "-";
    };
    const bool misses = row.target > 0 && time > row.target * scale;
    std::cout << QString("%1%2%3%4%5%6")
                     .arg(QString::fromStdString(row.name), -28)
                     .arg(figure(time), 10)
                     .arg(figure(row.target * scale), 10)
                     .arg(figure(row.game * scale), 10)
                     .arg(figure(row.game * scale / time), 10)
                     .arg(misses ? "  over target" : "")
                     .toStdString()
              << '\n'
              << std::flush;
}

Rows chooseRows(const QStringList& names, bool everything, bool hasDisplay)
{
    Rows all;
    addCoreRows(all);
    addDrawingRows(all);
    addWindowRows(all);
    addHeldRows(all);
    addFeatureRows(all);
    addCliRows(all);
    Rows chosen;
    std::ranges::copy_if(all, std::back_inserter(chosen),
                         [&](const Row& row) { return everything || (names.isEmpty() && row.target > 0); });
    for (const QString& name : names) {
        std::vector<std::string_view> known{"yardstick"};
        std::ranges::transform(all, std::back_inserter(known),
                               [](const Row& row) -> std::string_view { return row.name; });
        if (const std::size_t position = parseChoice(name.toStdString(), known); position > 0) {
            chosen.push_back(all[position - 1]);
        }
    }
    if (std::erase_if(chosen, [&](const Row& row) { return row.needsDisplay && !hasDisplay; }) > 0) {
        std::cerr
            << "loam-bench: skipping the rows that draw, for want of a display; ./dev bench starts one\n";
    }
    return chosen;
}

void run(bool hasDisplay)
{
    QCommandLineParser arguments;
    arguments.setApplicationDescription(
        "Times Loam, in milliseconds. Targets and the game's figures are scaled by the yardstick.");
    arguments.addPositionalArgument("NAME", "The rows to time (default: those with a target).", "[NAME]...");
    arguments.addOptions({{"json", "Print one JSON object."},
                          {"all", "Time every row, which takes some minutes."},
                          {"recipe", "Generate from this recipe instead of seed 1.", "TEXT"},
                          {"level", "Use this file instead of a generated level.", "FILE"}});
    QCommandLineOption firstFrame("first-frame");
    firstFrame.setFlags(QCommandLineOption::HiddenFromHelp);
    arguments.addOption(firstFrame);
    arguments.addHelpOption();
    arguments.process(*QCoreApplication::instance());
    if (arguments.isSet(firstFrame)) {
        showFirstFrame();
        return;
    }
    recipeOption = arguments.value("recipe").toStdString();
    levelOption = arguments.value("level").toStdString();
    const bool asJson = arguments.isSet("json");
    const Rows rows = chooseRows(arguments.positionalArguments(), arguments.isSet("all"), hasDisplay);

    const double yardstick = timeYardstick();
    QJsonObject results{{"yardstick", yardstick}};
    if (!asJson) {
        std::cout << "name                              loam    target  the game     ratio\n";
        printRow({"yardstick"}, yardstick, 1);
    }
    for (const Row& row : rows) {
        const double time = row.measure();
        results.insert(QString::fromStdString(row.name), time);
        if (!asJson) {
            printRow(row, time, yardstick / referenceYardstick);
        }
    }
    std::cout << (asJson ? QJsonDocument(results).toJson().toStdString() : "");
}

} // namespace

Recipe standardRecipe()
{
    return parseRecipe("seed=1 " + recipeOption);
}

Scene standardScene()
{
    return levelOption.empty() ? generateScene(standardRecipe()) : loadLevel(levelOption).scene;
}

Scene largeScene()
{
    Recipe recipe = standardRecipe();
    recipe.size = recipe.size == gameSize ? largeSize : recipe.size;
    return levelOption.empty() ? generateScene(recipe) : standardScene();
}

} // namespace loam::bench

int main(int argc, char** argv)
{
    const QTemporaryDir home; // Default settings, and no trace in the user's.
    qputenv("XDG_CONFIG_HOME", QFile::encodeName(home.path()));
    qputenv("XDG_DATA_HOME", QFile::encodeName(home.path()));
    const bool hasDisplay =
        !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY");
    loam::prepareOpenGl();
    const auto application = hasDisplay ? std::make_unique<loam::Application>(argc, argv)
                                        : std::make_unique<QCoreApplication>(argc, argv);
    try {
        loam::bench::run(hasDisplay);
    } catch (const std::exception& error) {
        std::cerr << "loam-bench: " << error.what() << '\n';
        return 1;
    }
    return 0;
}
