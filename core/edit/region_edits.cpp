#include "core/edit/region_edits.h"

#include "core/edit/carry.h"
#include "core/edit/paint.h"
#include "core/edit/portals.h"
#include "core/world/padded_chunk.h"

namespace loam {
namespace {

/// `barred`, and behind each block that so stays the cell that it goes on holding, which nothing may land in.
CellSet withJams(CellSet barred, const CellSet& landed, Cell offset, const Snapshot& before)
{
    for (CellSet front = barred; !front.chunks().empty(); barred.add(front)) {
        const CellSet held =
            cellsTaken(before, front.moved(-offset, before.grid()), Cell(0), ~TileSet{tile::air});
        front = held.without(held.without(landed));
    }
    return barred;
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
                chunk.fill(inner, tile::air);
            }};
}

void deleteSelection(Edit& edit, const Mask& mask, Zones zones, const Progress& progress)
{
    SceneState& state = edit.state();
    const CellSet cells =
        allowedCells(state.selection.cells(edit.level().grid()), mask, edit.before(), state.selection);
    edit.level().rewrite(paint(cells, tile::air), Author::Hand, progress);
    state.attachments = filtered(state.attachments, [&](const Attachment& each) {
        return each.kind == Attachment::Kind::Arrival ||
               (each.kind == Attachment::Kind::Zone && zones == Zones::Stay) || !each.belongsTo(cells);
    });
}

std::int64_t moveSelection(Edit& edit, Cell offset, const Mask& mask, const Progress& progress)
{
    const ChunkGrid grid = edit.level().grid();
    Selection& selection = edit.state().selection;
    CellSet lifted = allowedCells(selection.cells(grid), mask, edit.before(), selection);
    CellSet landed = lifted.moved(offset, grid);
    std::int64_t stayed = 0;
    if (mask != Mask()) {
        const CellSet barred = withJams(landed.without(allowedCells(landed, mask, edit.before(), selection)),
                                        landed, offset, edit.before());
        const CellSet staying = barred.moved(-offset, grid);
        landed = landed.without(barred);
        lifted = lifted.without(staying);
        stayed = staying.count() - Selection(staying).countTiles(edit.before())[tile::air];
    }
    edit.level().rewrite(paint(lifted, tile::air), Author::Hand, stage(progress, 0, 0.5));
    edit.level().rewrite(transfer(edit.before(), landed, offset), Author::Hand, stage(progress, 0.5, 1));
    carryWithMove(edit.scene(), lifted, landed, offset);
    selection = selection.moved(offset, grid);
    return stayed;
}

void stackSelection(Edit& edit, Face direction, int count, const Mask& mask, const Progress& progress)
{
    const ChunkGrid grid = edit.level().grid();
    const Selection& selection = edit.state().selection;
    Attachments& attachments = edit.state().attachments;
    const CellBox box = selection.box().clipped(grid.cells());
    const CellSet cells = selection.cells(grid);
    const Attachments selected =
        filtered(withExitsMarked(attachments), [&](const Attachment& each) { return each.belongsTo(cells); });
    const Cell stride = normalOf(direction) * box.size();
    for (int copy = 1; copy <= count && !box.moved(stride * copy).clipped(grid.cells()).empty(); ++copy) {
        const Cell offset = stride * copy;
        const CellSet targets = allowedCells(cells.moved(offset, grid), mask, edit.before(), selection);
        edit.level().rewrite(transfer(edit.before(), targets, offset), Author::Hand,
                             stage(progress, (copy - 1.0) / count, static_cast<double>(copy) / count));
        clearAttachments(attachments, targets);
        if (!selected->empty()) {
            const auto comes = [sources = targets.moved(-offset, grid)](const Attachment& each) {
                return each.belongsTo(sources);
            };
            attach(attachments, edit.level(),
                   withoutArrivals(withExitsLinked(filtered(selected, comes), offset)), offset);
        }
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
    carryWithResize(scene, old.grid().cells(), -box.min);
    state.selection = state.selection.moved(-box.min, grid);
    if (state.recipe) {
        state.recipe->size = box.size();
    }
    edit.replaceScene(std::move(scene));
}

} // namespace loam
