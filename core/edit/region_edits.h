#pragma once

#include "core/edit/document.h"
#include "core/edit/mask.h"

/// What can be done with the selection, besides painting it. What has a place goes with its blocks.
namespace loam {

/// Clears the solid cells of the selection that have solid, selected cells on all sides, leaving a shell.
Rewrite hollow(const Snapshot& before, const Selection& selection);

/// Whether the zones inside a selection are deleted with it, as when they have gone to the clipboard.
enum class Zones : std::uint8_t { Stay, Go };
void deleteSelection(Edit& edit, const Mask& mask, Zones zones, const Progress& progress = {});

/// Leaves air behind, and takes the selection along. A block moves only if the mask allows both its cell and
/// the one that it would go to, and no block stays in that. Returns how many that are not air stayed because
/// of their destination.
std::int64_t moveSelection(Edit& edit, Cell offset, const Mask& mask, const Progress& progress = {});
/// Repeats the selection `count` times, side by side.
void stackSelection(Edit& edit, Face direction, int count, const Mask& mask, const Progress& progress = {});

/// Makes the level cover `box`, which may reach past it. New cells are air. The selection and the marks of
/// hand work move with their blocks.
void resizeLevel(Edit& edit, const CellBox& box, const Progress& progress = {});

} // namespace loam
