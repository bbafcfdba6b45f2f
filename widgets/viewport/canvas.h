#pragma once

#include "widgets/render/renderer.h"

#include <QOpenGLWidget>
#include <QTimer>

#include <chrono>

class QOpenGLFramebufferObject;

namespace loam {

/// Sets what every canvas needs. Call it before the QApplication is made.
void prepareOpenGl();
/// Whether a context of OpenGL 3.3 can be had. Qt crashes if a canvas is shown without one.
bool hasOpenGl();

/// Shows a Renderer's frames, however long they take, without holding the window's thread.
///
/// A frame is drawn out of sight, a few slices at a time between events, while the one before it stays on
/// show. Qt composes the whole window for any change in it, which can cost as much as the frame. So the other
/// widgets' changes wait a little, to be composed with it.
class Canvas : public QOpenGLWidget {
    Q_OBJECT

public:
    Canvas();
    ~Canvas() override;

    /// Has a new frame drawn soon, after any that is under way.
    void redraw();
    /// Waits for a new frame, taking no input meanwhile.
    QImage takePicture();

signals:
    void openGlFailed(const QString& cause);
    void frameFinished();

protected:
    /// Makes the renderer, with the context current. May throw std::runtime_error.
    virtual std::unique_ptr<Renderer> makeRenderer() = 0;
    /// Hands `renderer` what has changed, and starts a frame. Never called while suspended.
    virtual void startFrame(Renderer& renderer) = 0;
    /// The last frame then stays on show.
    void setSuspended(bool suspended);
    bool isSuspended() const { return m_isSuspended; }
    /// Says that redraw() will follow very soon.
    void expectFrame();
    /// Whether every frame that was asked for has been drawn.
    bool isDrawn() const { return m_renderer && !m_isWanted && !m_renderer->isDrawing(); }

    void showEvent(QShowEvent* event) override;
    void initializeGL() override;
    void paintGL() override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool defersExposure(const QWindow& native);
    void releaseWindow();
    void schedule();
    void drawBetweenEvents();
    /// Returns whether it finished a frame.
    bool drawFor(std::chrono::milliseconds time);

    std::unique_ptr<Renderer> m_renderer;
    std::unique_ptr<QOpenGLFramebufferObject> m_shown;
    std::unique_ptr<QOpenGLFramebufferObject> m_hidden;
    QTimer m_nextSlice;
    QTimer m_patience; ///< While it runs, the window is not composed.
    QSize m_exposedSize;
    bool m_windowWaits = false;
    bool m_isComposing = false;
    bool m_isSuspended = false;
    bool m_isWanted = true;
    bool m_awaitsPaint = false; ///< The next frame would only delay the one that was just finished.
};

} // namespace loam
