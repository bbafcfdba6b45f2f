// The game's level.dat: 256x64x256 ids, gzipped, and nothing else.

#include "core/formats/format.h"
#include "core/formats/gzip.h"

namespace loam {
namespace {

using TileMap = std::array<TileId, tileSlots>;

/// The game crashes on an id above 6, so Classic's tiles become the nearest of its seven, and others rock.
/// A level that came from this format keeps its ids: a later build or a mod wrote them.
TileMap standIns(const Origin& origin)
{
    constexpr std::array<TileId, 66> byClassicId{
        0, 1, 2, 3, 4, 5, 6, 1, 0, 0, 0, 0, 3, 3, 1, 1, 1, 5, 2, 3, 0, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4,
        4, 4, 4, 4, 6, 6, 6, 6, 4, 4, 4, 4, 4, 5, 5, 4, 1, 4, 0, 1, 0, 0, 4, 4, 4, 4, 4, 1, 4, 1, 4, 5, 4};
    TileMap map{};
    for (std::size_t id = 0; id < map.size(); ++id) {
        const TileId nearest = id < byClassicId.size() ? byClassicId[id] : tile::rock;
        map[id] = origin.format == &rawFormat ? static_cast<TileId>(id) : nearest;
    }
    return map;
}

void requireGameSize(const SceneCopy& scene)
{
    if (scene.blocks.size() != gameSize) {
        throw Error(ErrorCode::WrongSizeForFormat, sizeText(gameSize), sizeText(scene.blocks.size()));
    }
}

bool recognises(const Content& content)
{
    return std::ssize(content.buffer.bytes()) == volumeOf(gameSize);
}

LevelFile read(Content content)
{
    return {{Level(gameSize, std::move(content.buffer)), {}},
            std::make_shared<const Origin>(Origin{.format = &rawFormat, .size = gameSize})};
}

Losses losses(const SceneCopy& scene)
{
    requireGameSize(scene);
    Losses lost;
    const TileMap map = standIns(*scene.origin);
    const TileCounts counts = scene.blocks.countTiles();
    for (int id = 0; id < tileSlots; ++id) {
        if (counts[id] > 0 && map[id] != id) {
            lost.blocks.emplace_back(LOAM_TEXT("Core", "tile %1 becomes %2 (blocks: %3)"), id,
                                     tileText(map[id]), counts[id]);
        }
    }

    const SceneState& state = scene.state;
    if (!state.simulation.zombies->empty()) {
        lost.data.emplace_back(LOAM_TEXT("Core", "the zombies (%1)"), state.simulation.zombies->size());
    }
    if (state.recipe) {
        lost.data.emplace_back(LOAM_TEXT("Core", "the terrain recipe"));
    }
    if (state.spawn) {
        lost.data.emplace_back(LOAM_TEXT("Core", "the spawn"));
    }
    if (state.simulation.settings != SimulationSettings()) {
        lost.data.emplace_back(LOAM_TEXT("Core", "the simulation settings"));
    }
    if (scene.origin->tree) {
        lost.data.emplace_back(LOAM_TEXT("Core", "the file's other tags"));
    }
    return lost;
}

void write(const SceneCopy& scene, const Sink& sink, const Progress& progress)
{
    requireGameSize(scene);
    const auto toGameTiles = [map = standIns(*scene.origin)](int, std::span<TileId> tiles) {
        TileId highest = 0;
        for (const TileId id : tiles) {
            highest = std::max(highest, id);
        }
        if (highest > tile::bush) {
            std::ranges::transform(tiles, tiles.begin(), [&](TileId id) { return map[id]; });
        }
    };
    gzip(blockParts(scene.blocks, toGameTiles), sink, progress);
}

} // namespace

const Format rawFormat{"rd", LOAM_TEXT("Core", "level.dat of 2009"), ".dat", recognises, read, losses, write};

} // namespace loam
