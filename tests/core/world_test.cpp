#include "core/edit/paint.h"
#include "core/world/ray_cast.h"
#include "core/world/storage.h"
#include "tests/support/fixtures.h"

#include <future>
#include <thread>

using namespace loam;
using namespace loam::test;

namespace {

const std::vector<TileId> mixedTiles{0, 0, 0, 0, 512, 1, 2, 6, 200};

void scribble(Level& level, Random& random)
{
    const CellBox around = level.bounds().grown(3);
    const Cell corner = randomCell(around, random);
    const TileId id = mixedTiles[random.nextInt(9)];
    if (random.nextInt(2) == 0) {
        level.set(corner, id, Author::Hand);
    } else {
        fill(level, corner, randomCell(around, random), id);
    }
}

} // namespace

class WorldTest : public QObject {
    Q_OBJECT

private slots:
    void outsideIsAirAndLitAndIgnoresWrites()
    {
        Level level({2, 3, 4});
        QVERIFY(!level.set({2, 0, 0}, tile::rock, Author::Hand));
        QVERIFY(level.set({1, 2, 3}, tile::rock, Author::Hand));
        QVERIFY(!level.set({1, 2, 3}, tile::rock, Author::Hand));
        QCOMPARE(level.blocks()[(2 * 4 + 3) * 2 + 1], tile::rock);
        QCOMPARE(level.at({1, 3, 3}), tile::air);
        QVERIFY(level.isLit({1, -1, 3}) && level.isLit({1, 2, 3}) && !level.isLit({1, 1, 3}));
    }

    void rowsMatchEveryId()
    {
        TileVector ids{std::vector<std::uint8_t>(idCount)};
        for (TileId id = 0; id < idCount; ++id) {
            ids.set(id, id);
        }
        forEachVectorPath([&] {
            for (TileId id = 0; id < idCount; ++id) {
                std::array<RowBits, idCount / rowLength> bits{};
                matchRows(ids.span(), rowLength, TileSet{id}, bits);
                QCOMPARE(countBits(bits), 1);
                QVERIFY(hasBit(bits.at(id / rowLength), id % rowLength));
            }
        });
    }

    void lightFollowsEveryEdit()
    {
        Random random(1);
        for (const Size size : {Size(1, 1, 1), Size(33, 70, 31), Size(67, 9, 65)}) {
            Level level = randomLevel(size, random, mixedTiles);
            for (int round = 0; round < 60; ++round) {
                scribble(level, random);
                QVERIFY(lightIsRight(level));
            }
        }
    }

    void snapshotsKeepTheirMomentAndCostOnlyWhatChanged()
    {
        Random random(2);
        Level level = randomLevel({70, 40, 45}, random, mixedTiles);
        const Snapshot first = level.snapshot();
        level.set({0, 0, 0}, tile::wood, Author::Hand);
        QCOMPARE(first.overwritten().size(), 1);

        std::vector<std::pair<Snapshot, QString>> moments;
        for (int round = 0; round < 20; ++round) {
            moments.emplace_back(level.snapshot(), hashOf(level));
            scribble(level, random);
        }
        QCOMPARE(level.snapshot().countTiles()[200], countOf(level, 200));
        QCOMPARE(level.snapshot().countTiles()[tile::air], countOf(level, tile::air));
        level = Level(Size(1));
        for (const auto& [snapshot, hash] : moments) {
            QCOMPARE(hashOf(Level(snapshot)), hash);
        }
    }

    void aWorkerReadsASnapshotWhileTheLevelChanges()
    {
        Random random(3);
        Level level = randomLevel({96, 64, 96}, random, mixedTiles);
        for (int round = 0; round < 20; ++round) {
            const QString expected = hashOf(level);
            QString seen;
            std::thread reader([&seen, snapshot = level.snapshot()] { seen = hashOf(Level(snapshot)); });
            for (int edit = 0; edit < 5; ++edit) {
                scribble(level, random);
            }
            reader.join();
            QCOMPARE(seen, expected);
        }
    }

    void aWriterWaitsOnlyForThoseWhoReadItsChunk()
    {
        const Size size(2 * chunkSide, 1, 1);
        Storage storage(size, Buffer(Bytes(), volumeOf(size)));
        PackedChunks kept;
        storage.snapshots.push_back(&kept);
        ++storage.snapshotsTaken;

        std::future<void> writer;
        bool waited = false;
        QVERIFY(storage.readLive(storage.grid.cellsOf(0), kept, [&] {
            storage.setAside(1, nullptr);
            writer = std::async(std::launch::async, [&] { storage.setAside(0, nullptr); });
            waited = writer.wait_for(std::chrono::milliseconds(50)) == std::future_status::timeout;
        }));
        writer.get();
        QVERIFY(waited);
        QVERIFY(!storage.readLive(storage.grid.cellsOf(0), kept, [] {}));
    }

    void aCancelledRewriteLeavesTheLightRight()
    {
        Level level({200, 8, 200});
        const Rewrite roof = paint(CellSet(level.grid(), level.bounds()), tile::rock);
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 level.rewrite(roof, Author::Hand, [](double) { throw Cancelled(); }));
        QVERIFY(countOf(level, tile::rock) > 0 && countOf(level, tile::air) > 0);
        QVERIFY(lightIsRight(level));
    }

    void theAuthorDecidesWhatIsHandWork()
    {
        Level level({4, 4, 4});
        level.set({1, 1, 1}, tile::dirt, Author::Tick);
        QVERIFY(!level.snapshot().hasHandWork());
        level.set({1, 1, 1}, tile::grass, Author::Hand);
        level.set({1, 1, 1}, tile::dirt, Author::Tick);
        QVERIFY(level.snapshot().hasHandWork());
        fill(level, Cell(0), Cell(3), tile::rock, Author::Generator);
        QVERIFY(!level.snapshot().hasHandWork());
    }

    void raysHitTheNearestBox()
    {
        Random random(4);
        std::vector<TileId> sparse(60, tile::air);
        sparse[0] = tile::rock;
        const Level level = randomLevel({19, 13, 17}, random, sparse);
        int hits = 0;
        for (int round = 0; round < 500; ++round) {
            const auto point = [&](int margin) {
                return centreOf(randomCell(level.bounds().grown(margin), random)) +
                       glm::vec3(0.13f, 0.29f, 0.41f) * static_cast<float>(random.nextDouble());
            };
            const glm::vec3 origin = point(20);
            const Ray ray{origin, glm::normalize(point(0) - origin)};
            std::optional<float> nearest;
            level.bounds().forEachCell([&](Cell cell) {
                const auto through = crossing(ray, CellBox::of(cell).box());
                if (level.at(cell) != tile::air && through && through->enter >= 0) {
                    nearest = std::min(nearest.value_or(through->enter), through->enter);
                }
            });
            const auto hit = castRay(ray, level.bounds(), level);
            QCOMPARE(hit.has_value(), nearest.has_value());
            if (hit) {
                QCOMPARE(hit->distance, *nearest);
                QVERIFY(cellAt(ray.at(hit->distance - 0.0005f)) == hit->adjacent());
                ++hits;
            }
        }
        QVERIFY(hits > 50);
    }

    void argumentsOfMessagesStayText() { QCOMPARE(Message("%2 and %1", "50%2", 7).text(), "7 and 50%2"); }
};

QTEST_GUILESS_MAIN(WorldTest)
#include "world_test.moc"
