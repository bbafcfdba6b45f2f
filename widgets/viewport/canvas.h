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
/// A quick frame is drawn as the window is painted, and so appears with the other widgets' changes. A slow
/// one is drawn between events, out of sight, while the one before it stays on show.
class Canvas : public QOpenGLWidget {
    Q_OBJECT

public:
    Canvas();
    ~Canvas() override;

    /// Has a new frame drawn soon, after any that is under way.
    void redraw();

signals:
    void openGlFailed(const QString& cause);
    void frameFinished();

protected:
    /// Makes the renderer, with the context current. May throw std::runtime_error.
    virtual std::unique_ptr<Renderer> makeRenderer() = 0;
    /// Hands `renderer` what has changed, and starts a frame. Never called during a runTask.
    virtual void startFrame(Renderer& renderer) = 0;
    /// Whether every frame that was asked for has been drawn.
    bool isDrawn() const { return m_renderer && !m_isWanted && !m_renderer->isDrawing(); }

    void initializeGL() override;
    void resizeGL(int width, int height) override;
    void paintGL() override;

private:
    bool expectsQuickFrame() const;
    void schedule();
    void drawBetweenEvents();
    /// Returns whether it finished a frame.
    bool drawFor(std::chrono::milliseconds time);

    std::unique_ptr<Renderer> m_renderer;
    std::unique_ptr<QOpenGLFramebufferObject> m_shown;
    std::unique_ptr<QOpenGLFramebufferObject> m_hidden;
    QTimer m_nextSlice;
    bool m_isWanted = true;
    bool m_awaitsPaint = false; ///< The next frame would only delay the one that was just finished.
    std::chrono::nanoseconds m_frameTime{0}; ///< Spent on the frame that is under way, or on the last.
};

} // namespace loam
