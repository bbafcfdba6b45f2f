#include "core/base/text.h"
#include "core/edit/regenerate.h"
#include "core/formats/png.h"
#include "core/mesh/pictures.h"
#include "core/terrain/generator.h"
#include "core/terrain/relief.h"
#include "core/terrain/survey.h"
#include "tests/support/fixtures.h"

using namespace loam;
using namespace loam::test;

namespace {

/// The rules as they are stated: one grid, swept in order with one generator.
std::vector<std::int32_t> plainNoise(const Noise& noise)
{
    Random random(noise.seed);
    std::vector<std::int32_t> grid(static_cast<std::size_t>(noise.width) * noise.length);
    const auto at = [&](int x, int z) -> std::int32_t& {
        return grid[(z + noise.length) % noise.length * noise.width + (x + noise.width) % noise.width];
    };
    int step = noise.period >> noise.levels;
    const auto sweep = [&](const auto& visit) {
        for (int z = 0; z < noise.length; z += step) {
            for (int x = 0; x < noise.width; x += step) {
                visit(x, z);
            }
        }
    };
    sweep([&](int x, int z) { at(x, z) = (random.nextInt(256) - 128) * noise.fuzz; });
    for (; step > 1; step /= 2) {
        const int h = step / 2;
        const int a = 256 * (step << noise.levels);
        const auto jitter = [&] { return (random.nextInt(2 * a) - a) * noise.roughness / 100; };
        const auto square = [&](int x, int z) {
            at(x, z) = (at(x - h, z) + at(x + h, z) + at(x, z - h) + at(x, z + h)) / 4 + jitter();
        };
        sweep([&](int x, int z) {
            at(x + h, z + h) =
                (at(x, z) + at(x + step, z) + at(x, z + step) + at(x + step, z + step)) / 4 + jitter();
        });
        sweep([&](int x, int z) {
            square(x + h, z);
            square(x, z + h);
        });
    }
    std::ranges::transform(grid, grid.begin(), [](std::int32_t value) { return value / 512 + 128; });
    return grid;
}

} // namespace

class TerrainTest : public QObject {
    Q_OBJECT

private slots:
    void randomMatchesJava()
    {
        QCOMPARE(Random(42).nextLong(), -5025562857975149833);
        QCOMPARE(Random(0).nextDouble(), 0.730967787376657);
        Random random(42);
        for (const int expected : {0, 3, 8, 4, 0, 5}) {
            QCOMPARE(random.nextInt(10), expected);
        }
        QVERIFY(random == Random(42).after(Leap::over(6)));
    }

    void noiseMatchesTheGame()
    {
        forEachVectorPath([] {
            for (const Record& row : reference("noise.tsv")) {
                const int width = row["width"].toInt();
                const Noise noise{Random(row["seed"].toLongLong()).nextLong(), width, width, width,
                                  row["levels"].toInt()};
                const auto map = noiseRows(noise, 0, width);
                QCOMPARE(sha256({reinterpret_cast<const std::uint8_t*>(map.data()), map.size() * 4}),
                         row["sha256_int32le"]);
            }
        });
    }

    void anyBandOfAnyGridMatchesThePlainRules()
    {
        Random random(1);
        for (int round = 0; round < 27; ++round) {
            const Noise noise{random.nextLong(), 256 * (1 + round % 3), 256 * (1 + round % 2), 256,
                              round % 9,         random.nextInt(513),   random.nextInt(401)};
            const int first = random.nextInt(noise.length);
            const int count = 1 + random.nextInt(noise.length - first);
            const auto whole = plainNoise(noise);
            QVERIFY(std::ranges::equal(noiseRows(noise, first, count),
                                       std::span(whole).subspan(first * noise.width, count * noise.width)));
        }
    }

    void terrainMatchesTheGame()
    {
        forEachVectorPath([] {
            for (const Record& row : reference("terrain.tsv")) {
                const Level level = generate(
                    {.seed = row["seed"].toLongLong(), .size = parseSize(row["size"].toStdString())});
                QCOMPARE(hashOf(level), row["sha256"]);
                QVERIFY(lightIsRight(level));
            }
        });
    }

