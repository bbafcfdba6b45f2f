#include "widgets/viewport/viewport.h"

#include "widgets/common/task.h"
#include "widgets/common/text.h"

#include <QOpenGLContext>
#include <QOpenGLExtraFunctions>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace loam {
namespace {

constexpr std::size_t mostChunksPerJob = 2048;
/// The longest that the window waits for a frame.
constexpr std::chrono::milliseconds patience(22);
constexpr std::size_t quadsPerJob = 100'000;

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

Viewport::Viewport(Workbench& bench, Toolbox& tools) : m_bench(bench), m_editing(bench, tools, *this)
{
    setObjectName("viewport");
    setAccessibleName(tr("Level"));
    setFocusPolicy(Qt::WheelFocus);
    setMouseTracking(true);
    setMinimumSize(240, 160);
    setContextMenuPolicy(Qt::PreventContextMenu);

    m_frameTimer.setTimerType(Qt::PreciseTimer);
    connect(&m_frameTimer, &QTimer::timeout, this, [this] {
        if (!isTaskRunning()) {
            mode().advance(lap(m_clock));
        }
    });
    connect(&m_renderer, &RenderThread::ready, this, [this] {
        if (m_renderer.isBusy()) {
            update();
        }
    });
    connect(&m_editing, &Mode::changed, this, &Viewport::refresh);
    connect(&bench.session, &Session::changed, this, &Viewport::refresh);
    connect(&bench.session, &Session::settling, this, &Viewport::endPlaytest);
    connect(&bench.transport, &Transport::advanced, this, [this] {
        if (!m_bench.session.state().simulation.zombies->empty()) {
            refresh();
        }
    });
    connect(&bench.atlas, &Notifier::changed, this, &Viewport::refresh);
    connect(&m_mesher, &Worker::failed, &bench.session, &Session::said);
}

Mode& Viewport::mode()
{
    return m_playing ? static_cast<Mode&>(*m_playing) : m_editing;
}

void Viewport::startPlaytest(const Spawn& start)
{
    m_bench.transport.setPlaying(false);
    m_editing.focusLost();
    setFocus();
    m_playing = std::make_unique<PlayMode>(m_bench, *this, start);
    m_bench.playedBlocks = &m_playing->playtest().changes();
    connect(m_playing.get(), &Mode::changed, this, &Viewport::refresh);
    // Queued, so that the mode is not destroyed inside its own handler.
    connect(
        m_playing.get(), &PlayMode::leaveRequested, this,
        [this](bool keepAndSave) {
            endPlaytest();
            if (keepAndSave) {
                emit keepAndSaveRequested();
            }
        },
        Qt::QueuedConnection);
    emit m_bench.session.changed();
}

void Viewport::endPlaytest()
{
    if (m_playing) {
        const PlayerChanges changes = m_playing->playtest().changes();
        m_bench.walkedPath.set(m_playing->playtest().path());
        m_bench.playedBlocks = nullptr;
        m_playing.reset();
        m_bench.offeredBlocks.set(changes);
        emit m_bench.session.changed();
    }
}

QImage Viewport::picture()
{
    takePicture();
    m_isStale = true;
    requestFrame();
    takePicture();
    return grabFramebuffer();
}

void Viewport::resizeGL(int /*width*/, int /*height*/)
{
    refresh();
    m_isStale = true;
}

void Viewport::paintGL()
{
    if (m_renderer.isReady()) {
        takePicture();
    }
    // A quick frame is waited for, since showing it later would compose the window twice.
    if (requestFrame() && m_picture.time < patience && m_renderer.isReady(patience)) {
        takePicture();
    }
    QOpenGLExtraFunctions& gl = *context()->extraFunctions();
    if (m_picture.texture == 0) {
        const glm::vec3 sky = Lighting::game().sky;
        gl.glClearColor(sky.r, sky.g, sky.b, 1);
        gl.glClear(GL_COLOR_BUFFER_BIT);
        return;
    }
    const QSize pixels = size() * devicePixelRatioF();
    GLuint source = 0;
    gl.glGenFramebuffers(1, &source);
    gl.glBindFramebuffer(GL_READ_FRAMEBUFFER, source);
    gl.glFramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, m_picture.texture, 0);
    gl.glBlitFramebuffer(0, 0, m_picture.size.x, m_picture.size.y, 0, 0, pixels.width(), pixels.height(),
                         GL_COLOR_BUFFER_BIT, GL_NEAREST);
    gl.glBindFramebuffer(GL_FRAMEBUFFER, defaultFramebufferObject());
    gl.glDeleteFramebuffers(1, &source);
}

bool Viewport::event(QEvent* event)
{
    return (!isTaskRunning() && dispatchInput(*event)) || QOpenGLWidget::event(event);
}

