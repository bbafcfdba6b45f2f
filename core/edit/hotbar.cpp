#include "core/edit/hotbar.h"

#include <algorithm>

namespace loam {

void Hotbar::setMix(const TileMix& mix)
{
    m_mix = mix;
    changed();
}

void Hotbar::addToMix(TileId tile)
{
    std::vector<TileMix::Share> shares = mix().shares();
    if (tile != tile::air && shares.size() < mostMixed &&
        std::ranges::count(shares, tile, &TileMix::Share::tile) == 0) {
        shares.push_back({tile, 1});
        setMix(TileMix(std::move(shares)));
    }
}

void Hotbar::select(int slot)
{
    assign(slot, tileIn(slot) == tile::air ? tile() : tileIn(slot));
}

void Hotbar::cycle(int steps)
{
    m_mix.reset();
    const int direction = steps < 0 ? slotCount - 1 : 1;
    for (int left = std::abs(steps); left > 0;) {
        m_current = (m_current + direction) % slotCount;
        left -= tile() != tile::air ? 1 : 0;
    }
    changed();
}

void Hotbar::take(TileId tile)
{
    const auto slotOf = [this](TileId id) {
        return static_cast<int>(std::ranges::find(m_slots, id) - m_slots.begin());
    };
    assign(slotOf(tile) < slotCount ? slotOf(tile) : std::min(slotOf(tile::air), slotCount - 1), tile);
}

void Hotbar::assign(int slot, TileId tile)
{
    if (tile != tile::air) {
        m_slots.at(slot) = tile;
        m_current = slot;
        m_mix.reset();
        changed();
    }
}

void Hotbar::renumber(const std::function<TileId(TileId)>& rowOf)
{
    std::ranges::transform(m_slots, m_slots.begin(), rowOf);
    if (m_mix) {
        std::vector<TileMix::Share> shares = m_mix->shares();
        for (TileMix::Share& share : shares) {
            share.tile = rowOf(share.tile);
        }
        m_mix = TileMix(std::move(shares));
    }
    changed();
}

} // namespace loam
