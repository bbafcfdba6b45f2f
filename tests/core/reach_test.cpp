#include "core/sim/reach.h"
#include "tests/support/fixtures.h"

using namespace loam;
using namespace loam::test;

namespace {

constexpr Cell start{2, 11, 2};

/// A platform to start from, in the void.
Level course(const std::string& script)
{
    Document document({Level({32, 24, 8}), {}});
    runSteps(document, "box 0,10,2 4,10,2 rock\n" + script);
    return Level(document.level().snapshot());
}

bool reaches(const std::string& script, Cell goal, const Physics& physics = {})
{
    return Reach(course(script).snapshot(), start, physics).reaches(goal);
}

/// One player makes all the moves, on the whole level.
bool canFollow(const std::vector<Reach::Leg>& route, const Level& level, const Physics& physics)
{
    const BlockView blocks = level;
    const Pilot pilot(physics, blocks);
    Player player = pilot.restingAt(route.front().feet);
    return std::ranges::all_of(std::span(route).subspan(1), [&](const Reach::Leg& leg) {
        const bool arrived = pilot.perform(player, leg.move, leg.feet);
        pilot.comeToRest(player, leg.feet);
        return arrived;
    });
}

} // namespace

class ReachTest : public QObject {
    Q_OBJECT

private slots:
    void ordinaryMovesAreNeverMissed()
    {
        for (const PhysicsPreset& preset : physicsPresets()) {
            const Physics& physics = preset.physics;
            QVERIFY(reaches("box 5,11,2 5,11,2 rock", {5, 12, 2}, physics));
            QVERIFY(reaches("box 6,10,2 6,10,2 rock", {6, 11, 2}, physics));
            QVERIFY(reaches("box 7,10,2 7,10,2 rock", {7, 11, 2}, physics));
            QVERIFY(reaches("box 6,11,2 6,11,2 rock", {6, 12, 2}, physics));
            QVERIFY(reaches("box 5,10,3 5,10,3 rock", {5, 11, 3}, physics));
            QVERIFY(reaches("box 6,10,4 6,10,4 rock", {6, 11, 4}, physics));
            QVERIFY(reaches("box 5,0,2 5,0,2 rock", {5, 1, 2}, physics));
            QVERIFY(reaches("box 8,4,2 8,4,2 rock", {8, 5, 2}, physics));
            QVERIFY(reaches("box 5,10,2 9,10,2 rock\nbox 3,13,0 9,13,4 rock", {9, 11, 2}, physics));
        }
    }

    void impossibleMovesAreNot()
    {
        QVERIFY(!reaches("box 5,11,2 5,12,2 rock", {5, 13, 2}));
        QVERIFY(!reaches("box 10,10,2 10,10,2 rock", {10, 11, 2}));
        QVERIFY(!reaches("box 5,10,2 9,10,2 rock\nbox 6,12,0 7,23,7 rock", {9, 11, 2}));
        QVERIFY(!reaches("box 7,10,2 7,10,2 rock\nbox 0,13,0 9,13,7 rock", {7, 11, 2}));
    }

    void movesFollowTheConstants()
    {
        QVERIFY(reaches("box 5,11,2 5,12,2 rock", {5, 13, 2}, {.jumpVelocity = 0.7}));
        QVERIFY(!reaches("box 5,11,2 5,11,2 rock", {5, 12, 2}, {.jumpVelocity = 0.4}));
        QVERIFY(reaches("box 10,10,2 10,10,2 rock", {10, 11, 2}, {.airAcceleration = 0.08}));
    }

    void aPitIsATrapUntilItHasAStep()
    {
        const std::string pit = "box 5,8,2 7,8,2 rock\n";
        QCOMPARE(Reach(course(pit).snapshot(), start, {}).cells(true).count(), 3);
        QCOMPARE(Reach(course(pit + "box 5,9,2 5,9,2 rock").snapshot(), start, {}).cells(true).count(), 0);
    }

    void slabsWaterAndRopeAreKnown()
    {
        const std::map<std::string, Cell> courses{
            {"box 5,11,2 5,11,2 slab\nbox 6,11,2 6,11,2 rock\nbox 6,12,2 6,12,2 slab", {6, 13, 2}},
            {"box 5,5,1 20,10,3 water\nbox 21,10,2 22,10,2 rock", {22, 11, 2}},
            {"line 4,11,2 4,18,2 rope\nbox 5,11,2 6,18,2 rock", {6, 19, 2}}};
        for (const auto& [script, goal] : courses) {
            const Level level = course(script);
            const auto route = Reach(level.snapshot(), start, {}).routeTo(goal);
            QVERIFY2(!route.empty() && canFollow(route, level, {}), script.c_str());
        }
    }

    void theRealPlayerCanFollowEveryRoute()
    {
        int jumps = 0;
        for (int seed = 0; seed < 30; ++seed) {
            Random random(seed * 104'729 + 3);
            std::vector<TileId> tiles(8 + seed % 5 * 6, tile::air);
            tiles[0] = tile::rock;
            Level level = randomLevel({20, 12, 20}, random, tiles);
            fill(level, {10, 10, 10}, {10, 11, 10}, tile::air);
            level.set({10, 9, 10}, tile::rock, Author::Hand);
            const Physics physics =
                seed % 3 < 2 ? physicsPresets()[seed % 3].physics
                             : Physics{.gravity = 0.05, .jumpVelocity = 0.6, .groundFriction = 0.9};
            const Reach reach(level.snapshot(), Cell(10), physics);
            for (int goal = 0; goal < 400; ++goal) {
                const auto route = reach.routeTo(randomCell(level.bounds(), random));
                QVERIFY2(route.empty() || canFollow(route, level, physics),
                         qPrintable(QString::number(seed)));
                jumps += static_cast<int>(std::ranges::count(route, Move::Leap, &Reach::Leg::move));
            }
        }
        QVERIFY(jumps > 100);
    }

    void badPlacesAreNamed()
    {
        QVERIFY(errorOf([] { checkedPlace(course(""), {32, 0, 0}); }) == ErrorCode::PlaceOutside);
        QVERIFY(errorOf([] { checkedPlace(course(""), {2, 10, 2}); }) == ErrorCode::PlaceInBlock);
        QVERIFY(errorOf([] { checkedPlace(course(""), {2, 9, 2}); }) == ErrorCode::PlaceInBlock);
    }
};

QTEST_GUILESS_MAIN(ReachTest)
#include "reach_test.moc"
