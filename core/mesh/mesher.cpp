#include "core/mesh/mesher.h"

#include "core/mesh/coarsen.h"
#include "core/mesh/merge_faces.h"

#include <algorithm>

namespace loam {
namespace {

int groupOf(const Tile& tile, Face face)
{
    switch (tile.draw) {
    case DrawClass::Opaque:
        return tile.oddBox ? ChunkMesh::cutOutGroup : indexOf(face); // Its faces may look either way.
    case DrawClass::Translucent:
        return ChunkMesh::translucentGroup;
    case DrawClass::Marker:
        return ChunkMesh::markerGroup;
    default:
        return ChunkMesh::cutOutGroup;
    }
}

class Mesher {
public:
    Mesher(const Snapshot& blocks, ChunkIndex chunk, const ChunkLight& light, int ceiling, Detail detail,
           int waterLevel)
        : m_tiles(*blocks.tileTable()),
          m_grid(blocks.grid()),
          m_index(chunk),
          m_waterLevel(waterLevel),
          m_light(light),
          m_chunk(blocks, chunk, ceiling),
          m_detail(detail),
          m_side(detail <= Detail::Full ? 1
                                        : 1 << (static_cast<int>(detail) - static_cast<int>(Detail::Full)))
    {
        const CellBox cells = blocks.grid().cellsOf(chunk);
        m_extent = glm::min(cells.size(), Size(chunkSide, ceiling - cells.min.y, chunkSide));
    }

    ChunkMesh build(Pockets pockets, Floors floors)
    {
        ChunkBits drawn = m_chunk.matching(m_tiles.drawn());
        if (!any(drawn)) {
            return {.isEmptyAtAnyDetail = true};
        }
        Surroundings opaque = m_chunk.around(m_tiles.occluders());
        ChunkBits buried = opaque.own & opaque.enclosed();
        if (!any(~buried)) {
            return {.passages = {}, .isEmptyAtAnyDetail = true};
        }
        const ChunkBits hidden = hasRoof(opaque.own) ? lookInside(opaque, pockets) : ChunkBits{};
        if (m_side > 1) {
            coarsen(m_chunk, m_side, m_extent, m_tiles);
            drawn = m_chunk.matching(m_tiles.drawn());
            opaque = m_chunk.around(m_tiles.occluders());
            buried = opaque.own & opaque.enclosed();
        }
        const ChunkBits others = drawn & ~opaque.own;
        const ChunkBits cubes = any(others) ? m_chunk.matching(m_tiles.cubes()) : opaque.own;
        const ChunkBits seeThrough = any(others) ? m_chunk.matching(m_tiles.hidingTheirKind()) : others;
        const bool hasSeeThrough = any(seeThrough);
        const ChunkBits liquids = hasSeeThrough ? cubes & m_chunk.matching(m_tiles.lowered()) : seeThrough;
        const ChunkBits merging = hasSeeThrough ? m_chunk.matching(m_tiles.merging()) : seeThrough;
        for (const Face face : allFaces) {
            ChunkBits shown = cubes & ~opaque.across(face);
            if (hasSeeThrough) {
                if (face == Face::Up && m_side == 1) {
                    shown = shown | (liquids & ~hidden); // There is a gap under whatever lies on them.
                }
                shown = shown & (~seeThrough | m_chunk.differing(normalOf(face))) &
                        ~joined(face, merging, liquids);
            }
            if (any(hidden)) {
                shown = shown & ~shifted(hidden, {}, face);
            }
            addShown(face, shown, seeThrough, floors == Floors::Tucked ? &buried : nullptr);
        }
        std::ranges::reverse(m_mesh.groups[ChunkMesh::translucentGroup]); // Those behind are blended first.
        if (any(others)) {
            addShapes(others & ~cubes & ~hidden);
        }
        return std::move(m_mesh);
    }

private:
    void addShown(Face face, const ChunkBits& shown, const ChunkBits& seeThrough, const ChunkBits* buried)
    {
        if (any(shown)) {
            addCubeFaces(face, shown, buried);
            if (m_detail == Detail::Creased) {
                addCreases(face, shown & ~seeThrough);
            }
        }
    }

    /// Without one, a chunk hides too little to be worth a look inside.
    static bool hasRoof(const ChunkBits& opaque)
    {
        RowBits covered = 0;
        for (int row = chunkSide; row < chunkRows; ++row) {
            covered |= opaque[row] & ~opaque[row - chunkSide];
        }
        return covered != 0;
    }

    /// The cells whose block goes on across `face`, in another tile or in the ocean.
    ChunkBits joined(Face face, const ChunkBits& merging, const ChunkBits& liquids) const
    {
        ChunkBits cells{};
        const Cell way = normalOf(face);
        if (any(merging)) {
            cells = merging & m_chunk.matching(m_tiles.merging(), way) &
                    (~m_chunk.matching(m_tiles.solids()) | m_chunk.matching(m_tiles.solids(), way));
        }
        if (any(liquids) && axisOf(face) != 1) {

            CellBox shore = m_grid.cells();
            (isPositive(face) ? shore.min : shore.max)[axisOf(face)] =
                isPositive(face) ? shore.max[axisOf(face)] - 1 : 1;
            shore.max.y = std::min(shore.max.y, m_waterLevel);
            cells = cells | (liquids & m_grid.bitsOf(m_index, shore));
        }
        return cells;
    }

