#include "core/edit/region_edits.h"

#include "core/edit/clipboard.h"
#include "core/edit/paint.h"
#include "core/world/padded_chunk.h"

namespace loam {
namespace {

void moveZombies(std::vector<Zombie>& zombies, const CellBox& oldLevel, const CellBox& box)
{
    // One that was above or beside the level goes by the nearest cell of it.
    std::erase_if(zombies, [&](const Zombie& zombie) {
        return !box.contains(glm::clamp(cellAt(zombie.body.feet()), oldLevel.min, oldLevel.max - 1)) &&
               !box.contains(
                   glm::clamp(cellAt(zombie.body.feet()) - Cell(0, 1, 0), oldLevel.min, oldLevel.max - 1));
    });
    for (Zombie& zombie : zombies) {
        zombie.body.box = zombie.body.box.moved(-box.min);
        zombie.body.previousFeet = zombie.body.feet();
    }
}

} // namespace

Rewrite hollow(const Snapshot& before, const Selection& selection)
{
    const CellSet cells = selection.cells(before.grid());
    return {cells.chunkIndices(), [=](ChunkIndex index, Chunk& chunk) {
                const TileSet& solids = before.tileTable()->solids();
                ChunkBits inner = cells.bits(index) & chunk.matching(solids) &
                                  PaddedChunk(before, index).enclosedBy(solids);
                for (const Face face : allFaces) {
                    inner = inner & cells.neighbours(index, face);
                }
                chunk.copy(Chunk{}, inner);
            }};
}

void moveSelection(Edit& edit, Cell offset, const Progress& progress)
{
    const ChunkGrid grid = edit.level().grid();
    Selection& selection = edit.state().selection;
    const CellSet cells = selection.cells(grid);
    edit.level().rewrite(paint(cells, tile::air), Author::Hand, stage(progress, 0, 0.5));
    edit.level().rewrite(transfer(edit.before(), cells.moved(offset, grid), offset), Author::Hand,
                         stage(progress, 0.5, 1));
    selection = selection.moved(offset, grid);
}

void stackSelection(Edit& edit, Face direction, int count, const Progress& progress)
{
    const ChunkGrid grid = edit.level().grid();
    const Selection& selection = edit.state().selection;
    const CellBox box = selection.box().clipped(grid.cells());
    const CellSet cells = selection.cells(grid);
    const Cell stride = normalOf(direction) * box.size();
    for (int copy = 1; copy <= count && !box.moved(stride * copy).clipped(grid.cells()).empty(); ++copy) {
        edit.level().rewrite(transfer(edit.before(), cells.moved(stride * copy, grid), stride * copy),
                             Author::Hand,
                             stage(progress, (copy - 1.0) / count, static_cast<double>(copy) / count));
    }
}

void resizeLevel(Edit& edit, const CellBox& box, const Progress& progress)
{
    const Snapshot old = edit.level().snapshot();
    if (box == old.grid().cells()) {
        return;
    }
    Scene scene{Level(box.size(), old.tileTable()), edit.state()};
    const ChunkGrid& grid = scene.level.grid();
    const CellSet marks = CellSet::collect(old.grid(), old.grid().chunksIn(box), [&](ChunkIndex index) {
                              return old.handWork(index).value_or(ChunkBits{});
                          }).moved(-box.min, grid);
    const Rewrite copy = transfer(old, CellSet(grid, old.grid().cells().moved(-box.min)), -box.min);
    scene.level.rewrite({copy.chunks,
                         [&](ChunkIndex index, Chunk& chunk) {
                             copy.edit(index, chunk);
                             chunk.handWork = marks.bits(index);
                         }},
                        Author::Tick, progress);

    SceneState& state = scene.state;
    state.fileOrigin -= box.min;
    state.selection = state.selection.moved(-box.min, grid);
    moveZombies(state.simulation.zombies.edit(), old.grid().cells(), box);
    if (state.spawn) {
        const Cell moved = state.spawn->cell - box.min;
        state.spawn->cell =
            glm::clamp(moved, Cell(0), Cell(box.size().x - 1, std::max(moved.y, 0), box.size().z - 1));
    }
    if (state.recipe) {
        state.recipe->size = box.size();
    }
    edit.replaceScene(std::move(scene));
}

} // namespace loam
