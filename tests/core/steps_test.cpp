#include "core/edit/paint.h"
#include "core/edit/shapes.h"
#include "core/edit/steps.h"
#include "tests/support/fixtures.h"

using namespace loam;
using namespace loam::test;

namespace {

Scene meadow()
{
    return generateScene({.size = {41, 30, 37}, .flat = 1}); // Its grass is at y = 20.
}

Level after(std::string_view script, Scene scene = meadow())
{
    Document document(std::move(scene));
    runSteps(document, script);
    return Level(document.level().snapshot());
}

std::string randomStep(Random& random, const CellBox& level)
{
    const auto place = [&] { return cellText(randomCell(level.grown(3), random)) + ' '; };
    const auto oneOf = [&](std::initializer_list<const char*> words) {
        return std::string(std::data(words)[random.nextInt(static_cast<int>(words.size()))]) + ' ';
    };
    const auto tile = [&] {
        return oneOf({"air", "rock", "grass", "bush", "glass", "water", "slab", "2*wood,dirt",
                      "noise(wood,air,scale=3)", "layers(grass,2*dirt,rock)", "fade(sand,300)",
                      "blend(rock,brick)", "stripes(wood,glass,across=xz)", "clipboard", "200", "300",
                      "op_air", "oak_stairs[facing=east]"});
    };
    const auto small = [&] { return std::to_string(1 + random.nextInt(9)) + ' '; };
    const auto side = [&] { return oneOf({"+x", "-x", "+y", "-y", "+z", "-z"}); };
    using Words = std::initializer_list<std::string>;
    const std::vector<std::vector<std::string>> choices{
        Words{"select ", place(), place()},
        Words{"select connected ", place()},
        Words{"fill ", tile()},
        Words{"replace rock,dirt ", tile()},
        Words{oneOf({"delete", "hollow", "strata", "copy", "cut", "rotate 90", "flip x", "flip y", "undo",
                     "redo", "tick 30", "zombies 3"})},
        Words{"move ", cellText(randomCell({Cell(-9), Cell(9)}, random))},
        Words{"stack ", small(), side()},
        Words{"paste ", place(), oneOf({"", "noair"})},
        Words{oneOf({"crop", "copy", "select all"})},
        Words{"extend ", side(), small()},
        Words{"brush ", place(), oneOf({"sphere", "cube", "cylinder", "disc"}), small(),
              oneOf({"add", "recolour", "surface"}), tile()},
        Words{"flood ", place(), tile(), small()},
        Words{"scatter bush 30"},
        Words{"spawn ", place()},
        Words{"sculpt ", oneOf({"raise", "lower", "smooth", "flatten", "roughen"}), place(), small()},
        Words{oneOf({"line", "box", "walls", "sphere", "cylinder"}), place(), place(), tile()},
        Words{"mask ",
              oneOf({"off", "off", "air", "exposed", "selection", "height 3 20", "slope 20 90",
                     "not lit or underwater", "noise 40 3 and not on grass", "beside rock or facing up"})},
        Words{"mirror ", oneOf({"off", "x", "z", "xz"})}};
    return joined(choices[random.nextInt(static_cast<int>(choices.size()))], "");
}

} // namespace

class StepsTest : public QObject {
    Q_OBJECT

private slots:
    void anySequenceKeepsLightAndMeshesRightAndCanBeUndone()
    {
        for (int seed = 0; seed < 8; ++seed) {
            Random random(seed * 7919 + 1);
            Document document(generateScene({.seed = seed, .size = {35 + seed, 47, 67 - seed}, .base = -8}));
            const QString first = hashOf(document.level());
            const SceneState firstState = document.state();
            Workspace workspace;
            StepContext context{document, workspace};
            MeshCache meshes;
            for (int round = 0; round < 120; ++round) {
                const std::string step = randomStep(random, document.level().bounds());
                const Script operation = parseStep(step);
                const QString before = hashOf(document.level());
                QVERIFY2(!errorOf([&] { operation(context); }) || hashOf(document.level()) == before,
                         step.c_str());
                QVERIFY2(lightIsRight(document.level()), step.c_str());
                QVERIFY2(meshes.update(document.level()) == MeshCache().update(document.level()),
                         step.c_str());
            }
            const QString last = hashOf(document.level());
            const SceneState lastState = document.state();
            const int position = document.history().position();
            QVERIFY(position > 30);
            document.goTo(0);
            QVERIFY(hashOf(document.level()) == first && document.state() == firstState &&
                    !document.isModified());
            document.goTo(position);
            QVERIFY(hashOf(document.level()) == last && document.state() == lastState);
        }
    }

