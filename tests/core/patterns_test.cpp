#include "core/edit/dabber.h"
#include "core/edit/mask_text.h"
#include "core/edit/steps.h"
#include "tests/support/fixtures.h"

using namespace loam;
using namespace loam::test;

namespace {

constexpr TileId sand = 12;

/// An empty level whose sides are not whole chunks, after the steps.
Level after(const std::string& script, Size size = {70, 45, 40})
{
    Document document(Scene{Level(size), {}});
    runSteps(document, script);
    return Level(document.level().snapshot());
}

/// The tiles of `count` cells in a line, as their ids.
QList<int> along(const Level& level, Cell first, Cell step, int count)
{
    QList<int> ids;
    for (; count > 0; --count, first += step) {
        ids << level.at(first);
    }
    return ids;
}

/// Ground whose top is at y = 5 and, from x = 20 to 40, rises by `rise` blocks in every `run`.
std::string ramp(int rise, int run)
{
    QString script;
    for (int x = 0; x < 70; ++x) {
        script +=
            QString("box %1,0,0 %1,%2,39 dirt\n").arg(x).arg(5 + std::clamp(x - 20, 0, 19) * rise / run);
    }
    return script.toStdString();
}

} // namespace

class PatternsTest : public QObject {
    Q_OBJECT

private slots:
    void patchesKeepTheirSharesAndTheirSize()
    {
        const auto changesIn = [](const Level& level) {
            int changes = 0;
            CellBox{Cell(0), {127, 64, 128}}.forEachCell(
                [&](Cell cell) { changes += level.at(cell) != level.at(cell + Cell(1, 0, 0)) ? 1 : 0; });
            return changes;
        };
        const Size size(128, 64, 128);
        const Level fine = after("select all\nfill noise(6*rock,3*dirt,wood,scale=4)", size);
        for (const auto& [tile, share] : {std::pair(tile::rock, 0.6), {tile::dirt, 0.3}, {tile::wood, 0.1}}) {
            QVERIFY(std::abs(static_cast<double>(countOf(fine, tile)) / (1 << 20) - share) < 0.015);
        }
        QVERIFY(changesIn(fine) >
                3 * changesIn(after("select all\nfill noise(6*rock,3*dirt,wood,scale=20)", size)));
        QVERIFY(hashOf(fine) !=
                hashOf(after("select all\nfill noise(6*rock,3*dirt,wood,scale=4,seed=1)", size)));
    }

    void patchesHaveNoSeamsBetweenChunks()
    {
        const Level level = after("select all\nfill noise(rock,dirt,scale=11)", Size(96));
        for (int axis = 0; axis < 3; ++axis) {
            int changes = 0;
            CellBox face = level.bounds();
            face.min[axis] = 31;
            face.max[axis] = 32;
            face.forEachCell([&](Cell cell) {
                const TileId before = level.at(cell);
                ++cell[axis];
                changes += before != level.at(cell) ? 1 : 0;
            });
            QVERIFY(changes < 96 * 96 / 6);
        }
    }

    void aCellGetsTheSameTileHoweverItIsReached()
    {
        for (const QString pattern :
             {"3*rock,dirt", "noise(rock,dirt,scale=3)", "stripes(rock,2*dirt,across=xz)",
              "checks(rock,dirt,scale=3)", "gradient(rock,dirt,wood,from=4,to=40)"}) {
            QCOMPARE(hashOf(after(
                         QString("box 0,0,0 40,44,39 %1\nflood 60,3,3 %1 99").arg(pattern).toStdString())),
                     hashOf(after("select all\nfill " + pattern.toStdString())));
        }
    }

    void stripesAndChecksRepeat()
    {
        QCOMPARE(
            along(after("select all\nfill stripes(rock,2*dirt,across=z,scale=2)"), {5, 5, 30}, {0, 0, 1}, 8),
            QList({1, 1, 3, 3, 3, 3, 1, 1}));
        const Level checks = after("select all\nfill checks(rock,dirt)");
        QCOMPARE(along(checks, {31, 0, 0}, {1, 0, 0}, 3), QList({3, 1, 3}));
        QCOMPARE(along(checks, {31, 0, 0}, {0, 1, 0}, 3), QList({3, 1, 3}));
    }

