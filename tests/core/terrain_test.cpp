#include "core/edit/regenerate.h"
#include "core/terrain/generator.h"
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
