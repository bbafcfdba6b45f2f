#include "core/edit/tile_mix.h"

#include "core/base/text.h"
#include "core/world/cell_hash.h"

namespace loam {

TileMix::TileMix(std::vector<Share> shares) : m_shares(std::move(shares)), m_totalWeight(0)
{
    for (const Share& share : m_shares) {
        m_totalWeight += share.weight;
    }
}

TileMix TileMix::parse(std::string_view text)
{
    std::vector<Share> shares;
    for (const std::string_view part : split(text, ",")) {
        const std::size_t sign = part.find_first_of("*%");
        const bool weighted = sign != std::string_view::npos;
        shares.push_back(
            {parseTile(weighted ? part.substr(sign + 1) : part),
             weighted ? static_cast<int>(parseInteger(part.substr(0, sign), "weight", 1, maxWeight)) : 1});
    }
    return TileMix(std::move(shares));
}

std::string TileMix::text() const
{
    return joined(m_shares, ",", [](const Share& share) {
        return (share.weight == 1 ? "" : std::to_string(share.weight) + '*') + tileText(share.tile);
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

TileSet parseTileSet(std::string_view text)
{
    TileSet set;
    for (const std::string_view word : split(text, ",")) {
        set.add(parseTile(word));
    }
    return set;
}

} // namespace loam
