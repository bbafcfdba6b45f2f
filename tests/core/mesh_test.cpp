#include "core/mesh/outline.h"
#include "core/terrain/generator.h"
#include "core/world/ray_cast.h"
#include "tests/support/fixtures.h"

#include <set>

using namespace loam;
using namespace loam::test;

namespace {

/// Cell, face, texture and light.
using FaceList = std::multiset<std::tuple<int, Face, int, bool>>;

FaceList facesByTheRules(const Level& level)
{
    FaceList faces;
    level.bounds().forEachCell([&](Cell cell) {
        const Tile& tile = level.tiles()[level.at(cell)];
        for (const Face face : allFaces) {
            const Cell facing = cell + normalOf(face);
            if (tile.solid && !level.tiles()[level.at(facing)].solid) {
                faces.emplace(level.bounds().indexOf(cell), face, tile.texture(face), level.isLit(facing));
            }
        }
    });
    return faces;
}

bool isBuried(const Level& level, Cell cell)
{
    const auto isOpaque = [&](Cell at) { return level.tiles().occluders().contains(level.at(at)); };
    return isOpaque(cell) &&
           std::ranges::all_of(allFaces, [&](Face face) { return isOpaque(cell + normalOf(face)); });
}

FaceList facesOfTheMeshes(const Level& level, Floors floors)
{
    FaceList faces;
    for (ChunkIndex chunk = 0; chunk < level.grid().count(); ++chunk) {
        const int top = level.size().y;
        const ChunkMesh mesh = meshChunk(level.snapshot(), chunk, ChunkLight(level, chunk, top), top,
                                         Detail::Full, Pockets::Meshed, floors);
        for (const Face face : allFaces) {
            for (const Quad& quad : mesh.groups[indexOf(face)]) {
                const CellBox cells{Cell(quad.min) / quadUnits, Cell(quad.max) / quadUnits};
                cells.moved(level.grid().cellsOf(chunk).min).forEachCell([&](Cell cell) {
                    if (floors == Floors::Exact || !isBuried(level, cell)) {
                        faces.emplace(level.bounds().indexOf(cell), quad.face, quad.texture, quad.lit);
                    }
                });
            }
        }
    }
    return faces;
}

} // namespace

class MeshTest : public QObject {
    Q_OBJECT

private slots:
    void quadsCoverExactlyTheGamesFaces()
    {
        Random random(1);
        const Level noisy = randomLevel({37, 35, 33}, random, {0, 0, 1, 2, 6, 99});
        const Level dense = randomLevel({34, 20, 33}, random, {0, 1, 1, 1, 1, 1, 1, 2});
        const Level hills = generate({.seed = 5, .size = {70, 64, 40}});
        forEachVectorPath([&] {
            for (const Level* level : {&noisy, &dense, &hills}) {
                const FaceList faces = facesByTheRules(*level);
                QVERIFY(facesOfTheMeshes(*level, Floors::Exact) == faces);
                QVERIFY(facesOfTheMeshes(*level, Floors::Tucked) == faces);
            }
        });
    }

    void equalFacesAreMerged()
    {
        Level level({32, 32, 32});
        fill(level, Cell(0), Cell(31), tile::rock);
        QCOMPARE(MeshCache().update(level).at(0).quadCount(), 6);
    }

    void aFloorRunsOnUnderAHill()
    {
        Level level({32, 32, 32});
        fill(level, Cell(0), {31, 3, 31}, tile::rock);
        fill(level, {10, 4, 10}, {20, 8, 20}, tile::rock);
        const auto floorsOf = [&](Floors floors) {
            return meshChunk(level.snapshot(), 0, ChunkLight(level, 0, 32), 32, Detail::Full, Pockets::Meshed,
                             floors)
                .groups[indexOf(Face::Up)]
                .size();
        };
        QCOMPARE(floorsOf(Floors::Exact), 5);
        QCOMPARE(floorsOf(Floors::Tucked), 2);
    }

