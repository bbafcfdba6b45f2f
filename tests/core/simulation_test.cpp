#include "core/edit/operation.h"
#include "core/formats/format.h"
#include "core/sim/forecast.h"
#include "core/sim/particles.h"
#include "core/sim/player.h"
#include "core/sim/tile_ticks.h"
#include "core/sim/timer.h"
#include "core/terrain/generator.h"
#include "tests/support/fixtures.h"

using namespace loam;
using namespace loam::test;

namespace {

constexpr glm::vec3 dropPoint{128.5f, 70, 128.5f};

bool matches(glm::vec3 actual, const Record& row, const QString& prefix = {})
{
    const glm::vec3 expected(row[prefix + "x"].toFloat(), row[prefix + "y"].toFloat(),
                             row[prefix + "z"].toFloat());
    return glm::distance(actual, expected) < 0.001f;
}

float jumpHeight(const Physics& physics)
{
    const Level level = generate({.size = {8, 6, 8}, .flat = 1});
    Body body = Body::standingAt(topOfColumn(level, 4, 4));
    float highest = 0;
    for (int tick = 0; tick < 100; ++tick) {
        walk(body, {.jump = tick == 1}, 0, physics, level);
        highest = std::max(highest, body.feet().y - 5);
    }
    return highest;
}

} // namespace

class SimulationTest : public QObject {
    Q_OBJECT

private slots:
    void tileTicksMatchTheGame()
    {
        std::map<QString, Scene> runs;
        for (const Record& row : reference("ticks.tsv")) {
            if (!runs.contains(row["seed"])) {
                runs.emplace(row["seed"], loadLevel("tests/reference/garden.dat").scene)
                    .first->second.state.simulation.reseed(row["seed"].toLongLong());
            }
            Scene& scene = runs.at(row["seed"]);
            while (scene.state.simulation.tickCount < row["ticks"].toInt()) {
                scene.state.simulation.tick(scene.level);
            }
            QCOMPARE(hashOf(scene.level), row["sha256"]);
        }
    }

    void batchedPicksEqualSinglePicksAtAnySize()
    {
        // The long odd sides make nextInt reject a draw now and then.
        const std::vector<TileId> tiles{0, 0, 0, 0, 0, 0, 0, 1, 2, 3, 3, 6};
        forEachVectorPath([&] {
            for (const Size size :
                 {Size(1, 1, 1), Size(37, 5, 91), Size(64, 3, 100), Size(7919, 2, 13), Size(5, 4, 6007)}) {
                Random one(size.x);
                Random many(size.x);
                Level single = randomLevel(size, one, tiles);
                Level batched = randomLevel(size, many, tiles);
                for (const int count : {0, 1, 255, 256, 257, 1'500'000}) {
                    for (int pick = 0; pick < count; ++pick) {
                        pickOne(single, one);
                    }
                    pickMany(batched, many, count);
                    QVERIFY(one == many);
                    QCOMPARE(hashOf(batched), hashOf(single));
                }
            }
        });
    }

    void ticksFindTilesThatArePutAtNewHeights()
    {
        Level level({8, 40, 8});
        Random random(1);
        const auto bushesDying = [&] {
            TickChanges changes;
            for (int tick = 0; tick < 50; ++tick) {
                changes += pickMany(level, random, 1000);
            }
            return changes.bushesDied;
        };
        QCOMPARE(bushesDying(), 0);
        QCOMPARE(level.tickingHeights().first, level.tickingHeights().second);
        level.set({1, 30, 1}, tile::bush, Author::Hand);
        QCOMPARE(bushesDying(), 1);
        for (const int y : {39, 0}) {
            fill(level, {2, y, 2}, {4, y, 2}, tile::bush);
            QCOMPARE(bushesDying(), 3);
        }
    }

