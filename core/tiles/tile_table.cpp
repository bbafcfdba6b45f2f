#include "core/tiles/tile_table.h"

#include "core/base/error.h"
#include "core/tiles/later_tiles.h"
#include "core/tiles/server_blocks.h"
#include "core/tiles/standard_tiles.h"
#include "core/tiles/swatches.h"
#include "core/tiles/tile_words.h"

namespace loam {

Tile tileOf(const TileKey& key)
{
    Tile tile;
    if (key.isIdBelow(lastStandardId + 1)) {
        tile = standardTile(key.number);
    } else if (key.kind == TileKey::Kind::Server) {
        tile = serverTile(key.number);
    } else if (key.isLater()) {
        tile = laterTile(key);
    } else if (key.kind == TileKey::Kind::Voxel) {
        tile = {.name = wordOf(key), .group = TileGroup::Colours};
        paintWith(tile, Swatch::Plain, unpackRgb(key.number));
    }
    tile.key = key;
    return tile;
}

TileTable::TileTable() : m_rows(idCount)
{
    for (TileId id = 0; id < idCount; ++id) {
        fill(id, TileKey::id(id));
    }
}

const std::shared_ptr<const TileTable>& TileTable::standard()
{
    static const auto table = std::make_shared<const TileTable>(TileTable());
    return table;
}

std::optional<TileId> TileTable::find(const TileKey& key) const
{
    if (key.isIdBelow(idCount)) {
        return rowOfId(key.number);
    }
    const auto found = m_index.find(key);
    return found != m_index.end() ? std::optional(found->second) : std::nullopt;
}

TileId TileTable::rowOfId(int id) const
{
    const TileKey key = TileKey::id(id);
    return m_rows[id].key == key ? static_cast<TileId>(id) : m_index.at(key);
}

TileId TileTable::add(const TileKey& key)
{
    const auto found = find(key);
    return found ? *found : append(key);
}

void TileTable::displace(TileId row, const TileKey& key)
{
    append(TileKey(m_rows[row].key));
    fill(row, key);
    m_index[key] = row;
}

void TileTable::define(Definitions definitions)
{
    std::swap(m_definitions, definitions);
    for (int id = 0; id < idCount; ++id) {
        if (id == tile::grass || m_definitions->contains(id) || definitions->contains(id)) {
            fill(rowOfId(id), TileKey::id(id));
        }
    }
}

Tile TileTable::tileFor(const TileKey& key) const
{
    const auto found = key.kind == TileKey::Kind::Id ? m_definitions->find(key.number) : m_definitions->end();
    Tile tile = found != m_definitions->end() ? tileOf(key.number, found->second) : tileOf(key);
    tile.key = key;
    if (found != m_definitions->end() && tile.name.empty()) {
        tile.name = std::to_string(key.number);
    }
    if (tile.tick == TickRule::Grass && m_definitions->contains(tile::dirt)) {
        tile.tick = TickRule::None; // It needs the game's dirt.
    }
    return tile;
}

TileId TileTable::append(const TileKey& key)
{
    if (size() == maxTiles) {
        throw Error(ErrorCode::TooManyTiles, maxTiles);
    }
    const auto row = static_cast<TileId>(size());
    m_rows.emplace_back();
    fill(row, key);
    return m_index[key] = row;
}

void TileTable::fill(TileId row, const TileKey& key)
{
    const Tile& tile = m_rows[row] = tileFor(key);
    m_airs.put(row, tile.draw == DrawClass::Invisible);
    m_drawn.put(row, tile.draw != DrawClass::Invisible);
    m_markers.put(row, tile.draw == DrawClass::Marker);
    m_cubes.put(row, tile.isCube());
    m_occluders.put(row, tile.isCube() && tile.draw == DrawClass::Opaque);
    m_hidingTheirKind.put(row, tile.isCube() && tile.draw != DrawClass::Opaque && !tile.innerFaces);
    const bool isTranslucentCube = tile.isCube() && tile.draw == DrawClass::Translucent;

    m_merging.put(row, isTranslucentCube && (!tile.solid || key.kind == TileKey::Kind::Id));
    m_lowered.put(row, tile.isLowered);
    m_lids.put(row, tile.blocksLight && tile.box.min.y > 0 && tile.box.max.y == 1);
    m_media.put(row, tile.medium != Medium::None);
    m_solids.put(row, tile.solid);
    m_lightBlockers.put(row, tile.blocksLight);
    m_ticking.put(row, tile.tick != TickRule::None);
}

} // namespace loam