    void drawClassesAndBoxesAreRespected()
    {
        Level level({8, 8, 8});
        level.define(Definitions(
            {{8, {.transmitsLight = 1, .draw = 3}}, {9, {.height = 8, .corners = {0, 0, 0, 16, 8, 16}}}}));
        fill(level, {0, 0, 0}, {2, 2, 2}, 8);
        level.set({5, 0, 5}, 9, Author::Hand);
        level.set({5, 1, 5}, tile::rock, Author::Hand);
        level.set({7, 7, 7}, tile::bush, Author::Hand);
        const ChunkMesh mesh = MeshCache().update(level).at(0);
        QCOMPARE(mesh.groups[ChunkMesh::translucentGroup].size(), 6);
        QCOMPARE(mesh.groups[ChunkMesh::cutOutGroup].size(), 1);
        QCOMPARE(mesh.groups[indexOf(Face::Up)].size(), 2);
        QCOMPARE(mesh.groups[indexOf(Face::Up)].back().max.y, 8);
        QCOMPARE(mesh.groups[indexOf(Face::Down)].size(), 2);
    }

    void aRoofRebuildsTheChunksInItsShadow()
    {
        Level level = generate({.seed = 1, .size = {64, 160, 64}});
        MeshCache kept;
        kept.update(level);
        level.set({31, 159, 32}, tile::wood, Author::Hand);
        QVERIFY(kept.update(level) == MeshCache().update(level));
    }

    void visibleChunksAreRebuiltFirstThenTheNearest()
    {
        const Level level({160, 32, 32});
        RebuildQueue queue;
        const auto job = queue.next(level, {Camera::looking({70, 16, 16}, {160, 16, 16})}, 5);
        std::vector<ChunkIndex> order;
        for (const MeshJob::Item& item : job.value().items) {
            order.push_back(item.chunk);
        }
        QCOMPARE(order, (std::vector{2, 3, 4, 1, 0}));
        QVERIFY(!queue.next(level, {}, 5));
    }

    void navigationKeepsItsAnchorUnderThePointer()
    {
        for (const std::optional<float> height : {std::optional<float>(), std::optional(80.0f)}) {
            Camera camera{{10, 90, 200}, {20, 30}, 60, 1.5f, height};
            const glm::vec2 place(0.3f, -0.4f);
            const glm::vec3 anchor = camera.rayThrough(place).at(100);
            camera.orbit(anchor, {40, 15});
            camera.zoom(anchor, 2);
            camera.pan(anchor, {0.1f, 0.2f});
            const glm::vec4 clip = camera.viewProjection({{0, 0, 0}, gameSize}) * glm::vec4(anchor, 1);
            QVERIFY(glm::distance(glm::vec2(clip) / clip.w, glm::vec2(0.4f, -0.2f)) < 1e-4f);
        }
    }

    void framingFitsTheBoxSnugly()
    {
        const Box box{{0, 0, 0}, {500, 20, 60}};
        Camera camera{.angles = {-30, 35}, .aspect = 1.2f};
        camera.frame(box);
        float furthest = 0;
        for (int corner = 0; corner < 8; ++corner) {
            const glm::vec2 place = glm::abs(camera.placeOf(cornerOf(box, corner)).value());
            furthest = std::max({furthest, place.x, place.y});
        }
        QVERIFY(furthest > 0.85f && furthest < 1);
    }

    void aSliceShowsItsCutFacesLit()
    {
        const Level level = generate({.size = {32, 32, 32}, .flat = 1});
        const ChunkMesh mesh =
            RebuildQueue().next(level, {.ceiling = 10}, 1).value().run().meshes.at(0).second;
        const Quad top = mesh.groups[indexOf(Face::Up)].at(0);
        QVERIFY(top.max.y == 10 * quadUnits && top.lit && top.texture == 1);
    }

    void creasesRunAlongTheFootOfAWall()
    {
        Level level = generate({.size = {32, 32, 32}, .flat = 1});
        fill(level, {4, 22, 10}, {20, 25, 10}, tile::wood);
        const ChunkMesh mesh = meshChunk(level.snapshot(), 0, ChunkLight(level, 0, 32), 32, Detail::Creased);
        QCOMPARE(mesh.creases.size(), 8);
        QCOMPARE(std::ranges::count(mesh.creases, Crease{CellBox::between({4, 21, 11}, {20, 21, 11}),
                                                         Face::Up, Face::North}),
                 1);
    }

