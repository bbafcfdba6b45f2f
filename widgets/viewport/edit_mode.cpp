#include "widgets/viewport/edit_mode.h"

#include "widgets/common/controls.h"
#include "widgets/render/crowd.h"

#include <glm/geometric.hpp>

#include <QApplication>
#include <QScopedValueRollback>

namespace loam {
namespace {

using Gesture = Navigator::Gesture;

} // namespace

EditMode::EditMode(Workbench& bench, Toolbox& tools, QWidget& view)
    : Mode(bench, view),
      m_tools(tools),
      m_navigator(view),
      m_camera(bench, m_navigator),
      m_markers(bench),
      m_overlays(bench),
      m_label(makeLabel()),
      m_release(bench.session, [this] {
          if (!m_isToolHeld) {
              finishDrag();
          }
      })
{
    m_label->setObjectName("size-label");
    m_label->setParent(&view);
    m_label->setAutoFillBackground(true);
    m_label->setMargin(3);
    m_label->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_label->hide();
    // A stroke would be drawn all the way to the new place.
    connect(&m_camera, &EditCamera::aboutToJump, this, &EditMode::finishDrag);
    connect(&m_camera, &EditCamera::changed, this, &Mode::changed);
    connect(&tools, &Toolbox::changed, this, &Mode::changed);
    connect(&bench.hand, &Notifier::changed, this, &Mode::changed);
    connect(&m_markers, &Markers::changed, this, &Mode::changed);
    connect(&m_overlays, &Overlays::changed, this, &Mode::changed);
    connect(&bench.terrain, &TerrainPreview::changed, this, [this] {
        if (this->bench().terrain.sketch().meshes) {
            emit changed();
        }
    });
    for (const Notifier* source : std::initializer_list<const Notifier*>{
             &bench.session.selectedZombies, &bench.view.followedZombie, &bench.view.settings,
             &bench.view.markedColumn, &bench.view.triedEnvironment, &bench.view.chosenAttachment}) {
        connect(source, &Notifier::changed, this, &Mode::changed);
    }
    connect(this, &Mode::changed, this, &EditMode::showLabel);
    bench.session.watch(Change::Pending, this, [this] { showLabel(); });
}

void EditMode::mousePress(const QMouseEvent& event)
{
    track(event);
    if (drag() != nullptr || !pointer()) {
        return;
    }
    const bool shift = m_modifiers.testFlag(Qt::ShiftModifier);
    if (event.button() == Qt::RightButton && !m_modifiers.testFlag(Qt::ControlModifier)) {
        constexpr int longestClickMs = 400;
        m_rightPress = {camera(), event.position(), QDeadlineTimer(longestClickMs)};
        navigate(Gesture::Fly);
    } else if (event.button() == Qt::RightButton || event.button() == Qt::MiddleButton) {
        navigate(shift ? Gesture::Pan : Gesture::Orbit);
    } else if (event.button() == Qt::LeftButton && m_modifiers.testFlag(Qt::AltModifier)) {
        pickTile();
    } else if (event.button() == Qt::LeftButton) {
        useTool(event);
    }
    emit changed();
}

void EditMode::useTool(const QMouseEvent& press)
{
    const auto pressTool = [&] {
        track(press); // A dialog may have come between.
        const auto aimed = pointer();
        return aimed ? m_tools.current().press(*aimed) : nullptr;
    };
    m_isToolHeld = true;
    if (!m_tools.current().edits()) {
        pressTool();
    } else if (aim() || bench().session.pending() == nullptr) { // A click on the sky finishes nothing.
        bench().session.begin(pressTool);
    }
    if (!m_isToolHeld) {
        finishDrag();
    }
}

void EditMode::pickTile()
{
    if (const auto hit = aim()) {
        bench().hand.hotbar.take(bench().session.level().at(hit->cell));
    }
}

void EditMode::mouseMove(const QMouseEvent& event)
{
    if (m_isToolHeld && !event.buttons().testFlag(Qt::LeftButton)) {
        finishDrag();
    }
    track(event);
    if (m_navigator.gesture() != Gesture::None) {
        m_navigator.drag(event.position(), lookScale());
    } else if (const auto aimed = m_isToolHeld ? pointer() : std::nullopt; aimed && drag() != nullptr) {
        drag()->move(*aimed);
    } else if (aimed && !m_tools.current().edits()) {
        m_tools.current().slide(*aimed);
    }
    emit changed();
}

void EditMode::mouseRelease(const QMouseEvent& event)
{
    if (event.button() == Qt::LeftButton) {
        finishDrag();
    } else {
        endNavigation();
    }
    emit changed();
}

void EditMode::endNavigation()
{
    m_navigator.end();
    const auto press = std::exchange(m_rightPress, std::nullopt);
    if (!press || press->deadline.hasExpired()) {
        return;
    }
    const Camera& before = press->camera;
    const float turned = glm::distance(before.angles.forward(), camera().angles.forward());
    if (turned < glm::radians(1.0f) &&
        glm::distance(before.position, camera().position) < 0.01f * before.parallelHeight.value_or(1)) {
        m_position = press->position; // Flying took the pointer to the middle.
        emit menuRequested(view().mapToGlobal(press->position).toPoint());
    }
}

void EditMode::mouseLeave()
{
    // What a menu offers goes by the place that it was opened at.
    if (drag() == nullptr && QApplication::activePopupWidget() == nullptr) {
        m_position.reset();
        emit changed();
    }
}

void EditMode::wheel(float notches, const QSinglePointEvent& event)
{
    track(event);
    if (drag() != nullptr) {
        drag()->wheel(wholeNotches(notches));
    } else if (m_modifiers.testFlag(Qt::ControlModifier)) {
        m_tools.current().resize(wholeNotches(notches));
    } else {
        m_camera.set(camera());
        m_navigator.zoom(anchor(), bench().user.preferences->invertsZoom ? -notches : notches,
                         bench().session.bounds().box());
    }
    emit changed();
}

void EditMode::key(const QKeyEvent& event)
{
    m_keys.update(event);
    const bool pressed = event.type() == QEvent::KeyPress;
    if (event.key() == Qt::Key_Shift) {
        m_modifiers.setFlag(Qt::ShiftModifier, pressed);
    } else if (pressed && event.key() == Qt::Key_Escape && drag() != nullptr) {
        bench().session.cancelPending();
    } else if (pressed && event.key() == Qt::Key_Menu) {
        emit menuRequested(view().mapToGlobal(m_position.value_or(view().rect().center())).toPoint());
    } else if (const auto handler = m_tools.current().handlerOf(event); handler && pressed && !isMoving()) {
        handler();
    } else if (const auto slot = slotOf(event); slot && pressed) {
        bench().hand.hotbar.select(*slot);
    } else if (pressed && !isMoving() && drag() == nullptr) {
        navigateByKey(event);
    }
    emit changed();
}

bool EditMode::claims(const QKeyEvent& event) const
{
    const bool isPlainDigit = slotOf(event) && event.modifiers() == Qt::NoModifier;
    return m_navigator.gesture() == Gesture::Fly || isPlainDigit || m_tools.current().handlerOf(event);
}

void EditMode::focusLost()
{
    m_keys.clear();
    m_modifiers = {};
    m_navigator.end();
    m_rightPress.reset();
    m_isToolHeld = false;
    m_release.start({}); // Finishing may need a dialog, and one may be opening just now.
}

bool EditMode::isMoving() const
{
    return m_navigator.gesture() == Gesture::Fly;
}

void EditMode::advance(std::chrono::nanoseconds elapsed)
{
    const Camera before = camera();
    m_navigator.fly(m_keys, elapsed, bench().session.level(),
                    static_cast<float>(bench().user.preferences->flySpeed) / 100);
    m_keys.consumeTaps();
    if (camera() != before) {
        emit changed();
    }
}

MeshView EditMode::meshView() const
{
    return {camera(), static_cast<float>(devicePixels().y), bench().view.settings->ceiling,
            bench().view.settings->occlusion,
            drawnWaterLevel(bench().environment(), camera(), bench().view.settings->scenery)};
}

Frame EditMode::frame()
{
    m_camera.followZombie();
    const Scene& scene = bench().session.scene();
    const TerrainPreview& terrain = bench().terrain;
    const ViewSettings& settings = *bench().view.settings;
    Frame frame(camera(), devicePixels(), pixelRatio(), scene.level);
    frame.bounds.max += glm::max(terrain.plan().recipe.size - scene.level.size(), 0);
    frame.ceiling = settings.ceiling;
    addEnvironment(frame, scene.level, bench().environment(),
                   {.seconds = secondsOf(scene, bench().transport.tickFraction()),
                    .isEditing = true,
                    .hasPlayersFog = settings.playersFog && settings.scenery,
                    .showsScenery = settings.scenery && !terrain.sketch().meshes});
    if (terrain.sketch().meshes && !terrain.isComparing()) {
        frame.models.push_back(
            {.meshes = terrain.sketch().meshes, .scale = static_cast<float>(terrain.sketch().scale)});
        frame.showsLevel = false;
        return frame;
    }
    frame.showsMarkers = settings.markers;
    frame.eyeIsBuried = isBuried(frame.camera, scene.level);
    addZombies(frame, scene, bench().transport.tickFraction());

    const auto aimed = pointer();
    m_overlays.draw(frame, aimed ? aimed->hit : std::nullopt);
    m_markers.draw(frame);
    if (drag() != nullptr) {
        drag()->draw(frame.overlay);
    } else if (aimed && aimed->hit) {
        drawAim(*aimed->hit, scene.level, frame.overlay);
    }
    if (drag() == nullptr) {
        m_tools.current().draw(aimed, frame);
    }
    return frame;
}

QString EditMode::hint() const
{
    if (m_navigator.gesture() == Gesture::Fly) {
        return tr("Mouse: look · %1: fly · Space: up · Shift: down").arg(walkingKeys());
    }
    if (drag() != nullptr) {
        return drag()->hint();
    }
    return tr("%1 · Middle: orbit · Right: fly").arg(m_tools.current().hint());
}

std::optional<Hit> EditMode::aim() const
{
    const auto aimed = pointer();
    return aimed ? aimed->hit : std::nullopt;
}

std::optional<Pointer> EditMode::pointer() const
{
    if (!m_position || m_navigator.gesture() != Gesture::None) {
        return std::nullopt;
    }
    const Level& level = bench().session.level();
    const Ray ray = camera().rayThrough(m_navigator.placeOf(*m_position));
    const auto hit = castRay(ray, bench().visibleCells(), level);
    return Pointer{ray, hit ? hit : hitFloor(ray, level.bounds()), m_modifiers.testFlag(Qt::ShiftModifier),
                   Overlay(camera(), static_cast<float>(view().height()))};
}

glm::vec3 EditMode::anchor() const
{
    constexpr float nearest = 8;
    const glm::vec3 middle = bench().session.bounds().box().centre();
    const auto aimed = pointer();
    if (!aimed) {
        return middle;
    }
    const Ray& ray = aimed->ray;
    return ray.at(aimed->hit ? aimed->hit->distance
                             : std::max(nearest, glm::dot(middle - ray.origin, ray.direction)));
}

void EditMode::track(const QSinglePointEvent& event)
{
    m_position = event.position();
    m_modifiers = event.modifiers();
}

void EditMode::navigate(Gesture gesture)
{
    m_camera.set(camera());
    if (gesture != Gesture::Orbit) {
        bench().view.followedZombie.set(0);
    }
    if (gesture == Gesture::Fly && camera().parallelHeight) {
        gesture = Gesture::Pan; // There is nowhere to fly to in a parallel view.
    }
    m_keys.consumeTaps();
    // Turning about a point in the sky would throw the level out of view.
    const bool aboutMiddle = gesture == Gesture::Orbit && !aim();
    m_navigator.begin(gesture, m_position.value_or(QPointF()),
                      aboutMiddle ? bench().session.bounds().box().centre() : anchor());
}

void EditMode::navigateByKey(const QKeyEvent& event)
{
    static const std::map<int, glm::vec3> ways{{Qt::Key_Left, {-1, 0, 0}}, {Qt::Key_Right, {1, 0, 0}},
                                               {Qt::Key_Up, {0, 1, 0}},    {Qt::Key_Down, {0, -1, 0}},
                                               {Qt::Key_Plus, {0, 0, 1}},  {Qt::Key_Equal, {0, 0, 1}},
                                               {Qt::Key_Minus, {0, 0, -1}}};
    if (!ways.contains(event.key())) {
        return;
    }
    const glm::vec3 way = ways.at(event.key());
    const QScopedValueRollback fromMiddle(m_position, std::optional(QRectF(view().rect()).center()));
    m_camera.set(camera());
    if (way.z != 0) {
        m_navigator.zoom(anchor(), way.z, bench().session.bounds().box());
    } else {
        m_navigator.nudge(event.modifiers().testFlag(Qt::ShiftModifier) ? Gesture::Pan : Gesture::Orbit,
                          anchor(), way);
    }
}

void EditMode::showLabel()
{
    m_label->setText(drag() != nullptr ? drag()->label() : QString());
    m_label->setVisible(!m_label->text().isEmpty());
    if (m_label->isVisible()) {
        m_label->adjustSize();
        m_label->move(m_position.value_or(QPointF()).toPoint() + QPoint(18, 18));
    }
}

void EditMode::finishDrag()
{
    m_isToolHeld = false;
    m_tools.current().release();
    if (drag() != nullptr) {
        bench().session.finishPending(Pending::Occasion::Confirmed);
    }
}

} // namespace loam