    void aSmallerLevelIsACornerOfTheWorld()
    {
        const Level whole = generate({.seed = 9});
        const Level corner = generate({.seed = 9, .size = {77, 64, 131}});
        corner.bounds().forEachCell([&](Cell cell) { QVERIFY(corner.at(cell) == whole.at(cell)); });
    }

    void flatIsRockUnderGrass()
    {
        const Level level = generate({.size = {33, 64, 70}, .flat = 1});
        QCOMPARE(countOf(level, tile::rock), 33 * 70 * 42);
        QCOMPARE(countOf(level, tile::grass), 33 * 70);
        QCOMPARE(level.at({32, 42, 69}), tile::grass);
    }

    void regenerationSparesHandWorkOnly()
    {
        Level old = generate({.seed = 1});
        old.set({40, 60, 40}, tile::wood, Author::Hand);
        old.set({40, 2, 40}, tile::air, Author::Hand);
        old.set({41, 60, 40}, tile::wood, Author::Tick);
        const Scene once = regenerate({.seed = 2}, old.snapshot(), {});
        const Scene twice = regenerate({.seed = 3, .size = {50, 64, 50}}, once.level.snapshot(), once.state);
        Level expected = generate({.seed = 3, .size = {50, 64, 50}});
        expected.set({40, 60, 40}, tile::wood, Author::Hand);
        expected.set({40, 2, 40}, tile::air, Author::Hand);
        QCOMPARE(hashOf(twice.level), hashOf(expected));
    }

    void everyParameterAtItsExtremesGivesTheSameLevelInAnyBands()
    {
        for (const Parameter& parameter : parameters()) {
            for (const int value : {parameter.min, parameter.max}) {
                Recipe recipe = parseRecipe("seed=5 size=40x50x150 erosion=3 island=20 caves=10");
                parameter.field(recipe) = value;
                const Level level = generate(recipe);
                QVERIFY2(lightIsRight(level), parameter.key.c_str());
                // Threads take bands of 64 rows, so one band of all the rows is the run with no threads.
                const Strata joined = relief(recipe, 0, 150);
                const Strata part = relief(recipe, 61, 7);
                QVERIFY2(std::ranges::equal(part.surface, std::span(joined.surface).subspan(61 * 40, 7 * 40)),
                         parameter.key.c_str());
            }
        }
    }

    void theStagesGiveTheSameBlocksEverywhere()
    {
        forEachVectorPath([] {
            const Level level = generate(
                parseRecipe("seed=7 ridges=20 canyons=9 island=25 terraces=3 erosion=5 caves=40 bushes=5"));
            QCOMPARE(hashOf(level).left(16), "10f78c57dd1960bc");
        });
    }

    void presetsLookLikeTheirNamesOnAnySeed()
    {
        for (int seed = 1; seed <= 12; ++seed) {
            const auto surveyOf = [seed](const char* name) {
                return survey(parseRecipe(std::string(rowByKey(presets(), name).assignments) +
                                          " seed=" + std::to_string(seed)),
                              1, false);
            };
            const auto share = [](const Survey& found, int low, int high) {
                return static_cast<double>(std::ranges::count_if(
                           found.surface.pixels, [=](int y) { return y >= low && y <= high; })) /
                       65'536;
            };
            const Survey islands = surveyOf("islands");
            QVERIFY(share(islands, 0, 63) > 0.12 && share(islands, 0, 63) < 0.6 &&
                    islands.surface.at(0, 0) < 0);
            const Survey mountains = surveyOf("mountains");
            QVERIFY(share(mountains, 36, 99) > 0.04 && share(mountains, 0, 20) > 0.1 &&
                    mountains.aboveTop < 655);
            const Survey canyons = surveyOf("canyons");
            QVERIFY(share(canyons, 44, 63) > 0.4 && share(canyons, 0, 25) > 0.04);
            const Survey mesas = surveyOf("mesas");
            QVERIFY(share(mesas, 32, 34) > 0.1 && share(mesas, 16, 18) > 0.2);
        }
    }

