#include "core/edit/regenerate.h"

#include "core/terrain/generator.h"

namespace loam {
namespace {

void spareHandWork(Level& level, const Snapshot& edited)
{
    const auto oldChunkOf = [&](ChunkIndex index) {
        return edited.grid().chunkAt(level.grid().cellsOf(index).min);
    };
    Rewrite spare{level.grid().chunksIn(edited.grid().cells()), [&](ChunkIndex index, Chunk& chunk) {
                      Chunk old;
                      edited.read(oldChunkOf(index), old);
                      const CellBox cells = level.grid().cellsOf(index);
                      cells.forEachRow([&](Cell first) {
                          const int row = chunkRowOf(first);
                          chunk.handWork[row] = old.handWork[row] & bitRange(0, cells.size().x);
                          forEachBit(chunk.handWork[row],
                                     [&](int x) { chunk.row(row)[x] = old.row(row)[x]; });
                      });
                  }};
    std::erase_if(spare.chunks, [&](ChunkIndex index) { return !edited.handWork(oldChunkOf(index)); });
    level.rewrite(spare, Author::Hand);
}

void standOnGround(std::vector<Zombie>& zombies, const Level& level)
{
    for (Zombie& zombie : zombies) {
        const Cell column = glm::clamp(cellAt(zombie.body.feet()), Cell(0), level.size() - 1);
        zombie.body = Body::standingAt(topOfColumn(level, column.x, column.z));
    }
}

} // namespace

Scene regenerate(const Recipe& recipe, const Snapshot& old, SceneState state, const Progress& progress)
{
    Scene scene{generate(recipe, progress, old.tileTable()), std::move(state)};
    scene.state.recipe = recipe;
    spareHandWork(scene.level, old);
    standOnGround(scene.state.simulation.zombies.edit(), scene.level);
    return scene;
}

} // namespace loam
