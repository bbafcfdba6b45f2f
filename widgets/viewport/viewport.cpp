#include "widgets/viewport/viewport.h"

#include "resources/textures.h"
#include "widgets/common/task.h"

#include <QOpenGLContext>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace loam {
namespace {

constexpr std::size_t mostChunksPerJob = 2048;
constexpr std::size_t quadsPerJob = 40'000;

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

Viewport::~Viewport()
{
    makeCurrent();
    m_renderer.reset();
    doneCurrent();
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

bool Viewport::isCurrent() const
{
    return m_renderer && !m_mesher.isBusy() && m_built.empty();
}

void Viewport::initializeGL()
{
    try {
        m_renderer = std::make_unique<Renderer>(*(m_atlas = *m_bench.atlas), zombieSkin());
        m_automaticBudget = Renderer::meshBudget();
    } catch (const std::runtime_error& error) {
        emit openGlFailed(QString::fromLocal8Bit(error.what()));
    }
}

void Viewport::paintGL()
{
    if (!m_renderer) {
        return;
    }
    if (m_atlas != *m_bench.atlas) {
        m_renderer->setAtlas(*(m_atlas = *m_bench.atlas));
    }
    uploadMeshes();
    if (!isTaskRunning()) {
        // A sketch stays until the level that it stands for has all its meshes.
        const bool keepsSketch = !m_frame.showsLevel && m_mesher.isBusy() && !m_bench.terrain.sketch().meshes;
        const std::vector<Model> sketch = keepsSketch ? m_frame.models : std::vector<Model>();
        m_frame = mode().frame();
        if (keepsSketch) {
            m_frame.models = sketch;
            m_frame.showsLevel = false;
        }
        m_bench.camera.set(m_frame.camera);
    }
    m_renderer->draw(m_frame);
    m_bench.frames.count();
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
        update();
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
    m_queue.setBudget(megabytes == 0 ? m_automaticBudget : megabytes * 1'000'000);
    if (auto job = m_queue.next(level, mode().meshView(), m_chunksPerJob)) {
        m_mesher.request([job = std::move(*job)](const Progress&) { return job.run(); },
                         [this](MeshBatch batch) {
                             // Dense chunks come in smaller batches, so that no upload holds the window.
                             const std::size_t quads = m_queue.account(batch);
                             m_chunksPerJob = std::clamp<std::size_t>(
                                 quadsPerJob * batch.meshes.size() / (quads + 1), 4, mostChunksPerJob);
                             m_built.push_back(std::move(batch));
                             rebuildMeshes();
                             update();
                         });
    }
}

void Viewport::uploadMeshes()
{
    constexpr int budgetMs = 6;
    QElapsedTimer spent;
    for (spent.start(); !m_built.empty() && spent.elapsed() < budgetMs; m_built.pop_front()) {
        m_renderer->apply(m_built.front());
    }
    if (!m_built.empty()) {
        update();
    }
    if (!isTaskRunning()) {
        rebuildMeshes();
    }
}

} // namespace loam
