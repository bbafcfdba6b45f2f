#include "core/edit/playtest.h"
#include "core/edit/regenerate.h"
#include "core/edit/stroke.h"
#include "tests/support/fixtures.h"

using namespace loam;
using namespace loam::test;

namespace {

Scene meadow()
{
    return generateScene({.size = {40, 12, 40}, .flat = 1}); // Its grass is at y = 8.
}

void fillStep(Document& document, Cell from, Cell to, TileId tile)
{
    Edit edit(document, Message("fill"));
    fill(edit.level(), from, to, tile);
    edit.commit();
}

void run(Document& document, int ticks)
{
    for (int tick = 0; tick < ticks; ++tick) {
        document.timeline().tick();
    }
    document.endRun();
}

} // namespace

class DocumentTest : public QObject {
    Q_OBJECT

private slots:
    void anUncommittedEditIsRolledBack()
    {
        Document document(meadow());
        {
            Edit edit(document, Message("test"));
            fill(edit.level(), Cell(0), Cell(35), tile::wood);
            edit.replaceScene(generateScene({.size = Size(5)}));
        }
        QCOMPARE(hashOf(document.level()), hashOf(meadow().level));
        QVERIFY(document.state() == meadow().state);
        QVERIFY(lightIsRight(document.level()) && !document.level().snapshot().hasHandWork());
        QVERIFY(!document.canUndo() && !document.isModified());
    }

    void theDefaultSpawnIsNeverOverAHole()
    {
        Scene scene = generateScene({.size = {64, 30, 64}, .flat = 1});
        QCOMPARE(cellText(scene.spawn().cell), "32,22,32");
        fill(scene.level, {20, 0, 20}, {44, 29, 44}, tile::air);
        QCOMPARE(scene.level.at(scene.spawn().cell - Cell(0, 2, 0)), tile::grass);
    }

    void anEditThatChangesNothingKeepsRedo()
    {
        Document document(meadow());
        fillStep(document, Cell(9), Cell(10), tile::wood);
        document.undo();
        fillStep(document, Cell(9), Cell(10), tile::air);
        QVERIFY(document.canRedo());
    }

    void modifiedFollowsThePlaceInHistory()
    {
        Document document(meadow());
        fillStep(document, Cell(9), Cell(10), tile::wood);
        document.markSaved(document.version());
        document.undo();
        QVERIFY(document.isModified());
        document.redo();
        QVERIFY(!document.isModified());
        document.undo();
        fillStep(document, Cell(9), Cell(10), tile::dirt);
        QVERIFY(document.isModified());
    }

    void replacingTheLevelIsOneStep()
    {
        Document document(meadow());
        fillStep(document, Cell(9), Cell(10), tile::wood);
        const QString before = hashOf(document.level());
        Edit edit(document, Message("generate"));
        edit.replaceScene(regenerate({.seed = 4, .size = {70, 50, 33}}, edit.before(), edit.state()));
        edit.commit();
        const QString after = hashOf(document.level());
        document.undo();
        QCOMPARE(hashOf(document.level()), before);
        QVERIFY(document.level().snapshot().hasHandWork());
        document.redo();
        QCOMPARE(hashOf(document.level()), after);
        QCOMPARE(document.state().recipe.value().seed, 4);
    }

    void anUndoneRunHasTheSameFuture()
    {
        Scene scene = meadow();
        scene.state.simulation.scatterZombies(scene.level, 5, 1);
        Document document(std::move(scene));
        fillStep(document, {5, 11, 5}, {30, 11, 30}, tile::wood);
        const QString roofed = hashOf(document.level());
        run(document, 150);
        run(document, 150);
        const QString withered = hashOf(document.level());
        const SceneState state = document.state();
        QVERIFY(countOf(document.level(), tile::dirt) > 100);
        QCOMPARE(document.history().position(), 3);

        document.undoRuns();
        QCOMPARE(hashOf(document.level()), roofed);
        run(document, 300);
        QCOMPARE(hashOf(document.level()), withered);
        QVERIFY(document.state() == state);
    }

    void theOldestStepsGoWhenTheBudgetIsSpent()
    {
        Document document(meadow());
        document.setHistoryBudget(20'000);
        for (int step = 0; step < 50; ++step) {
            fillStep(document, Cell(0), Cell(39), static_cast<TileId>(step + 1));
        }
        const History& history = document.history();
        QVERIFY(history.byteCount() <= 20'000 && history.position() > 1);
        QCOMPARE(history.dropped() + history.position(), 50);
        document.goTo(0);
        QCOMPARE(document.level().at(Cell(3)), history.dropped());
    }

    void aCancelledUndoChangesNothing()
    {
        Document document(meadow());
        fillStep(document, Cell(0), Cell(39), tile::wood);
        QVERIFY_THROWS_EXCEPTION(Cancelled, document.undo([](double) { throw Cancelled(); }));
        QCOMPARE(countOf(document.level(), tile::wood), 40 * 12 * 40);
        document.undo();
        QCOMPARE(hashOf(document.level()), hashOf(meadow().level));
    }

    void aStrokeLeavesNoGapsAndIgnoresItsOwnBlocks()
    {
        Level level = meadow().level;
        Stroke stroke(level.snapshot(), level.bounds());
        const glm::vec3 eye(20, 30, 60);
        std::vector<Hit> hits;
        for (const glm::vec3 target :
             {glm::vec3(2.5f, 9, 3.5f), glm::vec3(37.5f, 9, 30.2f), glm::vec3(2.5f, 9, 3.5f)}) {
            for (const Hit& hit : stroke.moveTo({eye, glm::normalize(target - eye)})) {
                level.set(hit.adjacent(), tile::wood, Author::Hand);
                hits.push_back(hit);
            }
        }
        QVERIFY(hits.size() > 100);
        for (std::size_t i = 1; i < hits.size(); ++i) {
            QCOMPARE(hits[i].cell.y, 8);
            QVERIFY(glm::length(glm::vec3(hits[i].cell - hits[i - 1].cell)) < 1.5f);
        }
    }

    void aPlaytestIsRolledBackAndItsBlocksCanBeKept()
    {
        Document document(meadow());
        PlayerChanges changes;
        {
            Playtest playtest(document, Spawn::standingAt({20, 2, 20}));
            QCOMPARE(playtest.player().body.feet().y, 9.0f);
            QVERIFY(!playtest.aim(1));
            playtest.turn({0, 200});
            playtest.breakTile(playtest.aim(1).value());
            QCOMPARE(playtest.particles().size(), 64);
            playtest.spawnZombie();
            playtest.tick({});
            changes = playtest.changes();
        }
        QCOMPARE(hashOf(document.level()), hashOf(meadow().level));
        QVERIFY(document.state() == meadow().state && !document.canUndo());
        EditContext context;
        Operation(op::KeepPlayed{changes}).perform(document, context);
        QCOMPARE(document.level().at({20, 8, 20}), tile::air);
        QCOMPARE(document.history().position(), 1);
    }
};

QTEST_GUILESS_MAIN(DocumentTest)
#include "document_test.moc"
