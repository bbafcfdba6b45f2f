#pragma once

#include "core/edit/attachments.h"
#include "core/edit/environment.h"
#include "core/edit/mask.h"
#include "core/edit/mirror.h"
#include "core/mesh/camera.h"
#include "widgets/common/rate_meter.h"
#include "widgets/session/observed.h"

#include <set>

namespace loam {

enum class OverlayKind : std::uint8_t { Light, Forecast, Recent, Reach, Path, Boxes, Chunks };

struct ViewSettings {
    int ceiling = maxSide; ///< This height and all above it are hidden.
    bool grid = false;
    bool occlusion = true;
    bool markers = true;
    bool scenery = true;
    bool playersFog = false; ///< Otherwise fog starts behind the level while it is edited.
    std::set<OverlayKind> overlays;

    bool operator==(const ViewSettings&) const = default;
};

/// How one window looks at its level and works on it. It lasts as long as the window.
struct ViewState {
    Observed<ViewSettings> settings;
    /// The viewport's, for the map to mark.
    Observed<Camera> camera;
    Observed<int> followedZombie; ///< Its number, or 0.
    /// The x and z of a column that a dock is pointing at.
    Observed<std::optional<glm::ivec2>> markedColumn;
    /// Shown in place of the level's, while one of its controls is held.
    Observed<std::optional<Environment>> triedEnvironment;
    /// One of the chosen portal, message, zone or arrival.
    Observed<std::optional<Attachment>> chosenAttachment;
    RateMeter frames;

    /// The key of the tool that was chosen.
    Observed<std::string_view> tool;
    Observed<Mask> mask;
    Observed<Mirror> mirror;
    Observed<bool> pastesAir;
};

} // namespace loam
