// The game's level.dat: 256x64x256 ids, gzipped, and nothing else.

#include "core/formats/format.h"
#include "core/formats/gzip.h"

namespace loam {
namespace {

/// The game crashes on an id above 6, so Classic's tiles become the nearest of its seven, and others rock.
TileId standIn(TileId id)
{
    static constexpr std::array<TileId, 66> byClassicId{
        0, 1, 2, 3, 4, 5, 6, 1, 0, 0, 0, 0, 3, 3, 1, 1, 1, 5, 2, 3, 0, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4,
        4, 4, 4, 4, 6, 6, 6, 6, 4, 4, 4, 4, 4, 5, 5, 4, 1, 4, 0, 1, 0, 0, 4, 4, 4, 4, 4, 1, 4, 1, 4, 5, 4};
    return id < byClassicId.size() ? byClassicId[id] : tile::rock;
}

void check(const SceneCopy& scene, Losses& /*losses*/)
{
    if (scene.blocks.size() != gameSize) {
        throw Error(ErrorCode::WrongSizeForFormat, sizeText(gameSize), sizeText(scene.blocks.size()));
    }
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
    Losses ignored;
    check(scene, ignored);
    gzip(blockParts(scene.blocks, translating(rawFormat.standIns(*scene.origin))), sink, progress);
}

} // namespace

const Format rawFormat{
    "rd", LOAM_TEXT("Core", "level.dat of 2009"), ".dat", recognises, read, write, {}, standIn, check};

} // namespace loam