    /// Returns the cells whose faces are to be left out.
    ChunkBits lookInside(const Surroundings& opaque, Pockets pockets)
    {
        const Interior interior = interiorOf(opaque);
        m_mesh.passages = interior.passages;
        m_mesh.hasPockets = any(interior.pockets);
        return pockets == Pockets::LeftOut ? interior.pockets : ChunkBits{};
    }

    void addCubeFaces(Face face, const ChunkBits& shown, const ChunkBits* buried)
    {
        constexpr int litFlag = maxTiles;
        // A coarse face takes its light from one cell, at its top, so that it stays in one piece.
        Cell snap(m_side - 1);
        snap[axisOf(face)] = 0;
        const Cell offset = normalOf(face) + Cell(0, snap.y, 0);
        mergeFaces(
            face, shown,
            [&](Cell cell) {
                return m_chunk.at(cell) | (m_light.isLit((cell & ~snap) + offset) ? litFlag : 0);
            },
            [&](const CellBox& cells, int key) {
                add(m_tiles[static_cast<TileId>(key)], cells.min * quadUnits, cells.max * quadUnits, face,
                    key >= litFlag);
            },
            buried);
    }

    void addCreases(Face face, const ChunkBits& shown)
    {
        for (const Face toward : allFaces) {
            if (axisOf(toward) != axisOf(face)) {
                mergeFaces(
                    face, shown & m_chunk.matching(m_tiles.occluders(), normalOf(face) + normalOf(toward)),
                    [axis = axisOf(toward)](Cell cell) { return cell[axis]; },
                    [&](const CellBox& cells, int) { m_mesh.creases.push_back({cells, face, toward}); });
            }
        }
    }

    void addShapes(ChunkBits cells)
    {
        // Inside a mass of markers, those around are enough to show it.
        if (const ChunkBits markers = cells & m_chunk.matching(m_tiles.markers()); any(markers)) {
            cells = cells & ~(markers & m_chunk.enclosedBy(m_tiles.markers() | m_tiles.occluders()));
        }
        forEachCell(cells, Cell(0), [this](Cell cell) {
            const Tile& tile = m_tiles[m_chunk.at(cell)];
            addBox(cell, tile.meshedBox());
            for (const Box& part : tile.parts) {
                addBox(cell, part);
            }
        });
    }

    /// A cross, or a box smaller than its cell.
    void addBox(Cell cell, const Box& box)
    {
        const TileId id = m_chunk.at(cell);
        const Tile& tile = m_tiles[id];
        const Cell min(box.moved(cell).min * float{quadUnits});
        const Cell max(box.moved(cell).max * float{quadUnits});
        if (tile.draw == DrawClass::Cross) {
            add(tile, min, max, Face::North, m_light.isLit(cell));
            return;
        }
        for (const Face face : allFaces) {
            const int axis = axisOf(face);
            const bool onCellWall = isPositive(face) ? box.max[axis] == 1 : box.min[axis] == 0;
            const bool spansCell = box.min[axis] == 0 && box.max[axis] == 1 && !tile.innerFaces;
            const Cell facing = onCellWall ? cell + normalOf(face) : cell;
            const bool joinsItsKind = spansCell && m_chunk.at(facing) == id;
            if (!m_tiles.occluders().contains(m_chunk.at(facing)) && !joinsItsKind) {
                add(tile, min, max, face, m_light.isLit(facing));
            }
        }
    }

    void add(const Tile& tile, Cell min, Cell max, Face face, bool lit)
    {
        m_mesh.groups[groupOf(tile, face)].emplace_back() = {min,
                                                             max,
                                                             tile.texture(face),
                                                             tile.tint,
                                                             face,
                                                             lit || tile.glows,
                                                             tile.draw == DrawClass::Cross,
                                                             tile.glows,
                                                             tile.isLowered};
    }

    const TileTable& m_tiles;
    const ChunkGrid& m_grid;
    ChunkIndex m_index;
    int m_waterLevel;
    const ChunkLight& m_light;
    PaddedChunk m_chunk;
    Detail m_detail;
    int m_side;
    Size m_extent{0};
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

ChunkLight::ChunkLight(const Level& level, ChunkIndex chunk, int ceiling)
    : m_bottom(level.grid().cellsOf(chunk).min.y)
{
    const CellBox padded = level.grid().cellsOf(chunk).grown(1);
    const CellBox inside = padded.clipped(level.bounds());
    const TileSet& lids = level.tiles().lids();
    const bool hasLids = lids != TileSet();
    for (int z = inside.min.z; z < inside.max.z; ++z) {
        for (int x = inside.min.x; x < inside.max.x; ++x) {
            const int depth = level.lightDepth(x, z);
            m_depths[(z - padded.min.z) * paddedSide + x - padded.min.x] = static_cast<std::uint16_t>(
                std::min(depth + (hasLids && lids.contains(level.at({x, depth, z})) ? 1 : 0), ceiling));
        }
    }
}

ChunkMesh meshChunk(const Snapshot& blocks, ChunkIndex chunk, const ChunkLight& light, int ceiling,
                    Detail detail, Pockets pockets, Floors floors, int waterLevel)
{
    return Mesher(blocks, chunk, light, ceiling, detail, waterLevel).build(pockets, floors);
}

} // namespace loam
