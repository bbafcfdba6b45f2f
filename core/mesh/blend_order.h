#pragma once

#include "core/mesh/mesher.h"

namespace loam {

/// Translucent faces must be drawn from far to near. By layer, then row, then column, that order is exact.

/// The quads in pieces that each lie in one such layer, row or column. None if all look alike, since then
/// their order hardly shows.
std::vector<Quad> cutForSorting(std::span<const Quad> quads);

/// `eye` is a cell, from the quads' chunk.
void sortFarToNear(std::span<Quad> quads, Cell eye);

} // namespace loam
