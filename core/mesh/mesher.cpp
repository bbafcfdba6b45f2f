#include "core/mesh/mesher.h"

#include "core/mesh/merge_faces.h"

#include <algorithm>

namespace loam {
namespace {

constexpr int paddedLayer = paddedSide * paddedSide;

/// Distances in the padded array.
int stepOf(Cell offset)
{
    return offset.y * paddedLayer + offset.z * paddedSide + offset.x;
}

bool any(const ChunkBits& bits)
{
    return bits != ChunkBits{};
}

class Mesher {
public:
    Mesher(const Snapshot& blocks, ChunkIndex chunk, const ChunkLight& light, int ceiling)
        : m_tiles(*blocks.tileTable()), m_light(light)
    {
        const Cell corner = blocks.grid().cellsOf(chunk).min;
        blocks.read({corner - 1, corner + chunkSide + 1}, m_padded);
        const int layersShown = std::clamp(ceiling - corner.y + 1, 0, paddedSide);
        std::fill(m_padded.begin() + layersShown * paddedLayer, m_padded.end(), tile::air);
    }

    ChunkMesh build()
    {
        const ChunkBits drawn = matching(m_tiles.drawn(), Cell(0));
        if (!any(drawn)) {
            return {};
        }
        matchRows(&m_padded[1], paddedSide, m_tiles.occluders(), m_occluders);
        const ChunkBits occluders = occludersAt(Cell(0));
        const ChunkBits cubes = drawn == occluders ? drawn : matching(m_tiles.cubes(), Cell(0));

        for (const Face face : allFaces) {
            ChunkBits shown = axisOf(face) == 0 ? matching(m_tiles.occluders(), normalOf(face))
                                                : occludersAt(normalOf(face));
            for (int row = 0; row < chunkRows; ++row) {
                shown[row] = cubes[row] & ~shown[row];
            }
            if (cubes != occluders) {
                hideBetweenEqualTiles(face, shown);
            }
            if (any(shown)) {
                addCubeFaces(face, shown);
            }
        }
        for (int row = 0; row < chunkRows; ++row) {
            forEachBit(drawn[row] & ~cubes[row], [&](int x) { addShape(chunkOffsetOf(row, x)); });
        }
        return std::move(m_mesh);
    }

private:
    const TileId& at(Cell offset) const { return m_padded[stepOf(offset + 1)]; }

    /// For each cell, whether the one at `offset` from it is in `set`.
    ChunkBits matching(const TileSet& set, Cell offset) const
    {
        ChunkBits bits;
        for (int y = 0; y < chunkSide; ++y) {
            matchRows(&at(offset + Cell(0, y, 0)), paddedSide, set,
                      std::span(bits).subspan(y * chunkSide, chunkSide));
        }
        return bits;
    }

    /// The same for occluders, without looking at the tiles again, for an offset in y or z.
    ChunkBits occludersAt(Cell offset) const
    {
        ChunkBits bits;
        for (int y = 0; y < chunkSide; ++y) {
            std::copy_n(&m_occluders[(y + offset.y + 1) * paddedSide + offset.z + 1], chunkSide,
                        &bits[y * chunkSide]);
        }
        return bits;
    }

    void hideBetweenEqualTiles(Face face, ChunkBits& shown) const
    {
        for (int y = 0; y < chunkSide; ++y) {
            std::array<RowBits, chunkSide> differing{};
            compareRows(&at({0, y, 0}), &at(Cell(0, y, 0) + normalOf(face)), paddedSide, differing);
            for (int z = 0; z < chunkSide; ++z) {
                shown[y * chunkSide + z] &= differing[z];
            }
        }
    }

    void addCubeFaces(Face face, const ChunkBits& shown)
    {
        constexpr int litFlag = tileSlots;
        const Cell normal = normalOf(face);
        mergeFaces(
            face, shown, [&](Cell cell) { return at(cell) | (m_light.isLit(cell + normal) ? litFlag : 0); },
            [&](const CellBox& cells, int key) {
                add(m_tiles[static_cast<TileId>(key)], cells.min * quadUnits, cells.max * quadUnits, face,
                    key >= litFlag);
            });
    }

    /// A cross, or a box smaller than its cell.
    void addShape(Cell cell)
    {
        const Tile& tile = m_tiles[at(cell)];
        const Box box = tile.box.moved(cell);
        const Cell min(box.min * float{quadUnits});
        const Cell max(box.max * float{quadUnits});
        if (tile.draw == DrawClass::Cross) {
            add(tile, min, max, Face::North, m_light.isLit(cell));
            return;
        }
        for (const Face face : allFaces) {
            const int axis = axisOf(face);
            const bool onCellWall = isPositive(face) ? tile.box.max[axis] >= 1 : tile.box.min[axis] <= 0;
            const Cell facing = onCellWall ? cell + normalOf(face) : cell;
            if (!m_tiles.occluders().contains(at(facing))) {
                add(tile, min, max, face, m_light.isLit(facing));
            }
        }
    }

    void add(const Tile& tile, Cell min, Cell max, Face face, bool lit)
    {
        int group = indexOf(face);
        if (tile.draw != DrawClass::Opaque) {
            group =
                tile.draw == DrawClass::Translucent ? ChunkMesh::translucentGroup : ChunkMesh::cutOutGroup;
        }
        m_mesh.groups[group].push_back(
            {min, max, face, tile.texture(face), lit, tile.draw == DrawClass::Cross});
    }

    const TileTable& m_tiles;
    const ChunkLight& m_light;
    std::array<TileId, paddedLayer * paddedSide> m_padded;
    std::array<RowBits, paddedLayer>
        m_occluders; ///< For each padded row, of the cells inside the chunk in x.
    ChunkMesh m_mesh;
};

} // namespace

std::size_t ChunkMesh::quadCount() const
{
    std::size_t count = 0;
    for (const auto& group : groups) {
        count += group.size();
    }
    return count;
}

ChunkLight::ChunkLight(const Level& level, ChunkIndex chunk) : m_bottom(level.grid().cellsOf(chunk).min.y)
{
    const CellBox padded = level.grid().cellsOf(chunk).grown(1);
    const CellBox inside = padded.clipped(level.bounds());
    for (int z = inside.min.z; z < inside.max.z; ++z) {
        for (int x = inside.min.x; x < inside.max.x; ++x) {
            m_depths[(z - padded.min.z) * paddedSide + x - padded.min.x] =
                static_cast<std::uint16_t>(level.lightDepth(x, z));
        }
    }
}

ChunkMesh meshChunk(const Snapshot& blocks, ChunkIndex chunk, const ChunkLight& light, int ceiling)
{
    return Mesher(blocks, chunk, light, ceiling).build();
}

} // namespace loam
