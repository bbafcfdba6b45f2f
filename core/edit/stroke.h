#pragma once

#include "core/world/ray_cast.h"

namespace loam {

/// Follows a dragged pointer over the blocks as they were when the drag began, so that a brush does not
/// climb onto its own work.
class Stroke {
public:
    /// Only the cells in `visible` can be hit.
    Stroke(const Snapshot& before, const CellBox& visible);

    /// The surfaces passed on the way to `ray`, in order. However far the pointer jumped, each touches the
    /// one before, unless an edge hides the ground between them.
    std::vector<Hit> moveTo(const Ray& ray);

private:
    struct Sample {
        Ray ray;
        std::optional<Hit> hit;
    };

    Sample sample(const Ray& ray);
    void bridge(const Sample& from, const Sample& to, int depth, std::vector<Hit>& hits);

    SnapshotReader m_blocks;
    std::shared_ptr<const TileTable> m_tiles;
    CellBox m_visible;
    std::optional<Sample> m_last;
};

} // namespace loam
