#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <vector>

namespace loam {

/// A row of a level's tile table.
using TileId = std::uint16_t;
inline constexpr int maxTiles = 1 << 16;
/// The rows that one byte can name.
inline constexpr int narrowTiles = 256;

class TileSet {
public:
    /// 256 tiles, laid out so that vector code can look up a row of them with byte shuffles: tile
    /// `h << 4 | l` is bit `h & 7` of byte `(h >> 3) * 16 + l`.
    using Page = std::array<std::uint8_t, 32>;

    TileSet() = default;
    TileSet(std::initializer_list<TileId> ids);
    static TileSet all() { return ~TileSet(); }

    void add(TileId id) { put(id, true); }
    void put(TileId id, bool isMember);
    bool contains(TileId id) const { return (page(id / narrowTiles)[byteOf(id)] & bitOf(id)) != 0; }

    const Page& narrowPage() const { return m_narrow; }
    /// Whether it holds either all the tiles above 255 or none of them.
    bool treatsWideAlike() const { return m_wide.empty(); }

    TileSet operator~() const;
    TileSet operator&(const TileSet& other) const;
    TileSet operator|(const TileSet& other) const { return ~(~*this & ~other); }
    bool operator==(const TileSet&) const = default;

private:
    static int byteOf(TileId id) { return (id >> 7 & 1) * 16 + (id & 15); }
    static std::uint8_t bitOf(TileId id) { return static_cast<std::uint8_t>(1 << (id >> 4 & 7)); }

    const Page& page(std::size_t number) const
    {
        if (number == 0) {
            return m_narrow;
        }
        return number <= m_wide.size() ? m_wide[number - 1] : m_rest;
    }
    void trim();

    Page m_narrow{};
    std::vector<Page> m_wide; ///< From the second page on. The last differs from m_rest.
    Page m_rest{};            ///< All further pages: empty or full.
};

} // namespace loam
