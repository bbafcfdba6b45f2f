#include "core/edit/clipboard.h"

#include "core/base/parallel.h"
#include "core/edit/paint.h"
#include "core/edit/tile_import.h"
#include "core/tiles/turned_tiles.h"

namespace loam {
namespace {

/// Where each tile of `blocks` goes in `table`, which is a copy of its own. Empty if none changes.
TileMap turnTiles(const Snapshot& blocks, const Turn& turn, TileTable& table)
{
    if (table.size() == idCount && table.definitions()->empty()) {
        return {};
    }
    TileMap map;
    for (const std::int64_t count : blocks.countTiles()) {
        const auto row = static_cast<TileId>(map.size());
        map.push_back(count > 0 ? table.add(turned(table[row].key, turn, blocks.tiles())) : row);
    }
    return map;
}

Level turnedBlocks(const Snapshot& source, const Turn& turn, const Progress& progress)
{
    TileTable table = source.tiles();
    const TileMap map = turnTiles(source, turn, table);
    const Size size = turn.sizeOf(source.size());
    const auto sourceOf = [size, back = turn.inverse()](Cell cell) { return back.cellIn(size, cell); };
    const ChunkGrid grid(size);
    BlockPlanes blocks(Buffer(volumeOf(size)));
    const auto turnChunk = [&](std::size_t index) {
        const CellBox cells = grid.cellsOf(static_cast<ChunkIndex>(index));
        const CellBox from = CellBox::between(sourceOf(cells.min), sourceOf(cells.max - 1));
        const TileVector tiles = source.read(from);
        const int stride =
            from.indexOf(sourceOf(cells.min + Cell(1, 0, 0))) - from.indexOf(sourceOf(cells.min));
        cells.forEachRow([&, length = cells.size().x](Cell first) {
            const int start = grid.cells().indexOf(first);
            const TileSpan row = tiles.span() + from.indexOf(sourceOf(first));
            for (int x = 0; x < length; ++x) {
                const TileId tile = row[x * stride];
                blocks.setFresh(start + x, map.empty() ? tile : map[tile]);
            }
        });
    };
    parallelFor(grid.count(), turnChunk, progress);
    return {size, std::move(blocks),
            map.empty() ? source.tileTable() : std::make_shared<const TileTable>(std::move(table))};
}

Attachment turned(Attachment attachment, const Turn& turn, Size size)
{
    const double height = attachment.point.y;
    attachment.point = turn.pointIn(size, attachment.point);
    if (turn.inverts() && attachment.kind == Attachment::Kind::Entity && !attachment.facing) {
        attachment.point.y = size.y - 1 - glm::floor(height) + glm::fract(height); // It stays on its feet.
    }
    attachment.extent = turn.sizeOf(attachment.extent);
    attachment.yaw = turn.yaw(attachment.yaw);
    if (attachment.facing) {
        attachment.facing = turn(*attachment.facing);
    }
    return attachment;
}

CellSet targetsOf(const Clip& clip, const Placement& how, const Snapshot& level, const Selection& selection)
{
    return allowedCells(CellSet(level.grid(), clip.blocks.grid().cells().moved(how.corner)), how.mask, level,
                        selection);
}

} // namespace

Clip copyOf(const Scene& scene, const Selection& selection, const Progress& progress)
{
    const CellBox box = selection.box().clipped(scene.level.bounds());
    Level copy(box.size(), scene.level.tileTable());
    copy.rewrite(
        transfer(scene.level.snapshot(), selection.moved(-box.min, copy.grid()).cells(copy.grid()), -box.min),
        Author::Generator, progress);
    Clip clip{copy.snapshot()};
    if (!scene.state.attachments->empty()) {
        const auto isSelected = [cells = selection.cells(scene.level.grid())](const Attachment& each) {
            return each.belongsTo(cells);
        };
        attach(clip.attachments, copy, filtered(withExitsMarked(scene.state.attachments), isSelected),
               -box.min);
    }
    if (scene.state.pasteOrigin) {
        clip.pasteOrigin = *scene.state.pasteOrigin - box.min;
    }
    return clip;
}

Clip turned(const Clip& clip, const Turn& turn, const Progress& progress)
{
    const Level level = turnedBlocks(clip.blocks, turn, progress);
    std::vector<Attachment> attachments;
    for (const Attachment& each : *clip.attachments) {
        attachments.push_back(turned(each, turn, clip.size()));
    }
    return {level.snapshot(), attachedTo(level, std::move(attachments)),
            clip.pasteOrigin ? std::optional(turn.cellIn(clip.size(), *clip.pasteOrigin)) : std::nullopt};
}

std::int64_t countLeftOut(const Clip& clip, const Placement& how, const Snapshot& level,
                          const Selection& selection, const Progress& progress)
{
    const ChunkGrid& grid = clip.blocks.grid();
    const CellSet left =
        CellSet(grid, grid.cells()).without(targetsOf(clip, how, level, selection).moved(-how.corner, grid));
    report(progress, 0.5);
    return cellsTaken(clip.blocks, left, Cell(0), ~clip.blocks.tiles().airs()).count();
}

std::vector<Message> paste(Edit& edit, const Clip& clip, const Placement& how, const Progress& progress)
{
    Level& level = edit.level();
    Attachments& attachments = edit.state().attachments;
    const CellSet cells = targetsOf(clip, how, edit.before(), edit.state().selection);
    if (cells.chunks().empty()) {
        return {};
    }
    const TileImport imported = importTiles(level, clip.blocks);
    const TileSet taken = how.withAir ? TileSet::all() : ~clip.blocks.tiles().airs();
    level.rewrite(transfer(clip.blocks, cells, how.corner, taken, imported.rows), Author::Hand, progress);

    if (!attachments->empty()) {
        clearAttachments(attachments, cellsTaken(clip.blocks, cells, how.corner, taken));
    }
    if (!clip.attachments->empty()) {
        const auto comes = [&,
                            sources = cells.moved(-how.corner, clip.blocks.grid())](const Attachment& each) {
            if (each.kind == Attachment::Kind::Zone) {
                return Attachment::zone(each.cells().moved(how.corner)).belongsTo(cells);
            }
            return each.belongsTo(sources) &&
                   (each.kind == Attachment::Kind::Entity || each.kind == Attachment::Kind::Arrival ||
                    taken.contains(each.support));
        };
        const Attachments coming = filtered(clip.attachments, comes);
        followCutExits(attachments, level, coming, how.corner);
        Attachments linked = withoutArrivals(withExitsLinked(coming, how.corner));
        moveExits(linked, level.size(), Cell(0), [](Cell) { return true; }); // They may be of a larger level.
        attachWithoutTwins(attachments, level, linked, how.corner);
    }
    return imported.notes;
}

} // namespace loam
