#pragma once

#include "core/tiles/definition.h"

namespace loam {

/// What each cell of one level can hold. It has a row for every id below 768, and for any other block that
/// has come into the level. Rows are never taken away, so a TileId keeps its meaning through undo.
class TileTable {
public:
    /// Each row is its id: the tiles of the game and of Classic up to 65, and placeholders.
    static const std::shared_ptr<const TileTable>& standard();

    int size() const { return static_cast<int>(m_rows.size()); }
    const std::vector<Tile>& rows() const { return m_rows; }
    /// A row that the table lacks reads as air.
    const Tile& operator[](TileId row) const { return m_rows[row < m_rows.size() ? row : tile::air]; }

    std::optional<TileId> find(const TileKey& key) const;
    /// The id must be below 768.
    TileId rowOfId(int id) const;
    /// The key's row, which is added if it is new. Throws past the limit of rows.
    TileId add(const TileKey& key);
    /// Gives a new key the row of an id above 65, which gets another. A reader does so for ids that its level
    /// does not use, so that its cells need only one byte.
    void displace(TileId row, const TileKey& key);

    const Definitions& definitions() const { return m_definitions; }
    void define(Definitions definitions);

    /// Air, and later Minecraft's other words for it.
    const TileSet& airs() const { return m_airs; }
    const TileSet& drawn() const { return m_drawn; }
    const TileSet& markers() const { return m_markers; }
    const TileSet& cubes() const { return m_cubes; }
    /// Opaque cubes: they hide the faces that look into them.
    const TileSet& occluders() const { return m_occluders; }
    /// See-through cubes that hide the faces between two of their kind.
    const TileSet& hidingTheirKind() const { return m_hidingTheirKind; }

    /// Translucent cubes that show no face toward another of these, as water beside ice.
    const TileSet& merging() const { return m_merging; }
    const TileSet& lowered() const { return m_lowered; }
    /// Those that shade the rest of their own cell, as an upper slab does.
    const TileSet& lids() const { return m_lids; }
    const TileSet& media() const { return m_media; }
    const TileSet& solids() const { return m_solids; }
    const TileSet& lightBlockers() const { return m_lightBlockers; }
    /// Only standard tiles tick.
    const TileSet& ticking() const { return m_ticking; }

private:
    TileTable();
    Tile tileFor(const TileKey& key) const;
    TileId append(const TileKey& key);
    void fill(TileId row, const TileKey& key);

    std::vector<Tile> m_rows;
    std::map<TileKey, TileId> m_index; ///< Of all but the ids that are their own rows.
    Definitions m_definitions;
    TileSet m_airs;
    TileSet m_drawn;
    TileSet m_markers;
    TileSet m_cubes;
    TileSet m_occluders;
    TileSet m_hidingTheirKind;

    TileSet m_merging;
    TileSet m_lowered;
    TileSet m_lids;
    TileSet m_media;
    TileSet m_solids;
    TileSet m_lightBlockers;
    TileSet m_ticking;
};

/// For each row of one table, a row of another.
using TileMap = std::vector<TileId>;
/// By row.
using TileCounts = std::vector<std::int64_t>;

/// The tile that a key stands for, in a level without definitions.
Tile tileOf(const TileKey& key);

} // namespace loam
