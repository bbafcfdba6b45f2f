// The game's level.dat: 256x64x256 ids, gzipped, and nothing else.

#include "core/formats/format.h"
#include "core/formats/gzip.h"
#include "core/tiles/stand_ins.h"

namespace loam {
namespace {

/// The game crashes on an id above 6, so Classic's tiles become the nearest of its seven, and others by way
/// of Classic's.
TileKey standIn(const Tile& tile, const Origin& origin)
{
    static constexpr std::array<TileId, 66> byClassicId{
        0, 1, 2, 3, 4, 5, 6, 1, 0, 0, 0, 0, 3, 3, 1, 1, 1, 5, 2, 3, 0, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4,
        4, 4, 4, 4, 6, 6, 6, 6, 4, 4, 4, 4, 4, 5, 5, 4, 1, 4, 0, 1, 0, 0, 4, 4, 4, 4, 4, 1, 4, 1, 4, 5, 4};
    return origin.hasStray(tile.key, rawFormat) ? tile.key : TileKey::id(byClassicId.at(nearestId(tile)));
}

bool recognises(const Content& content)
{
    return std::ssize(content.bytes()) == volumeOf(gameSize);
}

LevelFile read(Content& content)
{
    Level level = content.takeLevel(content.bytes(), gameSize);
    content.keepStrayIds(level, tile::bush);
    return content.finish({std::move(level), {}});
}

void write(const SceneCopy& scene, const Sink& sink, const Progress& progress)
{
    rawFormat.checkSize(scene.blocks.size());
    const auto idOf = [&](const Tile& tile) { return standIn(tile, *scene.origin).number; };
    gzip(blockParts(scene.blocks, numbersOf(scene.blocks, idOf)), sink, progress);
}

} // namespace

const Format rawFormat{.key = "rd",
                       .name = LOAM_TEXT("Core", "level.dat of 2009"),
                       .extension = ".dat",
                       .recognises = recognises,
                       .read = read,
                       .write = write,
                       .onlySize = gameSize,
                       .standIn = standIn};

} // namespace loam
