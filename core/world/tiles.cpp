#include "core/world/tiles.h"

#include "core/base/text.h"
#include "core/world/standard_tiles.h"

#include <utility>

namespace loam {
namespace {

struct TileWord {
    std::string_view key;
    TileId id;
};

std::vector<TileWord> tileWords()
{
    std::vector<TileWord> result;
    for (int id = 0; const Tile& row : TileTable::standard()->rows()) {
        if (!row.key.empty()) {
            result.push_back({row.key, static_cast<TileId>(id)});
        }
        ++id;
    }
    result.insert(result.end(), {{"stone", tile::rock},
                                 {"cobblestone", tile::stoneBrick},
                                 {"planks", tile::wood},
                                 {"sapling", tile::bush},
                                 {"gray_wool", 35}});
    return result;
}

} // namespace

TileTable::TileTable(Rows rows) : m_rows(std::move(rows))
{
    for (int slot = 0; slot < tileSlots; ++slot) {
        const Tile& row = m_rows[slot];
        const auto addIf = [slot](TileSet& set, bool member) {
            if (member) {
                set.add(static_cast<TileId>(slot));
            }
        };
        addIf(m_drawn, row.draw != DrawClass::Invisible);
        addIf(m_cubes, row.isCube());
        addIf(m_occluders, row.isCube() && row.draw == DrawClass::Opaque);
        addIf(m_hidingTheirKind, row.isCube() && row.draw != DrawClass::Opaque && !row.innerFaces);
        addIf(m_media, row.medium != Medium::None);
        addIf(m_solids, row.solid);
        addIf(m_lightBlockers, row.blocksLight);
        addIf(m_ticking, row.tick != TickRule::None);
    }
}

const std::shared_ptr<const TileTable>& TileTable::standard()
{
    static const auto table = std::make_shared<const TileTable>(standardTiles());
    return table;
}

TileId parseTile(std::string_view word)
{
    if (toInteger(word)) {
        return static_cast<TileId>(parseInteger(word, "tile", 0, tileSlots - 1));
    }
    static const std::vector<TileWord> known = tileWords();
    return rowByKey(known, word).id;
}

std::string tileText(TileId id)
{
    const std::string_view key = (*TileTable::standard())[id].key;
    return key.empty() ? std::to_string(id) : std::string(key);
}

} // namespace loam
