#include "core/formats/table_builder.h"

#include "core/tiles/standard_tiles.h"

namespace loam {

TileId TableBuilder::rowFor(const TileKey& key)
{
    if (const auto row = table().find(key)) {
        m_taken.add(*row);
        return *row;
    }
    while (m_nextRow < narrowTiles && m_taken.contains(m_nextRow)) {
        ++m_nextRow;
    }
    if (m_nextRow == narrowTiles) {
        return ownTable().add(key);
    }
    ownTable().displace(m_nextRow, key);
    return m_nextRow++;
}

void TableBuilder::addFlippedSlabs(const std::function<TileKey(const BlockState&)>& keyOf)
{
    for (const TileId slab : {tile::slab, tile::cobblestoneSlab}) {
        if (m_taken.contains(slab)) {
            BlockState state = BlockState::parse(standardTiles()[slab].state);
            state.properties["type"] = "top";
            rowFor(keyOf(state));
        }
    }
}

std::shared_ptr<const TileTable> TableBuilder::finish(const Definitions& definitions)
{
    if (!definitions->empty()) {
        ownTable().define(definitions);
    }
    return m_table ? std::move(m_table) : TileTable::standard();
}

TileTable& TableBuilder::ownTable()
{
    if (!m_table) {
        m_table = std::make_shared<TileTable>(*TileTable::standard());
    }
    return *m_table;
}

TileSet valuesIn(std::span<const std::uint8_t> bytes)
{
    std::array<bool, narrowTiles> occurs{};
    for (const std::uint8_t byte : bytes) {
        occurs[byte] = true;
    }
    TileSet values;
    for (TileId value = 0; value < narrowTiles; ++value) {
        values.put(value, occurs[value]);
    }
    return values;
}

} // namespace loam