    void theClipboardTurnsAndFlipsAsInTheContract()
    {
        const std::string arrow =
            "box 0,25,0 0,25,0 rock\nbox 2,25,0 2,25,0 wood\nselect 0,25,0 2,26,1\ncopy\n";
        const Level turned = after(arrow + "rotate 90\npaste 10,25,10");
        QCOMPARE(turned.at({11, 25, 10}), tile::rock);
        QCOMPARE(turned.at({11, 25, 12}), tile::wood);
        QCOMPARE(hashOf(after(arrow + "rotate 180\npaste 10,25,10")),
                 hashOf(after(arrow + "flip x\nflip z\npaste 10,25,10")));
        QCOMPARE(hashOf(after(arrow + "rotate 90\nrotate 270\npaste 10,25,10")),
                 hashOf(after(arrow + "paste 10,25,10")));
        QCOMPARE(after(arrow + "flip y\npaste 10,25,10").at({12, 26, 10}), tile::wood);
        QCOMPARE(after(arrow + "paste 10,19,10").at({11, 20, 10}), tile::air);
        QCOMPARE(after(arrow + "paste 10,19,10 noair").at({11, 20, 10}), tile::grass);
        QCOMPARE(after(arrow + "paste -2,28,36").at({0, 28, 36}), tile::wood);
    }

    void shapesHoldTheCellsThatTheyShould()
    {
        const auto count = [](Shape shape, Cell to, bool hollow = false) {
            return shapeCells(ChunkGrid(Size(64)), shape, Cell(25), Cell(25) + to, hollow).count();
        };
        QCOMPARE(count(Shape::Line, {-9, 4, 17}), 18);
        QCOMPARE(count(Shape::Box, Cell(9), true), 1000 - 512);
        QCOMPARE(count(Shape::Walls, {9, 2, 4}), 3 * (50 - 24));
        QCOMPARE(count(Shape::Sphere, Cell(2)), 19);
        QCOMPARE(count(Shape::Cylinder, {4, 1, 4}), 2 * 21);
        QCOMPARE(countOf(after("sphere 5,21,5 25,29,25 wood hollow\nflood 15,25,15 water 99"), tile::wood) +
                     countOf(after("sphere 5,21,5 25,29,25 wood hollow\nflood 15,25,15 water 99"), 8),
                 countOf(after("sphere 5,21,5 25,29,25 wood"), tile::wood));
    }

    void masksAndMirrorsLimitAndRepeat()
    {
        const auto wood = [](const std::string& setting) {
            return countOf(after("select 0,0,0 4,29,4\n" + setting + "\nbox 2,19,2 9,22,3 wood"), tile::wood);
        };
        QCOMPARE(wood(""), 64);
        QCOMPARE(wood("mask air"), 32);
        QCOMPARE(wood("mask tiles grass, rock"), 32);
        QCOMPARE(wood("mask exposed"), 16);
        QCOMPARE(wood("mask height 22 29 selection"), 6);
        QCOMPARE(wood("mirror xz"), 256);
        QCOMPARE(after("mirror x\nbox 2,25,2 2,25,2 wood").at({38, 25, 2}), tile::wood);
    }

    void aMixKeepsItsWeights()
    {
        const Level level = after("select all\nfill 75% wood, 25% brick");
        QVERIFY(std::abs(static_cast<double>(countOf(level, tile::wood)) /
                             static_cast<double>(level.bounds().volume()) -
                         0.75) < 0.01);
    }

