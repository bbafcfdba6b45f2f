#pragma once

#include "widgets/viewport/edit_camera.h"
#include "widgets/viewport/markers.h"
#include "widgets/viewport/mode.h"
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

    Camera camera() const override { return m_camera.get(); }
    MeshView meshView() const override;
    Frame frame() override;
    QString hint() const override;
    std::optional<Hit> aim() const override;

    EditCamera& viewpoint() { return m_camera; }
    const Overlays& overlays() const { return m_overlays; }
    /// Takes the tile under the pointer in hand.
    void pickTile();

signals:
    /// For a right click that did not move the camera.
    void menuRequested(QPoint globalPosition);

private:
    struct RightPress {
        Camera camera;
        QPointF position;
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
    void showLabel();
    void finishDrag();

    Toolbox& m_tools;
    Navigator m_navigator;
    EditCamera m_camera;
    Markers m_markers;
    Overlays m_overlays;
    QLabel* m_label;
    HeldKeys m_keys;
    std::optional<QPointF> m_position;
    Qt::KeyboardModifiers m_modifiers;
    bool m_isToolHeld = false; ///< From the press, until the release or the loss of it.
    SceneTimer m_release;
    std::optional<RightPress> m_rightPress;
};

} // namespace loam
