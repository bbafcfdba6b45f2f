#include "core/tiles/later_tiles.h"

#include "core/tiles/later_materials.h"
#include "core/tiles/later_shapes.h"
#include "core/tiles/legacy_blocks.h"
#include "core/tiles/stand_ins.h"
#include "core/tiles/standard_tiles.h"
#include "core/tiles/state_versions.h"
#include "core/tiles/swatches.h"
#include "core/tiles/tile_words.h"

#include <functional>

namespace loam {
namespace {

BlockState withoutDefaults(BlockState state)
{
    static const BlockState defaults =
        BlockState::parse("[axis=y,distance=7,layers=1,level=0,snowy=false,stage=0,type=bottom,unstable="
                          "false,waterlogged=false]");
    std::erase_if(state.properties,
                  [](const auto& property) { return defaults[property.first] == property.second; });
    return state;
}

BlockState withoutUnseenDetails(BlockState state)
{
    state = withoutDefaults(std::move(state));
    for (const char* property : {"distance", "persistent", "snowy", "stage", "age", "unstable"}) {
        state.properties.erase(property);
    }
    return state.name == "fire" ? BlockState{"fire"} : state;
}

/// Several standard tiles go out as one state. This is the one that it comes back as.
std::optional<TileId> standardWhere(const std::function<bool(const BlockState&)>& isWanted)
{
    static const std::vector<std::pair<TileId, BlockState>> states = [] {
        std::vector<std::pair<TileId, BlockState>> made;
        constexpr TileId cyanWool = 28;
        for (const TileId id : {tile::stillWater, tile::stillLava, cyanWool}) {
            made.emplace_back(id, BlockState::parse(standardTiles()[id].state));
        }
        for (TileId id = 0; id <= lastStandardId; ++id) {
            made.emplace_back(id, withoutDefaults(BlockState::parse(standardTiles()[id].state)));
        }
        return made;
    }();
    for (const auto& [id, state] : states) {
        if (isWanted(state)) {
            return id;
        }
    }
    return std::nullopt;
}

/// Rope goes out as a chain, and a crate as a barrel, but real ones are neither.
bool isOnlyAlike(TileId id)
{
    return id == tile::rope || id == tile::crate;
}

Tile lookOf(const BlockState& state)
{
    Tile tile = standardTile(tile::air);
    if (state.endsWith("cave_air void_air") || state.name == "air") {
        return tile;
    }
    if (state.name == "light" || state.endsWith("barrier structure_void moving_piston")) {
        tile.solid = state.name == "barrier";
        makeMarker(tile, state.name == "light" ? Rgb(255, 230, 90) : Rgb(235, 60, 60));
        return tile;
    }
    const auto namesake = standardWhere([&](const BlockState& each) { return each.name == state.name; });
    const bool looksStandard = namesake && !isOnlyAlike(*namesake);
    tile = looksStandard ? standardTile(*namesake) : materialOf(state);
    if (tile.draw != DrawClass::Cross) {
        shapeAs(state, tile);
    }
    if (state["axis"] == "x" || state["axis"] == "z") {
        const Face end = state["axis"] == "x" ? Face::East : Face::South;
        const FaceTextures upright = tile.textures;
        tile.textures = faceTextures(upright[indexOf(Face::North)]);
        tile.textures[indexOf(end)] = tile.textures[indexOf(opposite(end))] = upright[indexOf(Face::Up)];
    }
    tile.glows = tile.glows || state["lit"] == "true" ||
                 state.endsWith(
                     "torch lantern glowstone shroomlight froglight end_rod beacon soul_fire nether_portal");
    if (looksStandard) {
        const BlockState seen = withoutUnseenDetails(state);
        tile.twin = standardWhere([&](const BlockState& each) {
            return each.name == seen.name && withoutUnseenDetails(each) == seen;
        });
    }
    return tile;
}

} // namespace

TileKey keyOfState(const BlockState& state, int dataVersion)
{
    const auto id =
        standardWhere([plain = withoutDefaults(state)](const BlockState& each) { return each == plain; });
    if (id && (!isOnlyAlike(*id) || state.properties.empty())) {
        return TileKey::id(*id);
    }
    return {TileKey::Kind::State, 0, state.text(), dataVersion != 0 ? dataVersion : dataVersionFor(state)};
}

TileKey keyOfLegacy(int block)
{
    // Water and lava have a flowing and a still id, as in Classic.
    if ((block & 0xFF) == 0 && block >> 8 <= lastSharedLegacyId) {
        return TileKey::id(block >> 8);
    }
    const auto state = stateOfLegacy(block);
    const TileKey key = state ? keyOfState(*state) : TileKey::legacy(block);
    const bool isStandard =
        key.kind == TileKey::Kind::Id && legacyOfStandard(static_cast<TileId>(key.number)) == block;
    return isStandard ? key : TileKey::legacy(block);
}

std::optional<BlockState> stateOf(const TileKey& key)
{
    if (key.isIdBelow(lastStandardId + 1)) {
        return BlockState::parse(standardTiles()[key.number].state);
    }
    if (key.kind == TileKey::Kind::State) {
        return BlockState::parse(key.state);
    }
    return key.kind == TileKey::Kind::Legacy ? stateOfLegacy(key.number) : std::nullopt;
}

int legacyOfStandard(TileId id)
{
    if (id <= lastSharedLegacyId) {
        return id << 8;
    }
    const auto block = legacyOfState(BlockState::parse(standardTiles()[id].state));
    return block ? *block : legacyOfStandard(nearestId(standardTile(id), lastClassicId));
}

Tile laterTile(const TileKey& key)
{
    const auto state = stateOf(key);
    Tile tile = lookOf(state.value_or(BlockState{std::to_string(key.number >> 8)}));
    tile.name = state ? state->shortText() : wordOf(key);
    tile.group = TileGroup::Later;
    tile.tick = TickRule::None;
    if (tile.draw == DrawClass::Invisible) {
        tile.twin = tile::air;
    }
    return tile;
}

} // namespace loam
