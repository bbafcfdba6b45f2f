#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>

namespace loam {

using TileId = std::uint8_t;
inline constexpr int tileSlots = 256;

/// A set of tile ids, laid out so that vector code can look up a row of them with byte shuffles.
struct TileSet {
    /// Id `h << 4 | l` is bit `h & 7` of byte `(h >> 3) * 16 + l`.
    std::array<std::uint8_t, 32> bytes{};

    TileSet() = default;
    TileSet(std::initializer_list<TileId> ids)
    {
        for (const TileId id : ids) {
            add(id);
        }
    }

    static TileSet all() { return ~TileSet(); }

    void add(TileId id) { bytes[byteOf(id)] |= bitOf(id); }
    bool contains(TileId id) const { return (bytes[byteOf(id)] & bitOf(id)) != 0; }

    TileSet operator~() const
    {
        TileSet others = *this;
        for (std::uint8_t& byte : others.bytes) {
            byte ^= 0xFF;
        }
        return others;
    }

    TileSet operator&(TileSet other) const
    {
        for (std::size_t at = 0; at < bytes.size(); ++at) {
            other.bytes[at] &= bytes[at];
        }
        return other;
    }

    bool operator==(const TileSet&) const = default;

private:
    static int byteOf(TileId id) { return (id >> 7) * 16 + (id & 15); }
    static std::uint8_t bitOf(TileId id) { return static_cast<std::uint8_t>(1 << (id >> 4 & 7)); }
};

} // namespace loam
