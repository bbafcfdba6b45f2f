#include "core/formats/origin.h"
#include "core/edit/portals.h"

namespace loam {

SceneCopy::SceneCopy(const Scene& scene, std::shared_ptr<const Origin> loadedFrom)
    : blocks(scene.level.snapshot()), state(scene.state), spawn(scene.spawn()), origin(std::move(loadedFrom))
{
    // An Edit does this when it ends, but a level can be saved before then, or changed without one.
    state.attachments = withoutOrphans(state.attachments, scene.level, state.blockProperties);
}

SceneCopy::SceneCopy(const Clip& clip)
    : blocks(clip.blocks),
      state{.attachments = withExitsLinked(clip.attachments), .pasteOrigin = clip.pasteOrigin},
      spawn(Spawn::standingAt(clip.size() / Cell(2, 1, 2))),
      origin(std::make_shared<const Origin>())
{
}

} // namespace loam