    void noRayFindsACrackBetweenDetails()
    {
        const Level level = generate(parseRecipe("seed=3 size=96x64x96 ridges=30 base=-15 caves=60"));
        Random random(2);
        std::vector<std::pair<Box, Face>> faces;
        for (ChunkIndex chunk = 0; chunk < level.grid().count(); ++chunk) {
            const ChunkMesh mesh = meshChunk(level.snapshot(), chunk, ChunkLight(level, chunk, 64), 64,
                                             static_cast<Detail>(1 + random.nextInt(5)));
            for (const Face face : allFaces) {
                for (const Quad& quad : mesh.groups[indexOf(face)]) {
                    faces.emplace_back(Box{glm::vec3(quad.min) / 16.0f, glm::vec3(quad.max) / 16.0f}.moved(
                                           level.grid().cellsOf(chunk).min),
                                       face);
                }
            }
        }
        for (int round = 0; round < 400; ++round) {
            const glm::vec3 eye = centreOf(randomCell({{-50, 70, -50}, {150, 120, 150}}, random)) +
                                  glm::vec3(0.11f, 0.23f, 0.37f);
            const Ray ray{eye, glm::normalize(centreOf(randomCell(level.bounds(), random)) - eye)};
            const auto hit = castRay(ray, level.bounds(), level);
            QVERIFY(!hit || std::ranges::any_of(faces, [&](const auto& face) {
                const auto through = crossing(ray, face.first);
                return through && through->face == face.second && through->enter <= hit->distance + 0.01f;
            }));
        }
    }

    void whatARayHitsIsNeverCulled()
    {
        Random random(4);
        Level level = generate(parseRecipe("seed=3 size=150x100x130 base=25 caves=40"));
        fill(level, Cell(40), Cell(50), tile::rock);
        fill(level, Cell(42), Cell(48), tile::air);
        std::vector<Passages> passages;
        CellSet pockets(level.grid());
        for (ChunkIndex chunk = 0; chunk < level.grid().count(); ++chunk) {
            const Interior interior =
                interiorOf(PaddedChunk(level.snapshot(), chunk).around(level.tiles().occluders()));
            passages.push_back(interior.passages);
            pockets.add(chunk, interior.pockets);
        }
        QVERIFY(pockets.contains(Cell(45)));

        std::int64_t culled = 0;
        for (int view = 0; view < 300; ++view) {
            Camera camera =
                Camera::looking(centreOf(randomCell(level.bounds().grown(view % 3 * 20), random)) +
                                    glm::vec3(0.11f, 0.23f, 0.37f),
                                Cell(70));
            if (view % 10 == 0) {
                camera.parallelHeight = 1;
                camera.frame(level.bounds().box());
            }
            const std::vector<bool> inSight = chunksInSight(level.grid(), passages, camera);
            culled += std::ranges::count(inSight, false);
            for (int round = 0; round < 300 && level.at(cellAt(camera.position)) == tile::air; ++round) {
                const glm::vec2 place = glm::vec2(random.nextDouble(), random.nextDouble()) * 2.0f - 1.0f;
                if (const auto hit = castRay(camera.rayThrough(place), level.bounds(), level)) {
                    const ChunkIndex chunk = level.grid().chunkAt(hit->cell);
                    QVERIFY(inSight[chunk]);
                    QVERIFY(!pockets.contains(hit->adjacent()) || pockets.contains(cellAt(camera.position)));
                }
            }
        }
        QVERIFY(culled > 300 * 5);
    }

    void aSealedRoomGetsFacesAsTheCameraNears()
    {
        Level level(Size(32));
        fill(level, Cell(10), Cell(20), tile::rock);
        fill(level, Cell(12), Cell(18), tile::air);
        RebuildQueue queue;
        const auto quadsFrom = [&](glm::vec3 eye) {
            return queue.account(queue.next(level, {{.position = eye}, 720}, 1).value().run());
        };
        QCOMPARE(quadsFrom(glm::vec3(100)), 6);
        QCOMPARE(quadsFrom(glm::vec3(15)), 12);
    }

    void meshesOverTheBudgetGiveUpDetail()
    {
        Random random(3);
        const Level level = randomLevel({128, 32, 128}, random, {0, 1});
        RebuildQueue queue;
        queue.setBudget({5'000'000});
        while (const auto job = queue.next(level, {Camera::looking({64, 80, 200}, {64, 0, 64}), 720}, 4)) {
            queue.account(job->run());
        }
        QVERIFY(queue.byteCount() > 0 && queue.byteCount() <= 5'000'000);
    }

    void aSurfaceHasNoFacesBetweenChunks()
    {
        const CellSet cells(ChunkGrid(Size(64)), CellBox::between(Cell(30), Cell(34)));
        std::int64_t area = 0;
        for (const Panel& panel : surfaceOf(cells)) {
            area += panel.cells.volume();
        }
        QCOMPARE(area, 6 * 25);
    }
};

QTEST_GUILESS_MAIN(MeshTest)
#include "mesh_test.moc"