    void densityScalesThePicks()
    {
        Level level({16, 16, 16});
        Simulation simulation{.settings = {.density = 250}};
        for (int tick = 0; tick < 7; ++tick) {
            simulation.tick(level);
        }
        QVERIFY(simulation.random == Random(0).after(Leap::over(3 * (7 * 4096 * 250 / 40'000))));
    }

    void playerMatchesTheGame()
    {
        const Level level = generate({.seed = 1});
        Player player{Body::centredAt(dropPoint)};
        for (const Record& row : reference("player.tsv")) {
            const auto held = [&](char key) { return row["keys"].contains(key) ? 1.0f : 0.0f; };
            player.angles.yaw = row["yaw"].toFloat();
            player.tick({held('D') - held('A'), held('S') - held('W'), held('J') > 0}, {}, level);
            QVERIFY2(matches(player.eye(), row), qPrintable(row["tick"]));
            QCOMPARE(player.body.onGround, row["on_ground"] == "1");
        }
    }

    void zombiesMatchTheGame()
    {
        const Level level = generate({.seed = 1});
        Zombie zombie;
        for (const Record& row : reference("zombie.tsv")) {
            if (row["tick"] == "1") {
                zombie = Zombie::spawn(Body::centredAt(dropPoint), row["seed"].toLongLong());
            }
            zombie.tick({}, level);
            QVERIFY2(matches(zombie.body.feet(), row), qPrintable(row["tick"]));
            QCOMPARE(zombie.heading, row["heading"].toFloat());
            QCOMPARE(zombie.body.onGround, row["on_ground"] == "1");
        }
    }

    void particlesMatchTheGame()
    {
        Level level = generate({.seed = 1});
        level.set({128, 49, 128}, tile::air, Author::Hand);
        Random random(1);
        std::vector<Particle> particles;
        burst(particles, {128, 49, 128}, level.tiles()[tile::grass], random);
        QCOMPARE(particles.front().texture, 3);
        for (const Record& row : reference("particles.tsv")) {
            QCOMPARE(std::ssize(particles), row["alive"].toInt());
            glm::dvec3 sum(0);
            for (const Particle& particle : particles) {
                sum += particle.centre();
            }
            QVERIFY2(matches(sum / static_cast<double>(particles.size()), row, "mean_"),
                     qPrintable(row["tick"]));
            tickParticles(particles, level);
        }
        QVERIFY(particles.empty());
    }

    void bothPresetsJumpOneBlockButNotTwo()
    {
        QVERIFY(std::abs(jumpHeight(physicsPresets()[0].physics) - 1.2335f) < 0.001f);
        QVERIFY(std::abs(jumpHeight(physicsPresets()[1].physics) - 1.0675f) < 0.001f);
    }

    void bodiesCollideWithATilesOwnBox()
    {
        Level level({3, 3, 3});
        level.set({1, 0, 1}, level.addTile(TileKey::legacy(126 << 8)), Author::Hand);
        Body body = Body::standingAt({1.5f, 2, 1.5f});
        for (int tick = 0; tick < 20; ++tick) {
            walk(body, {}, 0, {}, level);
        }
        QCOMPARE(body.feet().y, 0.5f);
    }

    void zombiesThatFallAreRemovedAndTheirNumberIsLimited()
    {
        Level level({4, 4, 4});
        Simulation simulation;
        simulation.scatterZombies(level, 3, 1);
        QVERIFY(errorOf([&] { simulation.scatterZombies(level, maxZombies, 1); }) ==
                ErrorCode::TooManyZombies);
        QCOMPARE(simulation.zombies->size(), 3);
        for (int tick = 0; tick < 100; ++tick) {
            simulation.tick(level);
        }
        QVERIFY(simulation.zombies->empty());
        QCOMPARE(simulation.zombiesFallen, 3);
    }

    void theForecastIsWhatTheGameComesTo()
    {
        Scene scene = loadLevel("tests/reference/garden.dat").scene;
        const Forecast future = forecast(scene.level, {});
        const Record last = reference("ticks.tsv")[5];
        QCOMPARE(future.dyingBushes.count(), 3000 - last["bush"].toInt());
        QCOMPARE(future.greeningDirt.count() - future.dyingGrass.count(), last["grass"].toInt() - 57'249);
        Simulation& simulation = scene.state.simulation;
        tickUntilSettled(scene.level, simulation.settings, [&] { return simulation.tick(scene.level); });
        QCOMPARE(hashOf(scene.level), last["sha256"]);
    }

    void switchesHoldTheirPartStill()
    {
        Scene scene = loadLevel("tests/reference/garden.dat").scene;
        Simulation& simulation = scene.state.simulation;
        simulation.scatterZombies(scene.level, 2, 1);
        simulation.zombies.edit().front().frozen = true;
        const std::vector<Zombie> before = *simulation.zombies;
        simulation.settings.rules.grass = false;
        for (int tick = 0; tick < 200; ++tick) {
            simulation.tick(scene.level);
        }
        QCOMPARE(countOf(scene.level, tile::grass), 57'249);
        QVERIFY(countOf(scene.level, tile::bush) < 3000);
        QVERIFY(simulation.zombies->front() == before.front() && simulation.zombies->back() != before.back());
        simulation.settings.density = 0;
        QVERIFY(errorOf([&] { tickUntilSettled(scene.level, simulation.settings, {}); }) ==
                ErrorCode::NeverSettles);
    }

    void theTimelineGoesBackAndHasOneFuture()
    {
        Document document(loadLevel("tests/reference/garden.dat").scene);
        runSteps(document, "zombies 20");
        Timeline& timeline = document.timeline();
        timeline.setBudget(100'000'000);
        std::map<std::int64_t, std::pair<QString, Simulation>> moments;
        for (int tick = 1; tick <= 9000; ++tick) {
            timeline.tick();
            if (tick == 1 || tick % 1777 == 0 || tick == 9000) {
                moments[tick] = {hashOf(document.level()), document.state().simulation};
            }
        }
        QVERIFY(timeline.series().size() <= 1024);
        for (const int tick : {3554, 1, 8885, 1777, 9000}) {
            timeline.seek(tick);
            QCOMPARE(hashOf(document.level()), moments.at(tick).first);
            QVERIFY(document.state().simulation == moments.at(tick).second);
        }
        const Census last = timeline.series().back().startingFrom(timeline.startingBlocks().countTiles());
        timeline.seek(last.tick);
        QCOMPARE(last.grass, countOf(document.level(), tile::grass));
        runSteps(document, "select all");
        QVERIFY(timeline.isCurrent());
        runSteps(document, "box 1,60,1 2,60,2 wood");
        QVERIFY(!timeline.isCurrent());
    }

    void theTimelineKeepsToItsBudgetAndStillGoesBack()
    {
        const auto peakWithin = [](std::size_t budget, QString& early) {
            Document document(loadLevel("tests/reference/garden.dat").scene);
            runSteps(document, "zombies 20");
            Timeline& timeline = document.timeline();
            timeline.setBudget(budget);
            std::size_t peak = 0;
            for (int round = 0; round < 20; ++round) {
                timeline.tickMany(64);
                peak = std::max(peak, timeline.byteCount());
            }
            timeline.seek(700);
            early = hashOf(document.level());
            return peak;
        };
        QString roomy;
        QString tight;
        const std::size_t budget = peakWithin(100'000'000, roomy) / 3;
        const std::size_t peak = peakWithin(budget, tight);
        QVERIFY(peak > budget / 3 && peak <= budget);
        QCOMPARE(tight, roomy);
    }

    void anEditLetsGoOfTheTimelinesLevelAndAStepTicksThroughIt()
    {
        Scene scene{Level(Size(8), std::make_shared<const TileTable>(*TileTable::standard())), {}};
        const std::weak_ptr table = scene.level.tileTable(); // Each snapshot of the level holds it.
        Document document(std::move(scene));
        document.setHistoryBudget(0);
        runSteps(document, "tick 70");
        QCOMPARE(document.timeline().last(), 70);
        EditContext context;
        Operation("Replace", [](Edit& edit, EditContext&) {
            edit.replaceScene({Level(Size(4)), {}});
        }).perform(document, context);
        QVERIFY(table.expired());
    }

    void thePlayerStepsUpSlabsSwimsAndClimbs()
    {
        const auto heightAfter = [](std::string_view script, Stride stride) {
            Document document(
                generateScene({.size = {5, 30, 40}, .flat = 1})); // Feet on the grass are at 21.
            runSteps(document, script);
            Player player{Body::standingAt({2.5f, 21, 38.5f})};
            for (int tick = 0; tick < 60; ++tick) {
                player.tick(stride, {}, document.level());
            }
            return player.body.feet().y;
        };
        QCOMPARE(heightAfter("box 0,21,0 4,21,35 slab", {.back = -1}), 21.5f);
        QCOMPARE(heightAfter("box 0,21,0 4,21,35 rock", {.back = -1}), 21.0f);
        QVERIFY(heightAfter("box 0,21,0 4,26,39 water", {.jump = true}) > 26);
        QVERIFY(heightAfter("line 2,21,38 2,26,38 rope", {.jump = true}) > 26);
    }

    void slowTicksAreDroppedRatherThanChased()
    {
        TickTimer timer;
        int parts = 0;
        const auto halfATick = [&] {
            QTest::qSleep(20);
            return ++parts % 2 == 0;
        };
        QCOMPARE(timer.runForAWhile(100, halfATick), 0);
        QCOMPARE(timer.fraction(), 1.0f);
        QCOMPARE(timer.runForAWhile(0, halfATick), 1);
        QCOMPARE(timer.runForAWhile(0, halfATick), 0);
        QCOMPARE(parts, 2);
    }

    void aDividedTickEndsTheSameThoughSavedHalfway()
    {
        Scene start = generateScene(parseRecipe("seed=3 size=250x64x200 caves=60 bushes=30"));
        start.state.simulation.settings.density = 9999;
        start.state.simulation.scatterZombies(start.level, 5, 1);
        const SceneCopy copy(start, std::make_shared<const Origin>());
        const auto throughAFile = [](const SceneCopy& scene) {
            std::string file;
            classicWorldFormat.write(scene, [&](Bytes bytes) { file += textOf(bytes); }, {});
            return decodeLevel(Buffer(bytesOf(file))).scene;
        };
        Scene whole = throughAFile(copy);
        QVERIFY(whole.state.simulation.tick(whole.level).total() > 0);

        Document first(throughAFile(copy));
        QVERIFY(!Timeline(first).tickPart());
        Document second(throughAFile(SceneCopy(first.scene(), std::make_shared<const Origin>())));
        Timeline rest(second);
        int parts = 2;
        while (!rest.tickPart()) {
            ++parts;
        }
        QCOMPARE(parts, 4);
        QVERIFY(std::ranges::equal(second.level().blocks(), whole.level.blocks()));
        QVERIFY(second.state().simulation == whole.state.simulation);

        QVERIFY(!rest.tickPart());
        rest.seek(1);
        QVERIFY(std::ranges::equal(second.level().blocks(), whole.level.blocks()));
        QVERIFY(second.state().simulation == whole.state.simulation);
    }

    void theTimerKeepsFractionsAndForgetsStalls()
    {
        using namespace std::chrono_literals;
        TickTimer timer;
        QCOMPARE(timer.advance(125ms, 20), 2);
        QCOMPARE(timer.fraction(), 0.5f);
        QCOMPARE(timer.advance(25ms, 20), 1);
        QCOMPARE(timer.advance(1min, 20), 20);
        QCOMPARE(timer.advance(1s, 1000), 100);
        QCOMPARE(timer.advance(-1s, 1000), 0);
    }
};

QTEST_GUILESS_MAIN(SimulationTest)
#include "simulation_test.moc"
