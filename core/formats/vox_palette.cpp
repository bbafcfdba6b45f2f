#include "core/formats/vox_palette.h"

#include "core/tiles/stand_ins.h"
#include "core/tiles/standard_tiles.h"

namespace loam::vox {
namespace {

/// Permanent.
Palette loamPalette()
{
    Palette palette{};
    for (int id = 1; id < narrowTiles; ++id) {
        palette[id] = {id <= lastStandardId ? standardTile(id).colour : unpackRgb(0x9600A0 + (id / 2 << 8)),
                       255};
    }
    return palette;
}

} // namespace

std::vector<TileKey> keysOf(const Palette& palette)
{
    constexpr int beyondChance = 16;
    const Palette own = loamPalette();
    int agreeing = 0;
    for (int number = 1; number < narrowTiles; ++number) {
        agreeing += palette[number] == own[number] ? 1 : 0;
    }
    std::vector<TileKey> keys{TileKey::id(tile::air)};
    for (int number = 1; number < narrowTiles; ++number) {
        const bool isId = agreeing >= beyondChance && palette[number] == own[number];
        keys.push_back(isId ? TileKey::id(number) : TileKey::colour(packRgb(palette[number])));
    }
    return keys;
}

TileKey keyFor(const Tile& tile)
{
    if (tile.key.isIdBelow(narrowTiles)) {
        return tile.key;
    }
    const bool hasId = !tile.isSeen() || tile.twin || tile.key.kind == TileKey::Kind::Server;
    return hasId ? TileKey::id(nearestId(tile)) : TileKey::colour(packRgb(tile.colour));
}

Colouring::Colouring(const Snapshot& blocks) : palette(loamPalette()), numbers(blocks.tiles().size())
{
    const TileCounts counts = blocks.countTiles();
    std::map<TileKey, std::int64_t> wanted{{TileKey::id(tile::air), 0}};
    for (std::size_t row = 0; row < counts.size(); ++row) {
        if (counts[row] > 0) {
            wanted[keyFor(blocks.tiles().rows()[row])] += counts[row];
        }
    }
    std::vector<std::pair<TileKey, std::int64_t>> commonestFirst(wanted.begin(), wanted.end());
    std::ranges::sort(commonestFirst, [](const auto& a, const auto& b) {
        return std::tie(b.second, a.first) < std::tie(a.second, b.first);
    });

    std::map<TileKey, int> places;
    int free = narrowTiles - 1;
    for (const auto& [key, count] : commonestFirst) {
        while (free > 0 && wanted.contains(TileKey::id(free))) {
            --free;
        }
        const Rgb colour = unpackRgb(key.number);
        if (key.kind == TileKey::Kind::Id) {
            places[key] = key.number;
        } else if (free > 0) {
            palette[places[key] = free--] = {colour, 255};
        } else {
            const auto distance = [&](Rgb other) { return colourDistance(colour, other); };
            places[key] = static_cast<int>(
                std::ranges::min_element(palette.begin() + 1, palette.end(), {}, distance) - palette.begin());
        }
    }
    const std::vector<TileKey> readBack = keysOf(palette);
    for (const auto& [key, count] : wanted) {
        crowdedOut += readBack[places[key]] != key ? count : 0;
    }
    for (std::size_t row = 0; row < counts.size(); ++row) {
        numbers[row] = counts[row] > 0 ? places[keyFor(blocks.tiles().rows()[row])] : 0;
    }
}

} // namespace loam::vox
