#pragma once

#include "core/world/tiles.h"

#include <vector>

namespace loam {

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
    /// "rock", "rock,dirt", "3*rock,dirt" or "75%rock,25%dirt".
    static TileMix parse(std::string_view text);

    std::string text() const;
    const std::vector<Share>& shares() const { return m_shares; }
    /// Always the same for a cell, so that going over it again changes nothing.
    TileId at(Cell cell) const;

    bool operator==(const TileMix&) const = default;

private:
    std::vector<Share> m_shares;
    int m_totalWeight = 1;
};

/// "rock,dirt"
TileSet parseTileSet(std::string_view text);

} // namespace loam