    void aGradientSpansWhatIsPaintedOrItsHeights()
    {
        const auto shareAt = [](const Level& level, int y) {
            return along(level, {0, y, 9}, {1, 0, 0}, 70).count(tile::dirt);
        };
        const Level spanning = after("select 0,10,0 69,30,39\nfill gradient(rock,dirt)");
        QVERIFY(shareAt(spanning, 10) == 0 && std::abs(shareAt(spanning, 20) - 35) < 12 &&
                shareAt(spanning, 30) == 70);
        const Level fixed = after("select all\nfill gradient(rock,dirt,from=20,to=10)");
        QVERIFY(shareAt(fixed, 0) == 70 && shareAt(fixed, 10) == 70 && shareAt(fixed, 20) == 0);
    }

    void aFadeFollowsTheDragAndItsMirrorImage()
    {
        QCOMPARE(along(after("line 9,1,1 7,1,1 fade(rock,dirt,wood)"), {7, 1, 1}, {1, 0, 0}, 3),
                 QList({5, 3, 1}));
        QCOMPARE(along(after("mirror x\nline 9,1,1 7,1,1 fade(rock,dirt,wood)"), {60, 1, 1}, {1, 0, 0}, 3),
                 QList({1, 3, 5}));
        QCOMPARE(along(after("select 1,1,4 2,1,6\nfill fade(rock,dirt,wood)"), {2, 1, 4}, {0, 0, 1}, 3),
                 QList({1, 3, 5}));
        QCOMPARE(along(after("brush 9,9,9 cube 3 add fade(rock,dirt,wood,scale=2)"), Cell(9), {0, -1, 0}, 4),
                 QList({1, 3, 5, 5}));
    }

    void layersLieUnderWhatIsReallyPainted()
    {
        const auto column = [](const std::string& script, int top) {
            return along(after(script + " layers(grass,2*sand,rock)"), {9, top, 9}, {0, -1, 0}, 5);
        };
        const QList<int> layered{tile::grass, sand, sand, tile::rock, tile::rock};
        QCOMPARE(column("box 0,0,0 20,33,20", 33), layered);
        QCOMPARE(column("box 0,0,0 20,32,20 dirt\nselect all\nreplace dirt", 32), layered);
        QCOMPARE(column("box 0,0,0 20,32,20 dirt\nselect all\nmask not air\nfill", 32), layered);
        QCOMPARE(column("select all\nmask height 0 20\nfill", 20), layered);
        QCOMPARE(column("box 0,0,0 20,32,20 dirt\nbrush 9,28,9 cube 2 recolour", 30),
                 QList<int>({sand, 1, 1, 1, 1}));
    }

    void aStrokeLeavesNoTurfBuried()
    {
        Document document(Scene{Level(Size(40)), {}});
        Edit edit(document, Message("stroke"));
        const PaintBrush brush{
            {Brush::Tip::Cube, 1}, PaintMode::Add, TypedPattern("layers(grass,dirt)").in(edit.level())};
        EditContext context;
        Dabber dabber(brush, edit.scene(), Cell(9), context.scope);
        for (const Cell centre : {Cell(9), Cell(9, 12, 9), Cell(9, 6, 9)}) {
            dabber.dab(edit, {&centre, 1}, context);
        }
        QVERIFY(countOf(edit.level(), tile::grass) == 9 && edit.level().at({9, 13, 9}) == tile::grass);
    }

    void theClipboardRepeats()
    {
        const Level level = after("line 1,0,0 1,0,0 rock\nline 2,0,0 2,0,0 oak_stairs\nselect 1,0,0 "
                                  "3,0,0\ncopy\nbox 30,5,5 39,5,5 Clipboard");
        const int stairs = level.at({2, 0, 0});
        QCOMPARE(along(level, {30, 5, 5}, {1, 0, 0}, 5), QList({1, stairs, 0, 1, stairs}));
        QCOMPARE(errorOf([] { after("select all\nfill clipboard"); }), ErrorCode::ClipboardEmpty);
    }

