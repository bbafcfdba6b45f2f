#pragma once

#include "core/world/block_planes.h"
#include "core/world/block_view.h"
#include "core/world/light.h"
#include "core/world/snapshot.h"

#include <functional>

namespace loam {

/// Who is writing. The hand marks the cells that it changes, the generator clears marks, and ticks leave
/// them.
enum class Author : std::uint8_t { Hand, Generator, Tick };

/// A change to many cells, made one chunk at a time.
struct Rewrite {
    std::vector<ChunkIndex> chunks; ///< Each at most once.
    /// Edits a copy of one chunk, within the level's bounds. Several calls run at once, so this may read a
    /// Snapshot but never the Level.
    std::function<void(ChunkIndex, Chunk&)> edit;
};

/// Grows with every change, and never repeats, even across levels.
using Revision = std::uint64_t;

/// The blocks, in file order, with their table of tiles and their light. One thread owns it; others read
/// snapshots.
///
/// Its three writing methods are the only door to the blocks. They set the old chunk aside for snapshots,
/// which is also how undo is recorded, keep the light right and advance the revisions.
class Level {
public:
    /// All air. Throws if the size is past the limits.
    explicit Level(Size size, std::shared_ptr<const TileTable> tiles = TileTable::standard());
    /// Takes over `blocks`, which must hold exactly the level's volume, and only rows of the table.
    Level(Size size, BlockPlanes blocks, std::shared_ptr<const TileTable> tiles = TileTable::standard());

    /// A copy of a snapshot's blocks, without its marks of hand work.
    explicit Level(const Snapshot& blocks);

    Level(Level&&) = default;
    Level& operator=(Level&&) = default;

    Size size() const { return bounds().max; }
    const CellBox& bounds() const { return m_grid.cells(); }
    const ChunkGrid& grid() const { return m_grid; }
    const TileTable& tiles() const { return *m_tiles; }
    const std::shared_ptr<const TileTable>& tileTable() const { return m_tiles; }
    /// The low byte of each cell, which is all of it for a tile below 256.
    Bytes blocks() const { return {m_blocks.low, static_cast<std::size_t>(bounds().volume())}; }

    /// Outside the level everything is air, and lit.
    TileId at(Cell cell) const
    {
        return bounds().contains(cell) ? m_blocks[bounds().indexOf(cell)] : tile::air;
    }
    const Tile& tileAt(Cell cell) const { return tiles()[at(cell)]; }
    bool isLit(Cell cell) const { return !bounds().contains(cell) || cell.y >= lightDepth(cell.x, cell.z); }
    /// The column must be inside the level.
    int lightDepth(int x, int z) const { return m_light.at(x, z); }

    /// at(cell) == tile && isLit(cell), without a branch that is hard to predict.
    bool isLitTile(Cell cell, TileId tile) const
    {
        return bounds().contains(cell) && ((m_blocks[bounds().indexOf(cell)] ^ tile) |
                                           std::max(lightDepth(cell.x, cell.z) - cell.y, 0)) == 0;
    }

    bool isHandWork(Cell cell) const;

    operator BlockView() const { return {m_blocks, bounds(), tiles()}; }
    Snapshot snapshot() const { return {m_storage, m_tiles}; }

    Revision revision() const { return m_revision; }
    /// Tells this level from any that takes its place.
    Revision firstRevision() const { return m_firstRevision; }
    /// Advances whenever the chunk could look different: by its own cells, their neighbours or its light.
    Revision revision(ChunkIndex chunk) const { return m_chunkRevisions[chunk]; }

    /// No tile that ticks lies outside the heights from `first` up to `second`.
    std::pair<int, int> tickingHeights() const { return m_tickingHeights; }
    /// Takes up to a layer off each end of them, so it is quick at any size.
    void narrowTickingHeights();

    /// Returns whether the block changed. A cell outside the level is ignored.
    bool set(Cell cell, TileId tile, Author author);
    /// Returns the number of blocks that changed. If cancelled, the level is whole but partly rewritten.
    std::int64_t rewrite(const Rewrite& change, Author author, const Progress& progress = {});
    /// Puts chunks back as they were packed, marks of hand work included.
    void restore(const PackedChunks& chunks, const Progress& progress = {});

    /// The row of a block, which is added to the table if it is new. That alone changes nothing of the level.
    TileId addTile(const TileKey& key);
    /// The same for many.
    TileMap addTiles(std::span<const TileKey> keys);
    /// Replaces all the definitions of custom blocks.
    void define(const Definitions& definitions);

private:
    struct ColumnChange {
        CellBox cells;
        std::int64_t count = 0;
    };

    void rewriteChunk(ChunkIndex index, const Rewrite& change, Author author, ColumnChange& column);
    /// Calls `change` for each chunk, and catches up with the cells that it reports, even if it throws.
    std::int64_t changeChunks(const std::vector<ChunkIndex>& chunks,
                              const std::function<void(ChunkIndex, ColumnChange&)>& change,
                              const Progress& progress);
    void touch(const CellBox& changed);
    void allowTicksIn(const CellBox& cells);

    std::shared_ptr<Storage> m_storage;
    std::shared_ptr<const TileTable> m_tiles;
    // These two repeat what the storage holds, so that reading a cell needs no detour.
    ChunkGrid m_grid;
    TileSpan m_blocks;
    LightDepths m_light;
    std::pair<int, int> m_tickingHeights{0, m_grid.cells().max.y};
    bool m_heightsAreTight = false;
    Revision m_revision;
    Revision m_firstRevision = m_revision;
    std::vector<Revision> m_chunkRevisions;
};

} // namespace loam
