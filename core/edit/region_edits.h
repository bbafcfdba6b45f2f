#pragma once

#include "core/edit/document.h"

/// What can be done with the selection, besides painting it.
namespace loam {

/// Clears the solid cells of the selection that have solid, selected cells on all sides, leaving a shell.
Rewrite hollow(const Snapshot& before, const Selection& selection);

/// Leaves air behind. The selection goes along.
void moveSelection(Edit& edit, Cell offset, const Progress& progress = {});
/// Repeats the selection `count` times, side by side.
void stackSelection(Edit& edit, Face direction, int count, const Progress& progress = {});

/// Makes the level cover `box`, which may reach past it. New cells are air. The spawn, the zombies, the
/// selection and the marks of hand work move with their blocks; zombies that were cropped away are removed.
void resizeLevel(Edit& edit, const CellBox& box, const Progress& progress = {});

} // namespace loam
