#include "widgets/viewport/canvas.h"

#include "widgets/common/task.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QOpenGLContext>
#include <QOpenGLFramebufferObject>
#include <QOpenGLFunctions>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace loam {
namespace {

using namespace std::chrono_literals;

constexpr auto quickFrame = 18ms;
constexpr auto timeBetweenEvents = 4ms;
constexpr auto waitForTask = 10ms;

} // namespace

void prepareOpenGl()
{
#ifdef __GLIBC__
    // Mesa's software rasteriser frees megabytes after each frame. Handing them back to the kernel can double
    // its time.
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
    mallopt(M_TRIM_THRESHOLD, 128 << 20);
#endif
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    format.setRenderableType(QSurfaceFormat::OpenGL);
    QSurfaceFormat::setDefaultFormat(format);
    QCoreApplication::setAttribute(Qt::AA_ShareOpenGLContexts);
}

bool hasOpenGl()
{
    const QOpenGLContext* const context = QOpenGLContext::globalShareContext();
    return context != nullptr && context->isValid() && !context->isOpenGLES() &&
           context->format().version() >= std::pair(3, 3);
}

Canvas::Canvas()
{
    setUpdateBehavior(PartialUpdate); // Every pixel is covered, so Qt need not clear them.
    m_nextSlice.setSingleShot(true);
    connect(&m_nextSlice, &QTimer::timeout, this, &Canvas::drawBetweenEvents);
}

Canvas::~Canvas()
{
    makeCurrent();
    m_renderer.reset();
    m_shown.reset();
    m_hidden.reset();
    doneCurrent();
}

void Canvas::redraw()
{
    m_isWanted = true;
    schedule();
}

void Canvas::initializeGL()
{
    try {
        m_renderer = makeRenderer();
    } catch (const std::runtime_error& error) {
        emit openGlFailed(QString::fromLocal8Bit(error.what()));
    }
}

void Canvas::resizeGL(int /*width*/, int /*height*/)
{
    m_isWanted = true;
}

void Canvas::paintGL()
{
    if (!m_renderer) {
        return;
    }
    if (!std::exchange(m_awaitsPaint, false) && expectsQuickFrame()) {
        drawFor(quickFrame);
    }
    if (m_shown) {
        QOpenGLFramebufferObject::blitFramebuffer(nullptr, {{}, size() * devicePixelRatioF()}, m_shown.get(),
                                                  {{}, m_shown->size()});
    } else {
        const glm::vec3 sky = m_renderer->frame().lighting.sky;
        QOpenGLFramebufferObject::bindDefault();
        context()->functions()->glClearColor(sky.r, sky.g, sky.b, 1);
        context()->functions()->glClear(GL_COLOR_BUFFER_BIT);
    }
    schedule();
}

bool Canvas::expectsQuickFrame() const
{
    return !m_renderer->isDrawing() && m_frameTime < quickFrame;
}

void Canvas::schedule()
{
    if (!m_renderer || isDrawn() || m_awaitsPaint) {
        return;
    }
    if (isTaskRunning()) {
        m_nextSlice.start(waitForTask);
    } else if (expectsQuickFrame()) {
        update();
    } else if (!m_nextSlice.isActive()) {
        m_nextSlice.start(0);
    }
}

void Canvas::drawBetweenEvents()
{
    makeCurrent();
    if (!m_awaitsPaint && drawFor(timeBetweenEvents)) {
        m_awaitsPaint = true;
        update();
    }
    schedule();
}

bool Canvas::drawFor(std::chrono::milliseconds time)
{
    if (isDrawn() || isTaskRunning()) {
        return false;
    }
    QElapsedTimer clock;
    clock.start();
    if (!m_renderer->isDrawing()) {
        m_isWanted = false;
        m_frameTime = 0ms;
        startFrame(*m_renderer);
    }
    if (const QSize pixels(m_renderer->frame().size.x, m_renderer->frame().size.y);
        !m_hidden || m_hidden->size() != pixels) {
        m_hidden = std::make_unique<QOpenGLFramebufferObject>(pixels, QOpenGLFramebufferObject::Depth);
    }
    m_hidden->bind();
    do {
        m_renderer->drawSlice();
    } while (m_renderer->isDrawing() && !clock.hasExpired(time.count()));
    m_frameTime += std::chrono::nanoseconds(clock.nsecsElapsed());
    if (m_renderer->isDrawing()) {
        return false;
    }
    std::swap(m_shown, m_hidden);
    emit frameFinished();
    return true;
}

} // namespace loam