    void anotherLevelsClipBringsItsDefinitionsUntilUndo()
    {
        Document source(Scene{Level(Size(2)), {}});
        runSteps(source, "define 70 name=Lamp\nselect all\nfill 70");
        for (const char* step :
             {"fill clipboard", "brush 1,1,1 cube 9 add clipboard", "flood 0,0,0 clipboard"}) {
            Document document(Scene{Level(Size(4)), {}});
            runSteps(document, "define 70 name=Other\nselect all");
            Workspace workspace{Clip::of(source.scene())};
            StepContext context{document, workspace};
            parseStep(step)(context);
            QCOMPARE(document.level().tileAt(Cell(3)).name, "Lamp");
            document.undo();
            QCOMPARE(document.level().tiles().definitions()->size(), 1);
        }
    }

    void aBlendGoesFromDarkToLight()
    {
        Level level(Size(1));
        const Pattern pattern = TypedPattern("blend(black_wool,white_wool)").in(level);
        QVERIFY(pattern.shares.size() >= 4);
        QVERIFY(std::ranges::is_sorted(pattern.shares, {}, [&](const Pattern::Share& share) {
            return level.tiles()[share.tile].colour.g;
        }));
    }

    void aSoftBrushThinsOutOnlyItsEdge()
    {
        const Level hard = after("brush 30,20,20 sphere 12 add rock");
        const Level soft = after("brush 30,20,20 sphere 12 add rock soft 50");
        QVERIFY(countOf(soft, tile::rock) < countOf(hard, tile::rock) * 6 / 10);
        QCOMPARE(
            countOf(after("brush 30,20,20 sphere 12 add rock soft 50\nbrush 30,20,20 sphere 5 recolour wood"),
                    tile::wood),
            countOf(after("brush 30,20,20 sphere 5 add wood"), tile::wood));
        QCOMPARE(countOf(after("brush 3,3,3 sphere 0 add rock soft 100"), tile::rock), 1);
    }

    void slopesAreInDegrees_data()
    {
        QTest::addColumn<int>("rise");
        QTest::addColumn<int>("run");
        QTest::addColumn<int>("degrees");
        QTest::newRow("flat") << 0 << 1 << 0;
        QTest::newRow("gentle") << 1 << 2 << 27;
        QTest::newRow("even") << 1 << 1 << 45;
        QTest::newRow("steep") << 2 << 1 << 63;
    }

    void slopesAreInDegrees()
    {
        const QFETCH(int, rise);
        const QFETCH(int, run);
        const QFETCH(int, degrees);
        const std::string ground = ramp(rise, run) + "select 22,0,0 36,44,39\n";
        const std::string exactly = QString("slope %1 %1").arg(degrees).toStdString();
        QCOMPARE(countOf(after(ground + "mask " + exactly + "\nfill rock"), tile::rock),
                 15 * 40 * std::max(rise, 1));
        QCOMPARE(countOf(after(ground + "mask slope 0 90 not " + exactly + "\nfill rock"), tile::rock), 0);
    }

    void wallsAreSteepButTreesAndTheLevelsEdgeAreNot()
    {
        const std::string steep = "\nselect all\nmask slope 45 90\nfill rock";
        QCOMPARE(countOf(after(ramp(0, 1) + "line 9,6,9 9,11,9 log\nbox 7,9,7 11,12,8 leaves" + steep),
                         tile::rock),
                 0);
        QCOMPARE(along(after(ramp(0, 1) + "box 9,6,0 9,40,39 dirt" + steep), {9, 6, 9}, {0, 1, 0}, 34)
                     .count(tile::rock),
                 34);
    }

