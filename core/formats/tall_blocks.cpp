#include "core/formats/tall_blocks.h"

#include "core/tiles/later_tiles.h"
#include "core/world/level.h"

namespace loam {
namespace {

TileSet legacyHalves(const TileTable& table, std::string_view half)
{
    TileSet halves;
    for (int row = 0; const Tile& tile : table.rows()) {
        const auto state = tile.key.kind == TileKey::Kind::Legacy ? stateOf(tile.key) : std::nullopt;
        halves.put(static_cast<TileId>(row++), state && (*state)["half"] == half);
    }
    return halves;
}

/// The lower and the upper half.
TileMap joined(Level& level, const TileKey& lower, const TileKey& upper)
{
    BlockState state = stateOf(lower).value_or(BlockState());
    state.properties.merge(stateOf(upper).value_or(BlockState()).properties);
    const TileKey wholeLower = keyOfState(state);
    state.properties["half"] = "upper";
    return level.addTiles(std::array{wholeLower, keyOfState(state)});
}

} // namespace

Snapshot withJoinedHalves(const Snapshot& blocks)
{
    const TileTable& table = blocks.tiles();
    const TileSet lowers = legacyHalves(table, "lower");
    const TileSet uppers = legacyHalves(table, "upper");
    if (lowers == TileSet() || uppers == TileSet()) {
        return blocks;
    }
    Level level(blocks);
    std::map<std::pair<TileId, TileId>, TileMap> wholes;
    level.bounds().forEachCell([&](Cell cell) {
        const Cell above = cell + normalOf(Face::Up);
        const TileId lower = level.at(cell);
        if (!lowers.contains(lower) || !uppers.contains(level.at(above))) {
            return;
        }
        TileMap& whole = wholes[{lower, level.at(above)}];
        if (whole.empty()) {
            whole = joined(level, table[lower].key, table[level.at(above)].key);
        }
        level.set(cell, whole.front(), Author::Tick);
        level.set(above, whole.back(), Author::Tick);
    });
    return level.snapshot();
}

} // namespace loam