    void joinedCellsAreFoundAcrossChunks()
    {
        Random random(5);
        const Level level = randomLevel({70, 40, 45}, random, {0, 0, 1, 1, 1});
        CellSet plain(level.grid());
        Cell start(31);
        while (level.at(start) != tile::rock) {
            ++start.y;
        }
        for (std::vector pending{start}; !pending.empty();) {
            const Cell cell = pending.back();
            pending.pop_back();
            if (level.at(cell) == tile::rock && !plain.contains(cell)) {
                plain.add(cell);
                std::ranges::transform(allFaces, std::back_inserter(pending),
                                       [&](Face face) { return cell + normalOf(face); });
            }
        }
        QVERIFY(plain.count() > 10'000);
        QVERIFY(connectedCells(level.snapshot(), start, level.bounds()) == plain);
    }

    void scatteredBushesSurvive()
    {
        const std::string yard =
            "box 0,25,0 20,25,36 wood\nbox 30,20,0 40,20,36 rock\nselect all\nscatter bush 50";
        const std::int64_t planted = countOf(after(yard), tile::bush);
        QVERIFY(planted > 120 && planted < 210);
        QCOMPARE(countOf(after(yard + "\ntick 6000"), tile::bush), planted);
        QVERIFY(countOf(after(yard + " anywhere"), tile::bush) > 1000);
    }

    void sculptingMovesStrataAndPlantsButNotBuildings()
    {
        const std::string village =
            "box 18,21,18 19,23,19 wood\nbox 22,21,18 22,23,18 rock\nbox 20,21,22 20,21,22 bush\n";
        const Level raised = after(village + "sculpt raise 20,0,20 10 100");
        const int top = raised.lightDepth(20, 22);
        QVERIFY(top > 23);
        QCOMPARE((std::array{raised.at({20, top + 1, 22}), raised.at({20, top, 22}),
                             raised.at({20, top - 1, 22}), raised.at({20, 20, 22})}),
                 (std::array{tile::bush, tile::grass, tile::dirt, tile::rock}));
        for (const char* mode : {"raise", "lower", "smooth", "flatten", "roughen"}) {
            const Level level = after(village + "sculpt " + mode + " 20,15,20 10 100");
            QCOMPARE(countOf(level, tile::wood), 12);
            QCOMPARE(countOf(level, tile::bush), 1);
            QVERIFY2(level.lightDepth(18, 18) == 23 && level.lightDepth(22, 18) == 23 &&
                         level.at({22, 22, 18}) == tile::rock,
                     mode);
        }
        QCOMPARE(after("sculpt flatten 20,15,20 10 100").lightDepth(21, 21), 15);
        QVERIFY(after("sculpt raise 20,0,20 1 100 1\nsculpt smooth 20,0,20 8 100").lightDepth(20, 20) <= 21);
    }

    void selectionsAreMovedStackedHollowedAndRestored()
    {
        const std::string block = "select 2,22,2 6,26,6\nfill wood\n";
        QCOMPARE(countOf(after(block + "hollow"), tile::wood), 125 - 27);
        QCOMPARE(countOf(after(block + "stack 20 east"), tile::wood), 39 * 25);
        QCOMPARE(hashOf(after(block + "move 2,0,1\ndelete")), hashOf(meadow().level));
        const Level restored = after("select all\nreplace grass rock\nstrata");
        QCOMPARE((std::array{restored.at({5, 20, 5}), restored.at({5, 17, 5}), restored.at({5, 16, 5})}),
                 (std::array{tile::grass, tile::dirt, tile::rock}));
    }

    void resizingTakesEverythingAlong()
    {
        Document document(meadow());
        runSteps(document, "box 12,21,12 12,21,12 wood\nspawn 11,21,11\nzombies 13,21,13\nzombies "
                           "1,21,1\nselect 10,5,10 20,29,20\ncrop\nextend -z 4");
        QCOMPARE(sizeText(document.level().size()), "11x25x15");
        QVERIFY(document.level().at({2, 16, 6}) == tile::wood && document.level().isHandWork({2, 16, 6}));
        QCOMPARE(cellText(document.state().spawn.value().cell), "1,17,5");
        QCOMPARE(document.state().simulation.zombies->size(), 1);
        QCOMPARE(cellText(cellAt(document.state().simulation.zombies->front().body.feet())), "3,16,7");
        QVERIFY(errorOf([&] { runSteps(document, "extend +x 8192"); }) == ErrorCode::SizePastLimits);
    }

    void aSelectionIsUndoneButModifiesNothing()
    {
        Document document(meadow());
        runSteps(document, "select all");
        QVERIFY(document.canUndo() && !document.isModified());
    }

    void aStepPastTheBudgetAsksFirst()
    {
        Document document(meadow());
        runSteps(document, "select all");
        document.setHistoryBudget(1500);
        document.setOversizeCheck([](std::size_t) { return false; });
        QVERIFY_THROWS_EXCEPTION(Cancelled, runSteps(document, "fill wood"));
        QVERIFY(countOf(document.level(), tile::wood) == 0 && document.canUndo());
    }

    void scriptsMayBeUntidy()
    {
        QCOMPARE(
            hashOf(after(
                "\xEF\xBB\xBF# A box\r\n\r\n\tSELECT  1, 2 ,3   4,5,6 # corners\r\n Fill Stone_Brick \r\n")),
            hashOf(after("select 4,5,6 1,2,3\nfill 4")));
    }

    void aBadStepNamesItsLineItsWordAndTheNearest()
    {
        const auto complaint = [](std::string_view script) {
            try {
                after(script);
            } catch (const ScriptError& error) {
                return QString("%1: %2").arg(error.line).arg(error.what());
            }
            return QString();
        };
        QCOMPARE(complaint("select all\n\nfil rock"),
                 R"(3: "fil" is not known here; the nearest valid word is "fill")");
        QVERIFY(complaint("select all\nfill rokc").endsWith("\"rock\""));
        QVERIFY(complaint("select 1,2 3,4,5").contains("\"1,2\""));
        QVERIFY(complaint("rotate").contains("rotate 90|180|270"));
        QVERIFY(complaint("copy that").contains("\"that\""));
        QCOMPARE(complaint("#\nfill rock"), "2: nothing is selected");
    }
};

QTEST_GUILESS_MAIN(StepsTest)
#include "steps_test.moc"
