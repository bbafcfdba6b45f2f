#pragma once

#include "core/edit/mask.h"
#include "core/edit/mirror.h"

namespace loam {

/// What limits and repeats an edit, whichever tool, dock or step asked for it.
struct Scope {
    Mask mask;
    Mirror mirror;
    int ceiling = maxSide; ///< The slice: this height and all above it are left alone.

    Mask slicedMask() const { return mask.below(ceiling); }
};

/// All that planning an edit reads. It owns that, so any thread may plan.
struct Site {
    Snapshot blocks; ///< Before the edit.
    Selection selection;
    Scope scope;

    /// `change`, kept to the mask and the slice.
    Rewrite limit(Rewrite change) const
    {
        return masked(std::move(change), scope.slicedMask(), blocks, selection);
    }
};

} // namespace loam
