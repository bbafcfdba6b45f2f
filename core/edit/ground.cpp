#include "core/edit/ground.h"

namespace loam {
namespace {

Layering<TileId> rowsOf(StrataTiles ids, const TileTable& tiles)
{
    return {tiles.rowOfId(ids.top), tiles.rowOfId(ids.soil), tiles.rowOfId(ids.stone)};
}

} // namespace

Ground::Ground(const SceneState& state, const TileTable& tiles)
    : strata(rowsOf(state.recipe.value_or(Recipe()).strata(), tiles)),
      natural{tile::rock, tile::grass, tile::dirt, 12, 13, 14, 15, 16, strata.top, strata.soil, strata.stone}
{
}

Rewrite Ground::restored(const Snapshot& before, CellSet cells) const
{
    constexpr int soilLayers = 3;
    const TileSet layered{tile::rock, tile::grass, tile::dirt, strata.top, strata.soil, strata.stone};
    return {cells.chunkIndices(), [=, *this, cells = std::move(cells)](ChunkIndex index, Chunk& chunk) {
                const Cell corner = before.grid().cellsOf(index).min;
                const CellBox box{corner, corner + Cell(chunkSide, chunkSide + soilLayers + 1, chunkSide)};
                const TileVector tiles = before.read(box);
                forEachCell(cells.bits(index) & chunk.matching(layered & ~TileSet{tile::air}), corner,
                            [&](Cell cell) {
                                int depth = 0;
                                while (depth <= soilLayers &&
                                       before.tileTable()->solids().contains(
                                           tiles[box.indexOf(cell + Cell(0, depth + 1, 0))])) {
                                    ++depth;
                                }
                                chunk.set(cell, strata.at(-depth, 0, -soilLayers - 1));
                            });
            }};
}

} // namespace loam
