#include "core/tiles/tile_set.h"

#include <algorithm>

namespace loam {
namespace {

void invert(TileSet::Page& page)
{
    std::ranges::transform(page, page.begin(),
                           [](std::uint8_t bits) { return static_cast<std::uint8_t>(~bits); });
}

TileSet::Page shared(TileSet::Page a, const TileSet::Page& b)
{
    std::ranges::transform(a, b, a.begin(),
                           [](std::uint8_t x, std::uint8_t y) { return static_cast<std::uint8_t>(x & y); });
    return a;
}

} // namespace

TileSet::TileSet(std::initializer_list<TileId> ids)
{
    for (const TileId id : ids) {
        add(id);
    }
}

void TileSet::put(TileId id, bool isMember)
{
    if (contains(id) != isMember) {
        const std::size_t number = id / narrowTiles;
        m_wide.resize(std::max(m_wide.size(), number), m_rest);
        (number == 0 ? m_narrow : m_wide[number - 1])[byteOf(id)] ^= bitOf(id);
        trim();
    }
}

TileSet TileSet::operator~() const
{
    TileSet others = *this;
    invert(others.m_narrow);
    std::ranges::for_each(others.m_wide, invert);
    invert(others.m_rest);
    return others;
}

TileSet TileSet::operator&(const TileSet& other) const
{
    TileSet both;
    both.m_narrow = shared(m_narrow, other.m_narrow);
    for (std::size_t number = 1; number <= std::max(m_wide.size(), other.m_wide.size()); ++number) {
        both.m_wide.push_back(shared(page(number), other.page(number)));
    }
    both.m_rest = shared(m_rest, other.m_rest);
    both.trim();
    return both;
}

void TileSet::trim()
{
    while (!m_wide.empty() && m_wide.back() == m_rest) {
        m_wide.pop_back();
    }
}

} // namespace loam
