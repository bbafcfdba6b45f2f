#include "core/edit/regenerate.h"

#include "core/edit/carry.h"
#include "core/edit/ground.h"
#include "core/edit/paint.h"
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
                      chunk.handWork = old.handWork & level.grid().bitsOf(index, level.bounds());
                      chunk.copy(old, chunk.handWork);
                  }};
    std::erase_if(spare.chunks, [&](ChunkIndex index) { return !edited.handWork(oldChunkOf(index)); });
    level.rewrite(spare, Author::Hand);
}

/// From near 0 at the edge of `area` to 1 deep inside it. The level's own edges need no blending.
float newShare(Cell column, const CellBox& area, Size levelSize, int blend)
{
    int inset = blend;
    for (const int axis : {0, 2}) {
        inset = std::min({inset, area.min[axis] > 0 ? column[axis] - area.min[axis] : blend,
                          area.max[axis] < levelSize[axis] ? area.max[axis] - 1 - column[axis] : blend});
    }
    return glm::smoothstep(0.0f, static_cast<float>(blend + 1), static_cast<float>(inset + 1));
}

/// How far each column of `area` must be raised for the new ground to meet the old at the edges.
Raster<int> blendingLifts(const Level& fresh, const Snapshot& old, const CellBox& area, const Ground& ground,
                          int blend)
{
    Raster<int> lifts(area.size().x, area.size().z);
    SnapshotReader oldBlocks(old);
    CellBox{area.min, {area.max.x, 1, area.max.z}}.forEachCell([&](Cell column) {
        if (const float share = newShare(column, area, fresh.size(), blend); share < 1) {
            Cell top(column.x, area.max.y - 1, column.z);
            while (top.y >= 0 &&
                   (oldBlocks.at(top) == tile::air || !ground.natural.contains(oldBlocks.at(top)))) {
                --top.y;
            }
            lifts.at(column.x - area.min.x, column.z - area.min.z) = static_cast<int>(
                std::lround(static_cast<float>(top.y - fresh.lightDepth(column.x, column.z)) * (1 - share)));
        }
    });
    return lifts;
}

void keepOldAround(Level& fresh, const Snapshot& old, const CellBox& selected, const Ground& ground,
                   int blend, const Progress& progress)
{
    const CellBox area =
        CellBox{{selected.min.x, 0, selected.min.z}, {selected.max.x, maxSide, selected.max.z}}.clipped(
            fresh.bounds());
    const Raster<int> lifts = area.empty() ? Raster<int>() : blendingLifts(fresh, old, area, ground, blend);
    const Snapshot generated = fresh.snapshot();
    const ChunkGrid& grid = fresh.grid();
    fresh.rewrite({grid.chunksIn(grid.cells()),
                   [&](ChunkIndex index, Chunk& chunk) {
                       SnapshotReader source(generated);
                       grid.cellsOf(index).clipped(area).forEachCell([&](Cell cell) {
                           if (const int lift = lifts.at(cell.x - area.min.x, cell.z - area.min.z);
                               lift != 0) {
                               chunk.set(cell, source.at({cell.x, std::max(cell.y - lift, 0), cell.z}));
                           }
                       });
                       Chunk before;
                       old.read(index, before);
                       const ChunkBits outside = ~grid.bitsOf(index, area);
                       chunk.copy(before, outside);
                       chunk.handWork = before.handWork & outside;
                   }},
                  Author::Tick, progress);
}

void standOnGround(std::vector<Zombie>& zombies, const Level& level, const std::optional<CellBox>& area)
{
    for (Zombie& zombie : zombies) {
        const Cell column = glm::clamp(cellAt(zombie.body.feet()), Cell(0), level.size() - 1);
        if (!area || area->contains({column.x, area->min.y, column.z})) {
            zombie.body = Body::standingAt(topOfColumn(level, column.x, column.z));
        }
    }
}

/// What lay outside is dropped, and an ocean or clouds at their usual height keep to it.
void fitToNewSize(Scene& scene, const Snapshot& old)
{
    scene.state.selection = {};
    // Attaching would take the new blocks for their supports.
    scene.state.attachments =
        withoutOrphans(scene.state.attachments, scene.level, scene.state.blockProperties);
    fitAttachments(scene, old.grid().cells(), Cell(0));
    Environment& environment = scene.state.environment;
    if (environment.waterLevel == Environment::usualWaterLevel(old.size().y)) {
        environment.waterLevel = Environment::usualWaterLevel(scene.level.size().y);
    }
    if (environment.cloudHeight == Environment::usualCloudHeight(old.size().y)) {
        environment.cloudHeight = Environment::usualCloudHeight(scene.level.size().y);
    }
}

} // namespace

Scene withNewTerrain(Level fresh, const std::optional<Recipe>& recipe, const Snapshot& old, SceneState state,
                     const Regeneration& how, const Progress& progress)
{
    const bool isPartial = how.insideSelection && !state.selection.empty() && fresh.size() == old.size();
    if (isPartial) {
        keepOldAround(fresh, old, state.selection.box(), Ground(state, old.tiles()), how.blend, progress);
    } else {
        state.recipe = recipe;
    }
    if (how.sparesHandWork) {
        spareHandWork(fresh, old);
    }
    if (state.spawn) {
        const Cell feet = cellAt(state.spawn->feetIn(fresh));
        if (topOfColumn(fresh, feet.x, feet.z).y == 0) {
            state.spawn.reset(); // A player would fall from it for ever.
        }
    }
    standOnGround(state.simulation.zombies.edit(), fresh,
                  isPartial ? std::optional(state.selection.box()) : std::nullopt);
    Scene scene{std::move(fresh), std::move(state)};
    if (scene.level.size() != old.size()) {
        fitToNewSize(scene, old);
    }
    return scene;
}

Scene regenerate(Recipe recipe, const Snapshot& old, SceneState state, const Regeneration& how,
                 const Progress& progress)
{
    if (how.insideSelection && !state.selection.empty()) {
        recipe.size = old.size();
    }
    return withNewTerrain(generate(recipe, stage(progress, 0, 0.7), old.tileTable()), recipe, old,
                          std::move(state), how, stage(progress, 0.7, 1));
}

std::int64_t countReplaced(const Snapshot& old, const Snapshot& fresh)
{
    const CellSet changed = differences(old, fresh);
    return changed.count() - Selection(changed).countTiles(old)[tile::air];
}

} // namespace loam
