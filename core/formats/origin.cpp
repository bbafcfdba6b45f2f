#include "core/formats/origin.h"

namespace loam {

void keep(KeptCells& cells, int index, int stored, TileId shown)
{
    cells.push_back({index, static_cast<std::uint32_t>(stored) & 0xFFFFFF, shown});
}

SceneCopy::SceneCopy(const Scene& scene, std::shared_ptr<const Origin> loadedFrom)
    : blocks(scene.level.snapshot()), state(scene.state), spawn(scene.spawn()), origin(std::move(loadedFrom))
{
}

SceneCopy::SceneCopy(const Snapshot& piece)
    : blocks(piece),
      spawn(Spawn::standingAt(piece.size() / Cell(2, 1, 2))),
      origin(std::make_shared<const Origin>())
{
}

KeptCells SceneCopy::surviving(const KeptCells& loaded) const
{
    const CellBox level = blocks.grid().cells();
    KeptCells cells;
    std::vector<TileId> row(level.size().x);
    std::optional<Cell> rowStart;
    for (const KeptCell& kept : loaded) {
        const Cell cell = CellBox{Cell(0), origin->size}.cellOf(kept.index) + state.fileOrigin;
        if (!level.contains(cell)) {
            continue;
        }
        if (const Cell start(0, cell.y, cell.z); rowStart != start) {
            rowStart = start;
            blocks.read({start, start + Cell(level.size().x, 1, 1)}, row);
        }
        if (row[cell.x] == kept.shown) {
            cells.push_back({level.indexOf(cell), kept.stored, kept.shown});
        }
    }
    return cells;
}

TileFilter translating(const TileMap& map, KeptCells kept, std::function<TileId(int)> keptByte)
{
    TileSet changed;
    for (int id = 0; id < tileSlots; ++id) {
        if (map[id] != id) {
            changed.add(static_cast<TileId>(id));
        }
    }
    return [=, cells = std::make_shared<const KeptCells>(std::move(kept)),
            keptByte = std::move(keptByte)](int firstIndex, std::span<TileId> tiles) {
        if (containsAny(tiles, changed)) {
            std::ranges::transform(tiles, tiles.begin(), [&](TileId id) { return map[id]; });
        }
        auto cell = std::ranges::lower_bound(*cells, firstIndex, {}, &KeptCell::index);
        for (; cell != cells->end() && cell->index - firstIndex < std::ssize(tiles); ++cell) {
            tiles[cell->index - firstIndex] = keptByte(cell->stored);
        }
    };
}

TileMap tileMapOf(const std::function<TileId(TileId)>& function)
{
    TileMap map{};
    for (int id = 0; id < tileSlots; ++id) {
        map[id] = function(static_cast<TileId>(id));
    }
    return map;
}

} // namespace loam
