#include "widgets/viewport/canvas.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QEventLoop>
#include <QOpenGLContext>
#include <QOpenGLFramebufferObject>
#include <QOpenGLFunctions>
#include <QScopedValueRollback>
#include <QThread>
#include <QWindow>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace loam {
namespace {

using namespace std::chrono_literals;

constexpr auto timeBetweenEvents = 3ms;
constexpr auto timeOnResize = 15ms;
constexpr auto longestWait = 50ms; ///< Of the window's other changes, for a frame.
constexpr auto longestPicture = 5s;

QSize sizeOf(const Frame& frame)
{
    return {frame.size.x, frame.size.y};
}

} // namespace

void prepareOpenGl()
{
#ifdef __GLIBC__
    // Mesa's software rasteriser frees megabytes after each frame. Handing them back to the kernel can double
    // its time.
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
    mallopt(M_TRIM_THRESHOLD, 128 << 20);
    // Each arena may keep that much, so threads share them.
    mallopt(M_ARENA_MAX, 1 + QThread::idealThreadCount() / 4);
    // Small freed blocks would pile up, for some thread to sort through in one go.
    mallopt(M_MXFAST, 0);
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
    m_patience.setSingleShot(true);
    connect(&m_nextSlice, &QTimer::timeout, this, &Canvas::drawBetweenEvents);
    connect(&m_patience, &QTimer::timeout, this, &Canvas::releaseWindow);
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
    expectFrame();
    schedule();
}

QImage Canvas::takePicture()
{
    QEventLoop loop;
    connect(this, &Canvas::frameFinished, &loop,
            [&loop, isOld = m_renderer && m_renderer->isDrawing()]() mutable {
                if (!std::exchange(isOld, false)) {
                    loop.quit();
                }
            });
    QTimer::singleShot(longestPicture, &loop, &QEventLoop::quit); // A window out of sight draws no frames.
    redraw();
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    return grabFramebuffer();
}

void Canvas::setSuspended(bool suspended)
{
    m_isSuspended = suspended;
    schedule();
}

void Canvas::expectFrame()
{
    if (!m_patience.isActive() && !m_awaitsPaint) {
        m_patience.start(longestWait);
    }
}

bool Canvas::eventFilter(QObject* watched, QEvent* event)
{
    if (const auto* const native = qobject_cast<QWindow*>(watched)) {
        return event->type() == QEvent::Expose && defersExposure(*native);
    }
    if (event->type() != QEvent::UpdateRequest || m_isComposing) {
        return false;
    }
    m_windowWaits = true;
    if (!m_patience.isActive()) {
        m_patience.start(0); // So no turn of the event loop composes twice.
    }
    return true;
}

bool Canvas::defersExposure(const QWindow& native)
{
    // When something that covered the window goes, Qt would compose it at once, beside any frame.
    const QSize before = std::exchange(m_exposedSize, native.isExposed() ? native.size() : QSize());
    if (!before.isValid() || before != m_exposedSize) {
        return false;
    }
    update();
    return true;
}

void Canvas::releaseWindow()
{
    if (std::exchange(m_windowWaits, false)) {
        const QScopedValueRollback composing(m_isComposing, true);
        QEvent request(QEvent::UpdateRequest);
        QCoreApplication::sendEvent(window(), &request);
    }
}

void Canvas::showEvent(QShowEvent* event)
{
    window()->installEventFilter(this);
    window()->windowHandle()->installEventFilter(this);
    QOpenGLWidget::showEvent(event);
}

void Canvas::initializeGL()
{
    try {
        m_renderer = makeRenderer();
    } catch (const std::runtime_error& error) {
        emit openGlFailed(QString::fromLocal8Bit(error.what()));
    }
}

void Canvas::paintGL()
{
    if (!m_renderer) {
        return;
    }
    const QSize pixels = size() * devicePixelRatioF();
    if (!m_shown || m_shown->size() != pixels) {
        m_isWanted = m_isWanted || sizeOf(m_renderer->frame()) != pixels;
        drawFor(timeOnResize); // Otherwise the last frame is stretched for a moment.
    }
    if (m_shown) {
        QOpenGLFramebufferObject::blitFramebuffer(nullptr, {{}, pixels}, m_shown.get(),
                                                  {{}, m_shown->size()});
    } else {
        const glm::vec3 sky = m_renderer->frame().lighting.sky;
        QOpenGLFramebufferObject::bindDefault();
        context()->functions()->glClearColor(sky.r, sky.g, sky.b, 1);
        context()->functions()->glClear(GL_COLOR_BUFFER_BIT);
    }
    m_awaitsPaint = false;
    schedule();
}

void Canvas::schedule()
{
    if (m_renderer && !m_isSuspended && !isDrawn() && !m_awaitsPaint && !m_nextSlice.isActive()) {
        m_nextSlice.start(0ms);
    }
}

void Canvas::drawBetweenEvents()
{
    makeCurrent();
    if (drawFor(timeBetweenEvents)) {
        m_awaitsPaint = true;
        update();
        m_patience.start(0);
    }
    schedule();
}

bool Canvas::drawFor(std::chrono::milliseconds time)
{
    if (isDrawn() || m_isSuspended) {
        return false;
    }
    const QDeadlineTimer deadline(time, Qt::PreciseTimer);
    if (!m_renderer->isDrawing()) {
        m_isWanted = false;
        expectFrame();
        startFrame(*m_renderer);
    }
    if (const QSize pixels = sizeOf(m_renderer->frame()); !m_hidden || m_hidden->size() != pixels) {
        m_hidden = std::make_unique<QOpenGLFramebufferObject>(pixels, QOpenGLFramebufferObject::Depth);
    }
    m_hidden->bind();
    do {
        m_renderer->drawSlice();
    } while (m_renderer->isDrawing() && !deadline.hasExpired());
    if (m_renderer->isDrawing()) {
        return false;
    }
    std::swap(m_shown, m_hidden);
    emit frameFinished();
    return true;
}

} // namespace loam
