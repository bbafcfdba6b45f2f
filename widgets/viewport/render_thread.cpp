#include "widgets/viewport/render_thread.h"

#include "resources/textures.h"

#include <QOpenGLContext>
#include <QOpenGLFramebufferObject>
#include <QOpenGLFunctions>

namespace loam {

class RenderThread::Painter {
public:
    Painter(QOffscreenSurface& surface, std::shared_ptr<const Image> atlas) : m_atlas(std::move(atlas))
    {
        m_context.setShareContext(QOpenGLContext::globalShareContext());
        if (!m_context.create() || !m_context.makeCurrent(&surface)) {
            throw std::runtime_error("no OpenGL context");
        }
        m_renderer = std::make_unique<Renderer>(*m_atlas, zombieSkin());
    }

    Picture draw(const Request& request)
    {
        if (std::exchange(m_atlas, request.atlas) != request.atlas) {
            m_renderer->setAtlas(*m_atlas);
        }
        for (const MeshBatch& batch : request.meshes) {
            m_renderer->apply(batch);
        }
        std::swap(m_target, m_shown);
        if (const QSize size(request.frame.size.x, request.frame.size.y);
            !m_target || m_target->size() != size) {
            m_target = std::make_unique<QOpenGLFramebufferObject>(size, QOpenGLFramebufferObject::Depth);
        }
        m_target->bind();
        const auto start = std::chrono::steady_clock::now();
        m_renderer->draw(request.frame);
        m_context.functions()->glFinish();
        return {m_target->texture(), request.frame.size, std::chrono::steady_clock::now() - start,
                Renderer::meshBudget()};
    }

private:
    QOpenGLContext m_context; ///< First, so that it is still current when the rest goes.
    std::shared_ptr<const Image> m_atlas;
    std::unique_ptr<Renderer> m_renderer;
    std::unique_ptr<QOpenGLFramebufferObject> m_target;
    std::unique_ptr<QOpenGLFramebufferObject> m_shown;
};

RenderThread::RenderThread()
{
    m_surface.create();
    m_inThread.moveToThread(&m_thread);
    m_thread.start();
}

RenderThread::~RenderThread()
{
    QMetaObject::invokeMethod(&m_inThread, [this] { m_painter.reset(); }, Qt::BlockingQueuedConnection);
    m_thread.quit();
    m_thread.wait();
}

void RenderThread::request(Request request)
{
    const auto task = std::make_shared<std::packaged_task<Picture()>>([this, wanted = std::move(request)] {
        if (!m_painter) {
            m_painter = std::make_unique<Painter>(m_surface, wanted.atlas);
        }
        return m_painter->draw(wanted);
    });
    m_picture = task->get_future();
    QMetaObject::invokeMethod(&m_inThread, [this, task] {
        (*task)();
        emit ready();
    });
}

} // namespace loam
