#include "core/edit/comparison.h"
#include "core/edit/restore.h"
#include "tests/support/fixtures.h"

using namespace loam;
using namespace loam::test;

namespace {

void restoreSelection(Document& document, const Clip& earlier, const Scope& scope = {})
{
    EditContext context{scope};
    Operation(op::Restore{std::make_shared<const Baseline>(earlier, Cell(0))}).perform(document, context);
}

/// Its tiles get their rows in the order of `words`.
Level randomBlocks(Random& random, const std::vector<const char*>& words)
{
    Level level(randomCell({Cell(1), {70, 40, 40}}, random));
    for (const char* word : words) {
        const TileId row = level.addTile(parseTileKey(word));
        for (int box = 0; box < 3; ++box) {
            fill(level, randomCell(level.bounds(), random), randomCell(level.bounds(), random), row);
        }
    }
    return level;
}

} // namespace

class ComparisonTest : public QObject {
    Q_OBJECT

private slots:
    void countsAgreeWithAWalkOverEveryCell()
    {
        Random random(1);
        for (int round = 0; round < 12; ++round) {
            const Level earlier =
                randomBlocks(random, {"op_air", "rock", "53:1", "300", "rgb:102030", "air"});
            const Level later =
                randomBlocks(random, {"53:1", "rock", "minecraft:barrier", "op_air", "300", "air"});
            const Cell corner = randomCell({Cell(-5), Cell(5)}, random);
            std::array<std::int64_t, 3> counts{};
            later.bounds().united(earlier.bounds().moved(corner)).forEachCell([&](Cell cell) {
                if (later.tileAt(cell).key != earlier.tileAt(cell - corner).key) {
                    const int kind = later.at(cell) == tile::air ? 1 : 2;
                    ++counts.at(earlier.at(cell - corner) == tile::air ? 0 : kind);
                }
            });
            const Difference found = compare(later.snapshot(), earlier.snapshot(), corner);
            QCOMPARE((std::array{found.added.count(), found.removedCount(), found.replaced.count()}), counts);
            std::int64_t inPlaces = 0;
            for (const Difference::Place& place : found.places) {
                inPlaces += place.blocks;
            }
            QCOMPARE(inPlaces, found.count() - found.removedOutside);
        }
    }

    void nearChangesAreOnePlaceAndTheLargestComesFirst()
    {
        const Level earlier(Size(80));
        Level later(Size(80));
        fill(later, {1, 1, 1}, {1, 1, 1}, tile::wood);
        fill(later, {28, 30, 30}, {30, 33, 33}, tile::wood);
        fill(later, {34, 30, 30}, {70, 30, 30}, tile::wood);
        const std::vector<Difference::Place> places = compare(later.snapshot(), earlier.snapshot()).places;
        QCOMPARE(places.size(), 2);
        QVERIFY(places[0].box == CellBox::between({28, 30, 30}, {70, 33, 33}) && places[0].blocks == 48 + 37);
    }

    void restoringBringsBackBlocksAndWhatTheyHeldAfterAResize()
    {
        const Clip earlier = Clip::of(loadLevel("tests/stored/version2.cw").scene);
        Document document({Level(earlier.size()), {}});
        runSteps(document, "box 0,0,0 1,3,1 brick\nextend -x 5\nselect all");
        restoreSelection(document, earlier, {.mask = {.ceiling = 1}});
        QVERIFY(countOf(document.level(), 45) == 12 && document.state().attachments->empty());
        for (int time = 0; time < 2; ++time) {
            restoreSelection(document, earlier);
            QCOMPARE(compare(document.level().snapshot(), earlier.blocks, {5, 0, 0}).count(), 0);
            QVERIFY(document.state().attachments ==
                    attachedTo(document.level(), {signAt({8, 1, 1}, "Hello", 2586)}));
        }
        document.undo();
        QCOMPARE(countOf(document.level(), 45), 12);
    }
};

QTEST_GUILESS_MAIN(ComparisonTest)
#include "comparison_test.moc"
