#pragma once

#include "widgets/viewport/edit_mode.h"
#include "widgets/viewport/play_mode.h"
#include "widgets/viewport/render_thread.h"

#include <QOpenGLWidget>

namespace loam {

/// Sets what every viewport needs. Call it before the QApplication is made.
void prepareOpenGl();
/// Whether a context of OpenGL 3.3 can be had. Qt crashes if a viewport is shown without one.
bool hasOpenGl();

/// The 3D view. It keeps the meshes current, draws only when something has changed, and hands input to a
/// Mode.
class Viewport : public QOpenGLWidget {
    Q_OBJECT

public:
    Viewport(Workbench& bench, Toolbox& tools);

    EditMode& editing() { return m_editing; }
    /// Null while editing.
    const PlayMode* playing() const { return m_playing.get(); }
    Mode& mode();

    void startPlaytest(const Spawn& start);
    /// Rolls the playtest back, and leaves the player's blocks on offer.
    void endPlaytest();

    /// Whether the last frame showed the level as it is now.
    bool isCurrent() const { return hasAllMeshes() && !m_isDrawingMeshes && m_picture.texture != 0; }
    bool hasAllMeshes() const { return !m_mesher.isBusy() && m_built.empty(); }
    /// Draws now, and waits for it.
    QImage picture();

signals:
    /// The mode, its hint or its aim.
    void statusChanged();
    /// The player left with Enter.
    void keepAndSaveRequested();
    void openGlFailed(const QString& cause);

protected:
    void resizeGL(int width, int height) override;
    void paintGL() override;
    bool event(QEvent* event) override;

private:
    bool dispatchInput(QEvent& event);
    bool pinch(const QNativeGestureEvent& event);
    void refresh();
    void rebuildMeshes();
    void markStale();
    /// Returns whether one was needed and could be asked for.
    bool requestFrame();
    void takePicture();

    Workbench& m_bench;
    EditMode m_editing;
    std::unique_ptr<PlayMode> m_playing;
    QTimer m_frameTimer;
    QElapsedTimer m_clock;

    RebuildQueue m_queue;

    std::size_t m_chunksPerJob = 128; ///< The standard level appears at once.
    Revision m_meshedRevision = 0;
    bool m_jobIsForView = false; ///< It changes only the detail, so frames need not wait for it.
    Worker m_mesher;
    std::vector<MeshBatch> m_built;

    bool m_isStale = true;          ///< Something has changed since the last frame was requested.
    bool m_isDrawingMeshes = false; ///< New ones, in the frame that has been requested.
    bool m_hasFailed = false;

    std::vector<Model> m_sketch; ///< What the last frame showed in place of the level.
    RenderThread m_renderer;
    RenderThread::Picture m_picture;
};

} // namespace loam
