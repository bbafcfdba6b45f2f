#include "core/mesh/coarsen.h"

#include <algorithm>

namespace loam {
namespace {

TileId highestOf(const PaddedChunk& chunk, const ChunkBits& cubes, const CellBox& cells)
{
    const RowBits columns = bitRange(cells.min.x, cells.max.x);
    for (int y = cells.max.y - 1; y >= cells.min.y; --y) {
        for (int z = cells.min.z; z < cells.max.z; ++z) {
            if (const RowBits bits = cubes[y * chunkSide + z] & columns; bits != 0) {
                return chunk.at({std::countr_zero(bits), y, z});
            }
        }
    }
    return tile::air;
}

} // namespace

void coarsen(PaddedChunk& chunk, int side, Size extent, const TileTable& tiles)
{
    const ChunkBits cubes = chunk.matching(tiles.cubes());
    const CellBox inside{Cell(0), extent};
    CellBox{Cell(0), (extent + side - 1) / side}.forEachCell([&](Cell coarse) {
        const CellBox cells = CellBox{coarse * side, (coarse + 1) * side}.clipped(inside);
        const TileId tile = highestOf(chunk, cubes, cells);
        chunk.fill(cells, tile);
        for (const Face face : allFaces) {
            const int axis = axisOf(face);
            if (tile == tile::air || (isPositive(face) ? cells.max[axis] < chunkSide : cells.min[axis] > 0)) {
                continue;
            }
            CellBox beyond = cells;
            beyond.min[axis] = isPositive(face) ? chunkSide : -1;
            beyond.max[axis] = beyond.min[axis] + 1;
            bool covered = true;
            beyond.forEachCell([&](Cell cell) {
                covered = covered && (chunk.at(cell) == tile || tiles.occluders().contains(chunk.at(cell)));
            });
            if (!covered) {
                chunk.fill(beyond, tile::air);
            }
        }
    });
}

} // namespace loam
