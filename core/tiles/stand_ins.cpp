#include "core/tiles/stand_ins.h"

#include "core/tiles/later_tiles.h"
#include "core/tiles/legacy_blocks.h"
#include "core/tiles/server_blocks.h"
#include "core/tiles/standard_tiles.h"
#include "core/tiles/tile_table.h"

#include <algorithm>

namespace loam {
namespace {

using Ids = std::vector<TileId>;

/// The protocol extensions' own, for programs that stop at 49.
TileId fallbackOf(TileId id, int highest)
{
    constexpr std::array<TileId, 16> fallbacks{44, 39, 12, 0, 10, 33, 25, 3, 29, 28, 20, 42, 49, 36, 5, 1};
    return id <= highest ? id : fallbacks.at(id - lastClassicId - 1);
}

float volumeOf(const Box& box)
{
    const glm::vec3 size = box.max - box.min;
    return size.x * size.y * size.z;
}

/// Cubes that are only building material: none falls, grows, burns or is a picture of something.
const Ids plainCubes{1,  3,  4,  5,  21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33,
                     34, 35, 36, 41, 42, 43, 45, 48, 49, 52, 55, 56, 57, 58, 59, 63, 65};

Ids idsOfSolidKind(const Tile& tile, const BlockState& state)
{
    const glm::vec3 size = tile.box.max - tile.box.min;
    if (tile.draw != DrawClass::Opaque) {
        return {tile.innerFaces ? tile::leaves : tile::glass};
    }
    if (tile.isCube() && state.endsWith("log wood")) {
        return {tile::log};
    }
    const bool isPost = size.y == 1 && size.x >= 0.25f && size.z >= 0.25f;
    if (isPost || volumeOf(tile.box) > 0.6f || (volumeOf(tile.box) >= 0.5f && !tile.parts.empty())) {
        return plainCubes;
    }
    return volumeOf(tile.box) >= 0.25f ? Ids{tile::slab, tile::cobblestoneSlab} : Ids{tile::air};
}

Ids idsOfKind(const Tile& tile)
{
    const BlockState state = stateOf(tile.key).value_or(BlockState());
    if (tile.isSeen() && tile.medium == Medium::Liquid) {
        return {tile.glows ? tile::stillLava : tile::stillWater};
    }
    if (tile.isSeen() && tile.medium == Medium::Rope) {
        return {tile::rope};
    }
    if (state.name == "snow") {
        return {tile::snow};
    }
    if (tile.draw == DrawClass::Cross && !state.endsWith("door")) {
        return {tile::bush, 37, 38, 39, 40};
    }
    return tile.isSeen() && tile.solid ? idsOfSolidKind(tile, state) : Ids{tile::air};
}

struct LegacyBlock {
    BlockState state;
    Rgb colour;
    bool isPlainCube;
};

const std::vector<LegacyBlock>& legacyBlocks()
{
    static const std::vector<LegacyBlock> all = [] {
        std::vector<LegacyBlock> made;
        for (const auto& [name, blocks] : legacyNames()) {
            if (const BlockState state{name}; !state.mentions("infested petrified")) {
                made.push_back({state, tileOf(TileKey::legacy(blocks.front())).colour,
                                state.endsWith("concrete terracotta bricks granite diorite andesite "
                                               "cobblestone sandstone quartz_block") &&
                                    !state.mentions("glazed")});
            }
        }
        return made;
    }();
    return all;
}

/// The name of a numbered block of the same family, such as other stairs, or else of a plain cube.
std::optional<std::string> nearestLegacyName(const Tile& tile, const BlockState& state)
{
    const bool hasFamily =
        state.endsWith("stairs slab wall fence gate door trapdoor button plate sign banner bed torch "
                       "planks log wood leaves sapling carpet pane bars glass ice");
    const auto isAlike = [&](const LegacyBlock& other) {
        if (hasFamily) {
            return other.state.lastWord() == state.lastWord() &&
                   other.state.mentions("wall") == state.mentions("wall");
        }
        return tile.isCube() && tile.solid && tile.draw == DrawClass::Opaque && other.isPlainCube;
    };
    const LegacyBlock* nearest = nullptr;
    for (const LegacyBlock& other : legacyBlocks()) {
        if (isAlike(other) && (nearest == nullptr || colourDistance(other.colour, tile.colour) <
                                                         colourDistance(nearest->colour, tile.colour))) {
            nearest = &other;
        }
    }
    return nearest != nullptr ? std::optional(nearest->state.name) : std::nullopt;
}

} // namespace

int colourDistance(Rgb a, Rgb b)
{
    const Cell apart = Cell(a) - Cell(b);
    const int luma = 3 * apart.r + 6 * apart.g + apart.b;
    const int red = 10 * apart.r - luma;
    const int blue = 10 * apart.b - luma;
    return luma * luma + red * red + blue * blue;
}

TileId nearestId(const Tile& tile, int highest)
{
    if (tile.key.isIdBelow(lastStandardId + 1)) {
        return fallbackOf(static_cast<TileId>(tile.key.number), highest);
    }
    if (tile.twin || tile.key.kind == TileKey::Kind::Server) {
        return fallbackOf(tile.twin ? *tile.twin : serverLook(tile.key.number), highest);
    }
    if (tile.fallback) {
        return fallbackOf(*tile.fallback, highest);
    }
    if (tile.name.empty()) {
        return tile::rock;
    }
    const auto cost = [&](TileId id) {
        return std::pair(id > highest, colourDistance(standardTile(id).colour, tile.colour));
    };
    const Ids ids = idsOfKind(tile);
    return fallbackOf(*std::ranges::min_element(ids, {}, cost), highest);
}

int nearestLegacy(const Tile& tile)
{
    if (tile.key.kind == TileKey::Kind::Legacy) {
        return tile.key.number;
    }
    std::optional<int> block;
    if (tile.key.kind == TileKey::Kind::State || tile.key.kind == TileKey::Kind::Voxel) {
        BlockState state = stateOf(tile.key).value_or(BlockState());
        if (!legacyNames().contains(state.name)) {
            state.name = nearestLegacyName(tile, state).value_or("");
        }
        block = legacyOfState(state);
    }
    return block ? *block : legacyOfStandard(nearestId(tile));
}

BlockState nearestState(const Tile& tile)
{
    if (auto state = stateOf(tile.key)) {
        return *state;
    }
    const auto coloured =
        tile.key.kind == TileKey::Kind::Voxel ? stateOfLegacy(nearestLegacy(tile)) : std::nullopt;
    return coloured ? *coloured : BlockState::parse(standardTiles()[nearestId(tile)].state);
}

bool isSameBlock(const Tile& tile, const TileKey& standIn)
{
    if (tile.key == standIn || (tile.twin && TileKey::id(*tile.twin) == standIn)) {
        return true;
    }
    const auto state = stateOf(tile.key);
    const auto other = stateOf(standIn);
    if (!tile.key.isLater() || !state || !other || state->name != other->name) {
        return false;
    }
    return standIn.isLater() || keyOfState(*state) == standIn;
}

} // namespace loam