    void conditionsCombine_data()
    {
        QTest::addColumn<QString>("mask");
        QTest::addColumn<int>("count");
        const int area = 70 * 40;
        for (const auto& [mask, count] :
             std::initializer_list<std::pair<const char*, int>>{{"on sand", 4},
                                                                {"beside sand not tiles sand", 8},
                                                                {"underwater", 3 * 3 + 3 * 3 + 4 * 3},
                                                                {"underwater and tiles dirt height 4 4", 9},
                                                                {"tiles dirt facing up", area},
                                                                {"facing east tiles sand", 2},
                                                                {"air not lit", 4 * 34},
                                                                {"tiles sand lit", 4},
                                                                {"tiles dirt lit", area - 4 - 9},
                                                                {"tiles sand or tiles water", 4 + 9},
                                                                {"tiles sand or tiles water height 0 4", 4},
                                                                {"not not tiles sand", 4},
                                                                {"NOT air  AND height 6 44", 4}}) {
            QTest::newRow(mask) << mask << count;
        }
    }

    void conditionsCombine()
    {
        const QFETCH(QString, mask);
        const QFETCH(int, count);
        // A pond in the ground, and sand high above it, across the corner of four chunks.
        const std::string scene =
            ramp(0, 1) + "box 9,5,9 11,5,11 water\nbox 31,40,31 32,40,32 sand\nselect all\n";
        QCOMPARE(countOf(after(scene + "mask " + mask.toStdString() + "\nfill wood"), tile::wood), count);
        QCOMPARE(textOf(parseMask(textOf(parseMask(mask.toStdString())))),
                 textOf(parseMask(mask.toStdString())));
    }

    void aNoiseMaskAndItsOppositeMakeAWhole()
    {
        const std::int64_t all = std::int64_t{70} * 45 * 40;
        const std::int64_t inside = countOf(after("select all\nmask noise 30 3\nfill rock"), tile::rock);
        QVERIFY(std::abs(inside - all * 3 / 10) < all / 50);
        QCOMPARE(countOf(after("select all\nmask not noise 30 3\nfill rock"), tile::rock), all - inside);
    }

    void theSliceHoldsAgainstEveryAlternative()
    {
        Document document(Scene{Level(Size(8)), {}});
        Workspace workspace;
        StepContext context{document, workspace, {}, 3};
        parseScript("select all\nmask tiles rock or not height 0 1\nfill rock")(context);
        QCOMPARE(countOf(document.level(), tile::rock), 64);
    }

    void textsAreReadAsPeopleTypeThem()
    {
        QCOMPARE(hashOf(after("box 0,0,0 9,9,9  NOISE ( 3 * Rock , dirt, Scale = 4 )  hollow")),
                 hashOf(after("box 0,0,0 9,9,9 noise(3*rock,dirt,scale=4) hollow")));
        Level level(Size(1));
        for (const char* text :
             {"rock", "3*rock,dirt", "noise(rock,dirt,scale=2,seed=5)", "gradient(rock,dirt,from=9,to=2)",
              "fade(rock,dirt)", "stripes(rock,35:3,across=xz)", "layers(grass,rock)", "clipboard",
              "checks(rock,minecraft:oak_log[axis=z])"}) {
            const Pattern pattern = TypedPattern(text).in(level);
            QVERIFY2(TypedPattern(textOf(pattern, level.tiles())).in(level) == pattern, text);
        }
        for (const char* step :
             {"fill noise(rock", "fill noise()", "fill noise(scale=3)", "fill nois(rock)",
              "fill rock,scale=3", "fill gradient(rock,dirt,from=3)", "fill noise(rock,scale=0)",
              "fill clipboard(rock)", "fill noise(noise(rock))", "mask", "mask or air", "mask air or",
              "mask air not", "mask air or and lit", "mask slope 50 40", "mask slope 0 91",
              "mask noise 100"}) {
            QVERIFY2(errorOf([&] { parseStep(step); }).has_value(), step);
        }
        QCOMPARE(
            errorOf([] { parseStep("fill noise(" + QString("rock,").repeated(64).toStdString() + "dirt)"); }),
            ErrorCode::TooManyInPattern);
        QCOMPARE(errorOf([] { parseMask(QString("lit ").repeated(33).toStdString()); }),
                 ErrorCode::TooManyConditions);
    }
};

QTEST_APPLESS_MAIN(PatternsTest)
#include "patterns_test.moc"
