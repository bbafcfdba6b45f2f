#include "widgets/viewport/viewport.h"

#include "resources/textures.h"

namespace loam {
namespace {

constexpr std::size_t mostChunksPerJob = 1024;
constexpr std::size_t quadsPerJob = 40'000;

} // namespace

Viewport::Viewport(Workbench& bench, Toolbox& tools)
    : m_bench(bench),
      m_editing(bench, tools, *this),
      m_frameTimer(bench.session, [this] { mode().advance(lap(m_clock)); })
{
    setObjectName("viewport");
    setAccessibleName(tr("Level"));
    setFocusPolicy(Qt::WheelFocus);
    setMouseTracking(true);
    setMinimumSize(240, 160);
    setContextMenuPolicy(Qt::PreventContextMenu);

    connect(&m_editing, &Mode::changed, this, &Viewport::refresh);
    bench.session.watch(Change::Pending, this, [this] { followPlaytest(); });
    connect(&bench.session, &Session::changed, this, &Viewport::refresh);
    // Meshes, light and rays all need the level itself.
    connect(&bench.session, &Session::lendingChanged, this, [this](bool isLent) {
        setSuspended(isLent);
        if (std::exchange(m_missedRefresh, false)) {
            refresh();
        }
    });
    connect(&bench.transport, &Transport::changed, this, &Viewport::refresh);
    connect(&bench.user.preferences, &Notifier::changed, this, &Viewport::refresh);
    connect(&bench.transport, &Transport::advanced, this, [this] {
        if (const SceneState& state = m_bench.session.state();
            !state.simulation.zombies->empty() || state.environment.hasSurroundings()) {
            refresh();
        }
    });
    connect(&bench.user.atlas, &Notifier::changed, this, &Viewport::refresh);
    connect(this, &Canvas::frameFinished, this, [this] { m_bench.view.frames.count(); });
    connect(&m_mesher, &Worker::failed, &bench.session, &Session::say);
}

Mode& Viewport::mode()
{
    return m_playing ? static_cast<Mode&>(*m_playing) : m_editing;
}

void Viewport::startPlaytest(bool atPointer)
{
    Session& session = m_bench.session;
    const auto aim = atPointer ? m_editing.aim() : std::nullopt;
    m_bench.transport.setPlaying(false);
    session.begin([&] {
        return std::make_unique<PendingPlaytest>(
            session, aim ? Spawn::standingAt(aim->adjacent(), m_editing.camera().angles.yaw)
                         : session.scene().spawn());
    });
}

void Viewport::followPlaytest()
{
    PendingPlaytest* const playtest = PendingPlaytest::inPlay(m_bench.session);
    if (playtest == nullptr) {
        m_playing.reset();
    } else if (!m_playing) {
        m_editing.focusLost();
        setFocus();
        m_playing = std::make_unique<PlayMode>(m_bench, *this, *playtest);
        connect(m_playing.get(), &Mode::changed, this, &Viewport::refresh);
        // Queued, so that the mode is not destroyed inside its own handler.
        connect(m_playing.get(), &PlayMode::leaveRequested, this, &Viewport::leavePlaytest,
                Qt::QueuedConnection);
    }
}

void Viewport::leavePlaytest(bool keepAndSave)
{
    if (!m_playing || isSuspended()) {
        return;
    }
    if (!keepAndSave) {
        PendingPlaytest::leave(m_bench.session);
    } else if (m_bench.session.finishPending(Pending::Occasion::Confirmed)) {
        emit saveRequested();
    }
}

bool Viewport::isCurrent() const
{
    return isDrawn() && !m_mesher.isBusy();
}

std::unique_ptr<Renderer> Viewport::makeRenderer()
{
    m_automaticBudget = Renderer::meshBudget();
    return std::make_unique<Renderer>(m_atlas = *m_bench.user.atlas, zombieSkin());
}

void Viewport::startFrame(Renderer& renderer)
{
    if (m_atlas != *m_bench.user.atlas) {
        renderer.setAtlas(m_atlas = *m_bench.user.atlas);
    }
    for (; !m_built.empty(); m_built.pop_front()) {
        renderer.apply(std::move(m_built.front()));
    }
    rebuildMeshes();
    Frame frame = mode().frame();
    // A sketch stays until the level that it stands for has all its meshes.
    if (const Frame& last = renderer.frame();
        !last.showsLevel && m_mesher.isBusy() && !m_bench.terrain.sketch().meshes) {
        frame.models = last.models;
        frame.showsLevel = false;
    }
    m_bench.view.camera.set(frame.camera);
    renderer.start(std::move(frame));
}

bool Viewport::event(QEvent* event)
{
    // A dialog takes the releases of whatever is held.
    if (event->type() == QEvent::FocusOut || event->type() == QEvent::WindowBlocked) {
        mode().focusLost();
    }
    return (!isSuspended() && dispatchInput(*event)) || QOpenGLWidget::event(event);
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
    if (isSuspended()) {
        m_missedRefresh = true;
        return;
    }
    if (!mode().isMoving()) {
        m_frameTimer.stop();
    } else if (!m_frameTimer.isActive()) {
        m_clock.start();
        m_frameTimer.repeat(frameInterval());
    }
    // Meshes take far less time than a frame, so a frame drawn without them would only delay the real one.
    rebuildMeshes();
    if (!m_mesher.isBusy() || m_jobIsForView) {
        redraw();
    } else {
        expectFrame();
    }
    emit statusChanged();
}

void Viewport::rebuildMeshes()
{
    if (isSuspended() || m_mesher.isBusy() || m_built.size() > 2) {
        return;
    }
    const Level& level = m_bench.session.level();
    m_jobIsForView = std::exchange(m_meshedRevision, level.revision()) == level.revision();
    const std::size_t megabytes = m_bench.user.preferences->meshMegabytes;
    m_queue.setBudget(
        {megabytes == 0 ? m_automaticBudget.bytes : megabytes * 1'000'000, m_automaticBudget.coarsePixels});
    if (auto job = m_queue.next(level, mode().meshView(), m_chunksPerJob)) {
        m_mesher.request([job = std::move(*job)](const Progress&) { return job.run(); },
                         [this](MeshBatch batch) {
                             // Dense chunks come in smaller batches, so that the nearest appear soon.
                             const std::size_t quads = m_queue.account(batch);
                             m_chunksPerJob = std::clamp<std::size_t>(
                                 quadsPerJob * batch.meshes.size() / (quads + 1), 4, mostChunksPerJob);
                             m_built.push_back(std::move(batch));
                             rebuildMeshes();
                             redraw();
                         });
    }
}

} // namespace loam
