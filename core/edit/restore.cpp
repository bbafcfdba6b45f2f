#include "core/edit/restore.h"

#include "core/edit/paint.h"
#include "core/edit/portals.h"
#include "core/edit/selection_operations.h"

namespace loam {

Baseline::Baseline(Clip clip, Cell fileOrigin) : m_clip(std::move(clip)), m_fileOrigin(fileOrigin)
{
    for (const std::int64_t count : blocks().countTiles()) {
        m_keys.push_back(count > 0 ? blocks().tiles().rows()[m_keys.size()].key : TileKey::id(tile::air));
    }
}

Rewrite Baseline::plan(CellSet cells, Cell corner, const TileTable& table) const
{
    TileMap rows;
    for (const TileKey& key : m_keys) {
        rows.push_back(table.find(key).value_or(tile::rock));
    }
    return transfer(blocks(), std::move(cells), corner, TileSet::all(), rows);
}

void Baseline::restore(Edit& edit, const CellSet& cells, const EditContext& context) const
{
    Level& level = edit.level();
    SceneState& state = edit.state();
    const Cell corner = cornerIn(state);
    level.addTiles(m_keys);
    const CellSet allowed = allowedCells(cells, context.scope.slicedMask(), edit.before(), state.selection);
    const CellSet changed =
        preview(level.snapshot(), plan(allowed, corner, level.tiles()), stage(context.progress, 0, 0.5));
    level.rewrite(plan(changed, corner, level.tiles()), Author::Hand, stage(context.progress, 0.5, 1));

    state.attachments = filtered(state.attachments, [&](const Attachment& each) {
        return each.outlastsBlocks() || each.kind == Attachment::Kind::Entity || !each.belongsTo(changed);
    });
    if (!m_clip.attachments->empty()) {
        const auto comes = [sources = changed.moved(-corner, blocks().grid())](const Attachment& each) {
            return !each.outlastsBlocks() && each.belongsTo(sources);
        };
        attachWithoutTwins(state.attachments, level,
                           filtered(withExitsLinked(m_clip.attachments, corner), comes), corner);
    }
}

void op::Restore::applyTo(Edit& edit, EditContext& context) const
{
    const Selection& selection = selectionOf(edit.scene());
    edit.describe(detailOf(selection.box().size()));
    baseline->restore(edit, selection.cells(edit.level().grid()), context);
}

} // namespace loam
