#pragma once

#include "core/edit/scene.h"

/// Takes what has a place along with its blocks: attachments, the spawn and the zombies, and with a whole
/// level its ocean, clouds and paste origin. The blocks must have arrived already.
namespace loam {

/// After the blocks of `lifted` have moved by `offset`, and replaced those of `landed`.
void carryWithMove(Scene& scene, const CellSet& lifted, const CellSet& landed, Cell offset);
/// After a level that covered `before` has been cropped or extended, which moved its blocks by `offset`.
void carryWithResize(Scene& scene, const CellBox& before, Cell offset);
/// The same for the attachments alone.
void fitAttachments(Scene& scene, const CellBox& before, Cell offset);
/// The ocean, the clouds and the paste origin.
void moveSurroundings(SceneState& state, Cell offset);

} // namespace loam