bool Viewport::dispatchInput(QEvent& event)
{
    switch (event.type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
        setFocus();
        mode().mousePress(static_cast<QMouseEvent&>(event));
        return true;
    case QEvent::MouseMove:
        mode().mouseMove(static_cast<QMouseEvent&>(event));
        return true;
    case QEvent::MouseButtonRelease:
        mode().mouseRelease(static_cast<QMouseEvent&>(event));
        return true;
    case QEvent::Wheel: {
        const auto& wheel = static_cast<QWheelEvent&>(event);
        mode().wheel(static_cast<float>(wheel.angleDelta().y()) / float{QWheelEvent::DefaultDeltasPerStep},
                     wheel);
        return true;
    }
    case QEvent::NativeGesture:
        return pinch(static_cast<QNativeGestureEvent&>(event));
    case QEvent::ShortcutOverride:
        event.setAccepted(mode().claims(static_cast<QKeyEvent&>(event)));
        return true;
    case QEvent::KeyPress:
    case QEvent::KeyRelease: {
        const bool claimed = mode().claims(static_cast<QKeyEvent&>(event));
        mode().key(static_cast<QKeyEvent&>(event));
        return claimed;
    }
    case QEvent::Leave:
        mode().mouseLeave();
        return false;
    case QEvent::FocusOut:
        mode().focusLost();
        return false;
    default:
        return false;
    }
}

bool Viewport::pinch(const QNativeGestureEvent& event)
{
    constexpr double notchesPerDoubling = 4;
    if (event.gestureType() != Qt::ZoomNativeGesture || m_playing) {
        return false;
    }
    m_editing.wheel(static_cast<float>(event.value() * notchesPerDoubling), event);
    return true;
}

void Viewport::refresh()
{
    if (isTaskRunning()) {
        return;
    }
    if (!mode().isMoving()) {
        m_frameTimer.stop();
    } else if (!m_frameTimer.isActive()) {
        m_clock.start();
        m_frameTimer.start(frameInterval());
    }
    // Meshes take far less time than a frame, so a frame drawn without them would only delay the real one.
    rebuildMeshes();
    if (!m_mesher.isBusy() || m_jobIsForView) {
        markStale();
    }
    emit statusChanged();
}

void Viewport::rebuildMeshes()
{
    if (m_mesher.isBusy() || m_built.size() > 2) {
        return;
    }
    const Level& level = m_bench.session.level();
    m_jobIsForView = std::exchange(m_meshedRevision, level.revision()) == level.revision();
    const std::size_t megabytes = m_bench.preferences->meshMegabytes;
    m_queue.setBudget(megabytes == 0 ? m_picture.meshBudget : megabytes * 1'000'000);
    if (auto job = m_queue.next(level, mode().meshView(), m_chunksPerJob)) {
        m_mesher.request([job = std::move(*job)](const Progress&) { return job.run(); },
                         [this](MeshBatch batch) {
                             // Dense chunks come in smaller batches, so that the nearest are soon shown.
                             const std::size_t quads = m_queue.account(batch);
                             m_chunksPerJob = std::clamp<std::size_t>(
                                 quadsPerJob * batch.meshes.size() / (quads + 1), 4, mostChunksPerJob);
                             m_built.push_back(std::move(batch));
                             rebuildMeshes();
                             markStale();
                         });
    }
}

void Viewport::markStale()
{
    m_isStale = true;
    if (!m_renderer.isBusy()) {
        update();
    }
}

bool Viewport::requestFrame()
{
    if (!m_isStale || m_renderer.isBusy() || m_hasFailed) {
        return false;
    }
    if (isTaskRunning()) {
        QTimer::singleShot(100, this, &Viewport::markStale);
        return false;
    }
    Frame frame = mode().frame();
    // A sketch stays until the level that it stands for has all its meshes.
    if (!m_sketch.empty() && m_mesher.isBusy() && !m_bench.terrain.sketch().meshes) {
        frame.models = m_sketch;
        frame.showsLevel = false;
    }
    m_sketch = frame.showsLevel ? std::vector<Model>() : frame.models;
    m_bench.camera.set(frame.camera);
    m_isStale = false;
    m_isDrawingMeshes = !m_built.empty();
    m_renderer.request({std::move(frame), std::exchange(m_built, {}), *m_bench.atlas});
    rebuildMeshes();
    return true;
}

void Viewport::takePicture()
{
    if (!m_renderer.isBusy()) {
        return;
    }
    m_isDrawingMeshes = false;
    try {
        m_picture = m_renderer.take();
        m_bench.frames.count();
    } catch (const std::exception& error) {
        m_hasFailed = true;
        emit openGlFailed(describe(error));
    }
}

} // namespace loam