    void aSpawnIsKeptUnlessItsGroundSinksAway()
    {
        Scene old = generateScene({.seed = 1});
        old.state.spawn = Spawn::standingAt({1, 60, 1});
        QVERIFY(regenerate({.seed = 2}, old.level.snapshot(), old.state).state.spawn == old.state.spawn);
        const Scene islands = regenerate(parseRecipe(rowByKey(presets(), "islands").assignments),
                                         old.level.snapshot(), old.state);
        QVERIFY(islands.level.at(islands.spawn().cell - Cell(0, 2, 0)) != tile::air);
    }

    void regenerationInsideASelectionBlendsIn()
    {
        const Scene old = generateScene({.seed = 1, .flat = 1});
        SceneState state = old.state;
        state.selection = Selection(CellBox{{50, 42, 50}, {150, 43, 150}});
        const Scene scene = regenerate({.seed = 2, .flat = 1, .base = -16}, old.level.snapshot(), state,
                                       {.insideSelection = true, .blend = 16});
        QCOMPARE(scene.level.lightDepth(49, 100), 42);
        QCOMPARE(scene.level.lightDepth(100, 100), 26);
        for (int x = 49; x < 150; ++x) {
            QVERIFY(std::abs(scene.level.lightDepth(x, 100) - scene.level.lightDepth(x + 1, 100)) <= 2);
            QCOMPARE(scene.level.at({x, scene.level.lightDepth(x, 100), 100}), tile::grass);
        }
        QVERIFY(scene.state.recipe == old.state.recipe);
    }

    void theHeightViewIsTheInverseOfImport()
    {
        const Level level = generate({.seed = 4, .size = {70, 100, 33}});
        std::string png;
        encodePng(heightView(level), [&](Bytes bytes) { png += textOf(bytes); });
        QCOMPARE(hashOf(levelFromHeights(decodeHeightMap(bytesOf(png)), {0, 99},
                                         {.seed = 4, .size = level.size()})),
                 hashOf(level));
        QVERIFY(errorOf([&] { decodeHeightMap(bytesOf(png).first(100)); }) == ErrorCode::CutShort);
        QVERIFY(errorOf([] { decodeHeightMap(bytesOf("a text that is not an image at all")); }) ==
                ErrorCode::NotAPng);
    }

    void recipesRoundTripThroughText()
    {
        Random random(2);
        for (int round = 0; round < 50; ++round) {
            Recipe recipe{.seed = random.nextLong(), .size = randomCell({Cell(1), Cell(1000)}, random)};
            for (const Parameter& parameter : parameters()) {
                parameter.field(recipe) = parameter.min + random.nextInt(parameter.max - parameter.min + 1);
            }
            QVERIFY(parseRecipe(recipeText(recipe)) == recipe);
        }
    }

    void caseAndSpacesMakeNoDifference()
    {
        QVERIFY(parseRecipe("\r\n SEED = Loam\tSize=10X20x30  A.Levels= +3 flat =ON\r\n") ==
                parseRecipe("seed=loam size=10x20x30 a.levels=3 flat=1"));
        QCOMPARE(parseSeed(" Green  Hills "), parseSeed("green hills"));
        QCOMPARE(parseSeed("a"), -5808556873153909620);
    }

    void badRecipesAreRefused()
    {
        using enum ErrorCode;
        const std::map<std::string_view, ErrorCode> cases{
            {"a.level=1", UnknownWord},     {"a.levels=9", BadNumber},
            {"a.fuzz=1.5", BadNumber},      {"flat=maybe", BadSwitch},
            {"seed", BadAssignment},        {"seed=99999999999999999999", BadSeed},
            {"size=1x2", BadSize},          {"size=8193x1x1", SizePastLimits},
            {"size=0x1x1", SizePastLimits}, {"size=2048x257x2048", SizePastLimits}};
        for (const auto& row : cases) {
            QVERIFY2(errorOf([&] { parseRecipe(row.first); }) == row.second, row.first.data());
        }
    }
};

QTEST_GUILESS_MAIN(TerrainTest)
#include "terrain_test.moc"
