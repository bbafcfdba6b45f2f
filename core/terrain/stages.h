#pragma once

#include "core/base/image.h"
#include "core/terrain/recipe.h"

/// The stages that Loam adds to the game's terrain. Their arithmetic is + - * / and square roots, which
/// IEEE 754 rounds alike on every machine.
namespace loam {

bool shapesHeights(const Recipe& recipe);
/// Ridges, canyons, island, terraces, then erosion, on the level's rows from `firstRow`.
/// Erosion spoils one row at each cut end for each of its rounds.
void shapeHeights(Raster<float>& heights, int firstRow, const Recipe& recipe);

/// These change only the cells of `band`, in a whole level's `blocks`.
void carveCaves(std::span<std::uint8_t> blocks, const CellBox& band, const Recipe& recipe);
void plantBushes(std::span<std::uint8_t> blocks, const CellBox& band, const Strata& strata,
                 const Recipe& recipe);

} // namespace loam
