#include "core/edit/document.h"
#include "core/edit/paint.h"
#include "core/edit/steps.h"
#include "core/mesh/rebuild.h"
#include "core/sim/tile_ticks.h"
#include "core/terrain/generator.h"
#include "tests/bench/bench.h"

namespace loam::bench {
namespace {

double timeGenerate(Size size)
{
    Recipe recipe = standardRecipe();
    recipe.size = size;
    std::optional<Level> level;
    const double time = median([&] { level = generate(recipe); }, [&] { level.reset(); });
    constexpr std::uint32_t gamesSeedOne = 0xB689C59B;
    require(recipe != Recipe{.seed = 1} || checksumOf(level.value()) == gamesSeedOne,
            "the blocks differ from the game's");
    return time;
}

double timeTick()
{
    constexpr int ticks = 1000;
    std::optional<Document> document;
    const double time = median(
        [&] {
            for (int tick = 0; tick < ticks; ++tick) {
                document->timeline().tick();
            }
        },
        [&] { document.emplace(standardScene()); });

    Scene plain = standardScene();
    Random& random = plain.state.simulation.random;
    for (std::int64_t pick = 0; pick < plain.level.bounds().volume() * ticks / 400; ++pick) {
        pickOne(plain.level, random);
    }
    require(document->state().simulation.random == random &&
                checksumOf(document->level()) == checksumOf(plain.level),
            "the ticks differ from single picks");
    return time / ticks;
}

double timeZombies()
{
    constexpr int count = 10'000;
    Scene scene = standardScene();
    scene.state.simulation.scatterZombies(scene.level, count, 1);
    std::vector<Zombie> start = *scene.state.simulation.zombies;
    for (int tick = 0; tick < 20; ++tick) {
        tickZombies(start, {}, scene.level);
    }
    std::vector<Zombie> zombies;
    const double time = median([&] { tickZombies(zombies, {}, scene.level); }, [&] { zombies = start; });
    start.back().tick({}, scene.level);
    require(zombies.size() == count && zombies.back() == start.back(),
            "a zombie moved differently on its own");
    return time;
}

double timeSave()
{
    const Scene scene = standardScene();
    Buffer file(0);
    const double time = median([&] { file = encode(scene, rawFormat); });
    require(scene.state.recipe != Recipe{.seed = 1} || file.bytes().size() <= 48'723,
            "the file is larger than the game's");
    return time;
}

double timeLoad()
{
    const Scene scene = standardScene();
    const Buffer file = encode(scene, rawFormat);
    std::optional<LevelFile> loaded;
    const double time =
        median([&] { loaded = decodeLevel(Buffer(Bytes(file.bytes()))); }, [&] { loaded.reset(); });
    require(checksumOf(loaded->scene.level) == checksumOf(scene.level), "the blocks changed");
    return time;
}

void fill(Document& document, const CellBox& box)
{
    Edit edit(document, Message("fill"));
    edit.level().rewrite(paint(CellSet(edit.level().grid(), box), tile::wood), Author::Hand);
    edit.commit();
}

double timeFill()
{
    Document document(standardScene());
    const CellBox box{{64, 24, 64}, {192, 56, 192}};
    const double time = median([&] { fill(document, box); }, [&] { document.undo(); });
    require(document.level().snapshot().countTiles()[tile::wood] >=
                box.clipped(document.level().bounds()).volume(),
            "cells were missed");
    return time;
}

double timePatternFill()
{
    Document document(standardScene());
    Workspace workspace;
    StepContext context{document, workspace, {}};
    const Script prepare = parseScript("select 64,24,64 191,55,191\nmask slope 20 90");
    const Script step = parseStep("fill noise(wood,brick)");
    const double time = median([&] { step(context); },
                               [&] {
                                   document.goTo(0);
                                   prepare(context);
                               });
    const TileCounts counts = document.level().snapshot().countTiles();
    require(counts[tile::wood] > 100 && counts[tile::wood] < counts[tile::grass], "the mask was not obeyed");
    return time;
}

double timeLargeUndo()
{
    Document document(largeScene());
    const std::uint32_t before = checksumOf(document.level());
    fill(document, document.level().bounds());
    const double time = median([&] { document.undo(); }, [&] { document.redo(); });
    require(checksumOf(document.level()) == before, "undo changed the blocks");
    return time;
}

/// Every tenth block of the surface is one of 400 ids above 255.
Level wideLevel()
{
    Level level = standardScene().level;
    for (int column = 0; column < level.size().x * level.size().z; column += 10) {
        const int x = column % level.size().x;
        const int z = column / level.size().x;
        level.set({x, level.lightDepth(x, z), z}, static_cast<TileId>(narrowTiles + column / 10 % 400),
                  Author::Hand);
    }
    return level;
}

double timeMesh(const Level& level)
{
    std::size_t quads = 0;
    const double time = median([&] {
        quads = 0;
        const MeshView view{Camera::looking({128, 110, 330}, {128, 30, 128}), 768};
        const MeshBatch batch = RebuildQueue().next(level, view, level.grid().count()).value().run();
        for (const auto& [chunk, mesh] : batch.meshes) {
            quads += mesh.quadCount();
        }
    });
    require(quads > 0, "there are no quads");
    return time;
}

} // namespace

void addCoreRows(Rows& rows)
{
    rows.insert(rows.end(), {
                                {"generate", [] { return timeGenerate(standardRecipe().size); }, 0.97, 19.4},
                                {"tick", timeTick, 0.021, 0.208},
                                {"zombies", timeZombies, 0.65, 2.6},
                                {"save", timeSave, 5.2, 14.7},
                                {"load", timeLoad, 1.0, 8.0},
                                {"fill", timeFill, 0.52, 5.2},
                                {"pattern_fill", timePatternFill, 3},
                                {"mesh", [] { return timeMesh(standardScene().level); }, 1.5, 194},
                                {"wide_mesh", [] { return timeMesh(wideLevel()); }, 4, 44},
                                {"large_generate", [] { return timeGenerate(largeSize); }, 200},
                                {"large_undo", timeLargeUndo, 300},
                            });
}

} // namespace loam::bench
