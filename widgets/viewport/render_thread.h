#pragma once

#include "widgets/render/renderer.h"

#include <QOffscreenSurface>
#include <QThread>

#include <future>

namespace loam {

/// Draws frames into textures that every context of the program shares. However long a frame takes, the
/// window's thread only has to copy it.
class RenderThread : public QObject {
    Q_OBJECT

public:
    struct Request {
        Frame frame;
        std::vector<MeshBatch> meshes;
        std::shared_ptr<const Image> atlas;
    };

    /// Its texture stays as it is until the request after the next.
    struct Picture {
        unsigned texture = 0;
        glm::ivec2 size{0};
        std::chrono::nanoseconds time{0}; ///< That it took to draw, apart from uploads.
        std::size_t meshBudget = RebuildQueue::defaultBudget;
    };

    RenderThread();
    ~RenderThread() override;

    /// From a request until its picture is taken.
    bool isBusy() const { return m_picture.valid(); }
    bool isReady(std::chrono::milliseconds wait = {}) const
    {
        return isBusy() && m_picture.wait_for(wait) == std::future_status::ready;
    }
    /// It must not be busy.
    void request(Request request);
    /// Waits for it. Throws std::runtime_error if the driver cannot draw.
    Picture take() { return m_picture.get(); }

signals:
    /// From the other thread.
    void ready();

private:
    class Painter;

    QOffscreenSurface m_surface;
    QThread m_thread;
    QObject m_inThread;
    std::unique_ptr<Painter> m_painter; ///< Only that thread touches it.
    std::future<Picture> m_picture;
};

} // namespace loam
