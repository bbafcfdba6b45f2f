#include "core/edit/pattern.h"

#include "core/edit/tile_import.h"

#include <algorithm>

namespace loam {
namespace {

/// Leaves out what grows, falls, drinks, is ore, or has more than one face.
bool isPlainBlock(const Tile& tile, TileId row)
{
    static const TileSet special{tile::bedrock, 12, 13, 14, 15, 16, 19};
    return tile.isStandard() && tile.isCube() && tile.draw == DrawClass::Opaque && tile.solid &&
           !special.contains(row) && tile.textures == faceTextures(tile.textures.front());
}

/// Among the blocks that every Classic game has, and the two ends.
TileId nearestTo(glm::vec3 colour, TileId from, TileId to, const TileTable& tiles)
{
    std::vector<TileId> candidates{from, to};
    for (TileId row = tile::rock; row < tile::cobblestoneSlab; ++row) {
        if (isPlainBlock(tiles[row], row)) {
            candidates.push_back(row);
        }
    }
    return std::ranges::min(candidates, {}, [&](TileId row) {
        // A wrong hue shows more than a wrong brightness.
        const glm::vec3 gap = glm::vec3(tiles[row].colour) - colour;
        const glm::vec3 hue = gap - (gap.r + gap.g + gap.b) / 3;
        return glm::dot(gap, gap) + 4 * glm::dot(hue, hue);
    });
}

} // namespace

Arrangement Arrangement::of(Kind kind)
{
    constexpr int patchScale = 8;
    constexpr int fadeLength = 16;
    const int scale = kind == Kind::Fade ? fadeLength : 1;
    return {.kind = kind, .scale = kind == Kind::Noise ? patchScale : scale};
}

TileSet Pattern::tiles() const
{
    TileSet all;
    if (clip) {
        const TileCounts counts = clip->countTiles();
        for (std::size_t row = 0; row < counts.size(); ++row) {
            if (counts[row] > 0) {
                all.add(clipRows.empty() ? static_cast<TileId>(row) : clipRows[row]);
            }
        }
        return all;
    }
    for (const Share& share : shares) {
        all.add(share.tile);
    }
    return all;
}

std::vector<Message> Pattern::importClip(Level& level)
{
    if (!clip) {
        return {};
    }
    TileImport imported = importTiles(level, *clip);
    clipRows = std::move(imported.rows);
    return imported.notes;
}

std::vector<Pattern::Share> blended(const std::vector<Pattern::Share>& shares, const TileTable& tiles,
                                    int most)
{
    const int steps = (most - 1) / std::max(static_cast<int>(shares.size()) - 1, 1);
    std::vector<Pattern::Share> all{shares.front()};
    for (const Pattern::Share& next : std::span(shares).subspan(1)) {
        const TileId from = all.back().tile;
        for (int step = 1; step < steps; ++step) {
            const glm::vec3 colour =
                glm::mix(glm::vec3(tiles[from].colour), glm::vec3(tiles[next.tile].colour),
                         static_cast<float>(step) / static_cast<float>(steps));
            const TileId row = nearestTo(colour, from, next.tile, tiles);
            if (std::ranges::count(all, row, &Pattern::Share::tile) +
                    std::ranges::count(shares, row, &Pattern::Share::tile) ==
                0) {
                all.push_back({row, 1});
            }
        }
        all.push_back(next);
    }
    return all;
}

} // namespace loam
