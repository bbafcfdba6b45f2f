#pragma once

#include "core/tiles/block_state.h"
#include "core/tiles/tile_table.h"

#include <functional>
#include <span>

namespace loam {

/// Makes the table of a level that is being read. Its other blocks take the rows of ids that it does not use,
/// so that one byte serves for each cell as long as it can.
class TableBuilder {
public:
    /// Cells already hold `idsInUse` as rows.
    explicit TableBuilder(TileSet idsInUse = {}) : m_taken(std::move(idsInUse)) {}

    TileId rowFor(const TileKey& key);
    /// A standard slab can be turned upside down only in a level that has such a block, as one of later
    /// Minecraft should. `keyOf` gives it in the file's own terms.
    void addFlippedSlabs(const std::function<TileKey(const BlockState&)>& keyOf);
    std::shared_ptr<const TileTable> finish(const Definitions& definitions = {});

private:
    const TileTable& table() const { return m_table ? *m_table : *TileTable::standard(); }
    TileTable& ownTable();

    std::shared_ptr<TileTable> m_table; ///< Null while the standard one will do.
    TileSet m_taken;
    TileId m_nextRow = lastStandardId + 1;
};

/// The values that occur among `bytes`.
TileSet valuesIn(std::span<const std::uint8_t> bytes);

} // namespace loam
