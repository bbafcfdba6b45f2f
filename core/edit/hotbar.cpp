#include "core/edit/hotbar.h"

#include <algorithm>

namespace loam {

void Hotbar::setPattern(const Pattern& pattern)
{
    m_pattern = pattern;
    changed();
}

void Hotbar::addToPattern(TileId tile)
{
    Pattern more = pattern();
    if (more.clip) {
        more = this->tile();
    }
    if (tile != tile::air && more.shares.size() < mostPatternTiles &&
        std::ranges::count(more.shares, tile, &Pattern::Share::tile) == 0) {
        more.shares.push_back({tile, 1});
        setPattern(more);
    }
}

void Hotbar::select(int slot)
{
    assign(slot, tileIn(slot) == tile::air ? tile() : tileIn(slot));
}

void Hotbar::cycle(int steps)
{
    m_pattern.reset();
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
        m_pattern.reset();
        changed();
    }
}

void Hotbar::renumber(const std::function<TileId(TileId)>& rowOf)
{
    std::ranges::transform(m_slots, m_slots.begin(), rowOf);
    if (m_pattern) {
        for (Pattern::Share& share : m_pattern->shares) {
            share.tile = rowOf(share.tile);
        }
    }
    changed();
}

} // namespace loam
