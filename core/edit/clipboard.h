#pragma once

#include "core/edit/document.h"
#include "core/edit/mask.h"
#include "core/edit/portals.h"
#include "core/tiles/turn.h"

namespace loam {

/// Copied blocks are a small level of their own, with its own table. Any thread may read it.
struct Clip {
    Snapshot blocks;
    Attachments attachments;
    std::optional<Cell> pasteOrigin;

    /// All of a scene.
    static Clip of(const Scene& scene)
    {
        return {scene.level.snapshot(), withExitsMarked(scene.state.attachments), scene.state.pasteOrigin};
    }

    Size size() const { return blocks.size(); }
    bool operator==(const Clip&) const = default;
};

/// The part of the selection inside the level, which must not be empty. Cells of its box that are not
/// selected become air.
Clip copyOf(const Scene& scene, const Selection& selection, const Progress& progress = {});
/// Stairs, doors and the like turn with the build.
Clip turned(const Clip& clip, const Turn& turn, const Progress& progress = {});

struct Placement {
    Cell corner{0}; ///< Where the clip's lowest goes.
    bool withAir = true;
    Mask mask;
};

/// How many of the clip's blocks, air apart, the mask bars or would lie outside the level.
std::int64_t countLeftOut(const Clip& clip, const Placement& how, const Snapshot& level,
                          const Selection& selection, const Progress& progress = {});
/// Brings the clip's tiles into the level's table. Returns what the user should know about that.
std::vector<Message> paste(Edit& edit, const Clip& clip, const Placement& how, const Progress& progress = {});

} // namespace loam
