#pragma once

#include "core/edit/clipboard.h"
#include "core/edit/operation.h"

namespace loam {

/// Another version of a level, from which blocks can be restored. They come back under the ids that they had,
/// with what they held; the level's definitions and zones stay as they are.
class Baseline {
public:
    /// Its lowest corner lies at the level's while that has this `fileOrigin`, and then follows crops and
    /// extensions.
    Baseline(Clip clip, Cell fileOrigin);

    const Snapshot& blocks() const { return m_clip.blocks; }
    Cell cornerIn(const SceneState& state) const { return state.fileOrigin - m_fileOrigin; }

    /// For a preview. Tiles that `table` lacks are stood in for.
    Rewrite plan(CellSet cells, Cell corner, const TileTable& table) const;
    void restore(Edit& edit, const CellSet& cells, const EditContext& context) const;

private:
    Clip m_clip;
    Cell m_fileOrigin;
    std::vector<TileKey> m_keys; ///< By its rows; air for those that no cell holds.
};

namespace op {

/// Of the selection. Throws if there is none.
struct Restore {
    static constexpr auto name = LOAM_TEXT("Core", "Restore");
    std::shared_ptr<const Baseline> baseline;

    void applyTo(Edit& edit, EditContext& context) const;
};

} // namespace op
} // namespace loam
