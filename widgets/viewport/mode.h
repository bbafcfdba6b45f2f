#pragma once

#include "widgets/render/frame.h"
#include "widgets/render/lighting.h"
#include "widgets/session/workbench.h"

#include <QKeyEvent>
#include <QMouseEvent>
#include <QWidget>

namespace loam {

/// What the viewport is doing: editing or playtesting. It passes its input to one, and draws that one's
/// frames.
class Mode : public QObject {
    Q_OBJECT

public:
    Mode(Workbench& bench, QWidget& view) : m_bench(bench), m_view(view) {}

    virtual void mousePress(const QMouseEvent& event) = 0;
    virtual void mouseMove(const QMouseEvent& event) = 0;
    virtual void mouseRelease(const QMouseEvent& event) = 0;
    virtual void mouseLeave() {}
    /// `notches` may be a fraction, from a trackpad.
    virtual void wheel(float notches, const QSinglePointEvent& event) = 0;
    /// Presses and releases.
    virtual void key(const QKeyEvent& event) = 0;
    /// Whether the key comes here rather than to the window's shortcuts.
    virtual bool claims(const QKeyEvent& event) const = 0;
    virtual void focusLost() = 0;

    /// While it is, `advance` is called for each frame.
    virtual bool isMoving() const = 0;
    virtual void advance(std::chrono::nanoseconds elapsed) = 0;

    virtual Camera camera() const = 0;
    virtual MeshView meshView() const
    {
        return {.camera = camera(),
                .pixels = static_cast<float>(devicePixels().y),
                .waterLevel = drawnWaterLevel(m_bench.session.state().environment, camera())};
    }
    virtual Frame frame() = 0;
    /// What the mouse does now.
    virtual QString hint() const = 0;
    virtual std::optional<Hit> aim() const = 0;

signals:
    /// Something to draw, or to say in the status bar.
    void changed();

protected:
    Workbench& bench() const { return m_bench; }
    QWidget& view() const { return m_view; }
    float pixelRatio() const { return static_cast<float>(m_view.devicePixelRatioF()); }
    float aspect() const { return static_cast<float>(m_view.width()) / static_cast<float>(m_view.height()); }

    glm::ivec2 devicePixels() const
    {
        const QSize size = m_view.size() * m_view.devicePixelRatioF();
        return {size.width(), size.height()};
    }

    /// Degrees for a move of the mouse, by the user's preferences.
    glm::vec2 lookScale() const
    {
        const Preferences& preferences = *m_bench.user.preferences;
        return glm::vec2(1, preferences.invertsLook ? -1 : 1) *
               (Angles::degreesPerPixel * static_cast<float>(preferences.sensitivity) / 100);
    }

    /// Adds up the fractions that trackpads send.
    int wholeNotches(float notches)
    {
        m_wheelRest += notches;
        const auto whole = static_cast<int>(m_wheelRest);
        m_wheelRest -= static_cast<float>(whole);
        return whole;
    }

private:
    Workbench& m_bench;
    QWidget& m_view;
    float m_wheelRest = 0;
};

} // namespace loam
