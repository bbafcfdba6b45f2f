#pragma once

#include "core/world/level.h"

#include <vector>

namespace loam {

class Document;

/// One tile, or several that are dealt out by weight.
class TileMix {
public:
    static constexpr int maxWeight = 1000;

    struct Share {
        TileId tile;
        int weight;

        bool operator==(const Share&) const = default;
    };

    TileMix(TileId tile = tile::air) : m_shares{{tile, 1}} {}
    /// There must be a share, and each weight must be at least 1.
    explicit TileMix(std::vector<Share> shares);

    std::string text(const TileTable& tiles) const;
    const std::vector<Share>& shares() const { return m_shares; }
    /// Always the same for a cell, so that going over it again changes nothing.
    TileId at(Cell cell) const;

    bool operator==(const TileMix&) const = default;

private:
    std::vector<Share> m_shares;
    int m_totalWeight = 1;
};

/// A mix as it was typed, which any level can take.
class TypedMix {
public:
    /// "rock", "rock,dirt", "3*rock,dirt" or "75%rock,25%dirt". `tiles` are as for parseTileKey.
    explicit TypedMix(std::string_view text = "air", const TileTable& tiles = *TileTable::standard());

    /// Adds the tiles that the level's table lacks.
    TileMix in(Level& level) const { return withRows(level.addTiles(m_keys)); }
    TileMix in(Document& document) const;

private:
    TileMix withRows(const TileMap& rows) const;

    std::vector<TileKey> m_keys;
    std::vector<int> m_weights;
};

} // namespace loam
