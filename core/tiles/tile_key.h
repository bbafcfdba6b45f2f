#pragma once

#include <cstdint>
#include <string>
#include <tuple>

namespace loam {

/// Classic's own ids end here, and those of its protocol extensions here.
inline constexpr int lastClassicId = 49;
inline constexpr int lastStandardId = 65;
/// ClassiCube and MCGalaxy take ids below this.
inline constexpr int idCount = 768;

/// Which block a tile is, in any level. A TileId means something in one level only.
struct TileKey {
    enum class Kind : std::uint8_t {
        Id,     ///< Of Classic, or of a custom block.
        Server, ///< One of MCGalaxy's doors, portals and so on, by the server's own number.
        Legacy, ///< Of Minecraft from Alpha to 1.12, as id << 8 | data.
        State,  ///< Of Minecraft since 1.13.
        Voxel,  ///< A plain colour, as 0xRRGGBB.
    };

    Kind kind = Kind::Id;
    int number = 0;
    std::string state; ///< As BlockState::text gives it.
    /// A version of Minecraft that has the state, or 0. It is no part of the identity.
    int dataVersion = 0;

    static TileKey id(int id) { return {Kind::Id, id}; }
    static TileKey server(int number) { return {Kind::Server, number}; }
    static TileKey legacy(int block) { return {Kind::Legacy, block}; }
    static TileKey colour(int rgb) { return {Kind::Voxel, rgb}; }

    bool isIdBelow(int end) const { return kind == Kind::Id && number < end; }
    bool isLater() const { return kind == Kind::Legacy || kind == Kind::State; }

    bool operator==(const TileKey& other) const { return identity() == other.identity(); }
    bool operator<(const TileKey& other) const { return identity() < other.identity(); }

private:
    std::tuple<Kind, int, const std::string&> identity() const { return {kind, number, state}; }
};

} // namespace loam
