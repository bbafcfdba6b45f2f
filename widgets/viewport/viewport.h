#pragma once

#include "widgets/viewport/canvas.h"
#include "widgets/viewport/edit_mode.h"
#include "widgets/viewport/play_mode.h"

#include <deque>

namespace loam {

/// The 3D view. It keeps the meshes current, draws only when something has changed, and hands input to a
/// Mode.
class Viewport : public Canvas {
    Q_OBJECT

public:
    Viewport(Workbench& bench, Toolbox& tools);

    EditMode& editing() { return m_editing; }
    /// Null while editing.
    const PlayMode* playing() const { return m_playing.get(); }
    Mode& mode();

    /// From the spawn, or from where the pointer is.
    void startPlaytest(bool atPointer);

    /// Whether the last frame showed the level as it is now.
    bool isCurrent() const;

signals:
    /// The mode, its hint or its aim.
    void statusChanged();
    /// The player left with Enter, and their blocks have been kept.
    void saveRequested();

protected:
    std::unique_ptr<Renderer> makeRenderer() override;
    void startFrame(Renderer& renderer) override;
    bool event(QEvent* event) override;

private:
    bool dispatchInput(QEvent& event);
    bool pinch(const QNativeGestureEvent& event);
    void followPlaytest();
    void leavePlaytest(bool keepAndSave);
    void refresh();
    void rebuildMeshes();

    Workbench& m_bench;
    EditMode m_editing;
    std::unique_ptr<PlayMode> m_playing;
    SceneTimer m_frameTimer;
    QElapsedTimer m_clock;
    bool m_missedRefresh = false;

    RebuildQueue m_queue;
    MeshBudget m_automaticBudget;
    std::size_t m_chunksPerJob = 128; ///< The standard level appears at once.
    Revision m_meshedRevision = 0;
    bool m_jobIsForView = false; ///< It changes only the detail, so frames need not wait for it.
    Worker m_mesher;
    std::deque<MeshBatch> m_built;

    std::shared_ptr<const Image> m_atlas;
};

} // namespace loam
