#include "core/edit/tile_mix.h"

#include "core/base/text.h"
#include "core/edit/document.h"
#include "core/tiles/tile_words.h"
#include "core/world/cell_hash.h"

namespace loam {

TileMix::TileMix(std::vector<Share> shares) : m_shares(std::move(shares)), m_totalWeight(0)
{
    for (const Share& share : m_shares) {
        m_totalWeight += share.weight;
    }
}

std::string TileMix::text(const TileTable& tiles) const
{
    return joined(m_shares, ",", [&](const Share& share) {
        return (share.weight == 1 ? "" : std::to_string(share.weight) + '*') + wordOf(tiles[share.tile].key);
    });
}

TileId TileMix::at(Cell cell) const
{
    int left = hashedBelow(m_totalWeight, cell, -1);
    auto share = m_shares.begin();
    for (; left >= share->weight; ++share) {
        left -= share->weight;
    }
    return share->tile;
}

TypedMix::TypedMix(std::string_view text, const TileTable& tiles)
{
    for (const std::string_view part : splitTileList(text)) {
        const std::size_t sign = part.find_first_of("*%");
        const bool weighted = sign != std::string_view::npos;
        m_keys.push_back(parseTileKey(weighted ? part.substr(sign + 1) : part, tiles));
        m_weights.push_back(
            weighted ? static_cast<int>(parseInteger(part.substr(0, sign), "weight", 1, TileMix::maxWeight))
                     : 1);
    }
}

TileMix TypedMix::in(Document& document) const
{
    return withRows(document.addTiles(m_keys));
}

TileMix TypedMix::withRows(const TileMap& rows) const
{
    std::vector<TileMix::Share> shares;
    for (const TileId tile : rows) {
        shares.push_back({tile, m_weights[shares.size()]});
    }
    return TileMix(std::move(shares));
}

} // namespace loam
