#pragma once

#include "core/edit/selection.h"
#include "core/world/level.h"

namespace loam {

/// Copied blocks are a small level of their own, which any thread may read.
using Clip = Snapshot;

/// The part of the selection inside the level, which must not be empty. Cells of its box that are not
/// selected become air.
Clip copyOf(const Snapshot& blocks, const Selection& selection, const Progress& progress = {});
/// Clockwise from above: one quarter takes +x to +z.
Clip rotated(const Clip& clip, int quarterTurns, const Progress& progress = {});
Clip flipped(const Clip& clip, int axis, const Progress& progress = {});

/// Sets each of `cells` to the tile that `source` has `offset` before it, if that tile is one of `taken`.
Rewrite transfer(const Snapshot& source, CellSet cells, Cell offset, const TileSet& taken = TileSet::all());
Rewrite paste(const Clip& clip, const ChunkGrid& grid, Cell lowestCorner, bool withAir);

} // namespace loam
