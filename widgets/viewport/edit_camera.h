#pragma once

#include "widgets/session/workbench.h"
#include "widgets/viewport/navigator.h"

namespace loam {

/// Where the editing view looks from, and the ways to send it somewhere other than by a gesture.
class EditCamera : public QObject {
    Q_OBJECT

public:
    EditCamera(Workbench& bench, Navigator& navigator);

    Camera get() const;
    void set(const Camera& camera);
    /// Fits the view to `box`, or to the whole level.
    void frameBox(std::optional<Box> box = {});
    /// A parallel view from that way; with none, back to perspective.
    void setView(std::optional<Angles> parallel);
    /// Call it for each frame.
    void followZombie();

signals:
    void aboutToJump();
    void changed();

private:
    void visit(glm::vec3 place);

    Workbench& m_bench;
    Navigator& m_navigator;
    /// Until the user moves the camera, it keeps the whole level in view as the window or the level is
    /// resized.
    bool m_framesLevel = true;
    std::optional<glm::vec3> m_followedAt;
};

} // namespace loam
