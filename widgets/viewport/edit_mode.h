#pragma once

#include "widgets/viewport/markers.h"
#include "widgets/viewport/mode.h"
#include "widgets/viewport/navigator.h"
#include "widgets/viewport/overlays.h"
#include "widgets/viewport/tools/toolbox.h"

#include <QDeadlineTimer>

class QLabel;

namespace loam {

/// Navigating, and using the tool in hand.
class EditMode : public Mode {
    Q_OBJECT

public:
    EditMode(Workbench& bench, Toolbox& tools, QWidget& view);

    void mousePress(const QMouseEvent& event) override;
    void mouseMove(const QMouseEvent& event) override;
    void mouseRelease(const QMouseEvent& event) override;
    void mouseLeave() override;
    void wheel(float notches, const QSinglePointEvent& event) override;
    void key(const QKeyEvent& event) override;
    bool claims(const QKeyEvent& event) const override;
    void focusLost() override;

    bool isMoving() const override;
    void advance(std::chrono::nanoseconds elapsed) override;

    Camera camera() const override;
    MeshView meshView() const override;
    Frame frame() override;
    QString hint() const override;
    std::optional<Hit> aim() const override;

    void setCamera(const Camera& camera);
    /// Fits the view to `box`, or to the whole level.
    void frameBox(std::optional<Box> box = {});
    /// A parallel view from that way; with none, back to perspective.
    void setView(std::optional<Angles> parallel);
    const Overlays& overlays() const { return m_overlays; }
    /// Takes the tile under the pointer in hand.
    void pickTile();

signals:
    /// For a right click that did not move the camera.
    void menuRequested(QPoint globalPosition);

private:
    struct RightPress {
        Camera camera;
        QPoint globalPosition;
        QDeadlineTimer deadline;
    };

    Drag* drag() const { return bench().session.pending<Drag>(); }
    void useTool(const QMouseEvent& press);
    void endNavigation();
    std::optional<Pointer> pointer() const;
    /// The point under the pointer, or else one at the depth of the level's middle.
    glm::vec3 anchor() const;
    void track(const QSinglePointEvent& event);
    void navigate(Navigator::Gesture gesture);
    /// Arrows orbit, or pan with Shift; + and - zoom. All about the middle of the view.
    void navigateByKey(const QKeyEvent& event);
    void visit(glm::vec3 place);
    void followZombie();
    void showLabel();
    void finishDrag();

    Toolbox& m_tools;
    Navigator m_navigator;
    Markers m_markers;
    Overlays m_overlays;
    QLabel* m_label;
    /// Until the user moves the camera, it keeps the whole level in view as the window or the level is
    /// resized.
    bool m_framesLevel = true;
    std::optional<glm::vec3> m_followedAt;
    HeldKeys m_keys;
    std::optional<QPointF> m_position;
    Qt::KeyboardModifiers m_modifiers;
    bool m_isToolHeld = false; ///< From the press, until the release or the loss of it.
    SceneTimer m_release;
    std::optional<RightPress> m_rightPress;
};

} // namespace loam
