#include "widgets/viewport/edit_mode.h"

#include "widgets/viewport/markers.h"

#include <glm/geometric.hpp>

namespace loam {
namespace {

using Gesture = Navigator::Gesture;

constexpr Camera openingView{.angles = {-32, 36}, .fieldOfView = 50};

} // namespace

EditMode::EditMode(Workbench& bench, Toolbox& tools, QWidget& view)
    : Mode(bench, view), m_tools(tools), m_navigator(view)
{
    m_navigator.setCamera(openingView);
    connect(&bench.session, &Session::settling, this, &EditMode::finishDrag);
    connect(&bench.session, &Session::opened, this, [this] {
        m_navigator.setCamera(openingView);
        frameBox();
    });
    connect(&bench.tool, &Notifier::changed, this, &EditMode::finishDrag);
    connect(&tools, &Toolbox::changed, this, &Mode::changed);
    connect(&bench.hotbar, &Hotbar::changed, this, &Mode::changed);
    connect(&bench.selectedZombies, &Notifier::changed, this, &Mode::changed);
}

void EditMode::mousePress(const QMouseEvent& event)
{
    track(event);
    const auto aimed = pointer();
    if (m_drag || !aimed) {
        return;
    }
    const bool shift = m_modifiers.testFlag(Qt::ShiftModifier);
    if (event.button() == Qt::RightButton && !m_modifiers.testFlag(Qt::ControlModifier)) {
        navigate(Gesture::Fly);
    } else if (event.button() == Qt::RightButton || event.button() == Qt::MiddleButton) {
        navigate(shift ? Gesture::Pan : Gesture::Orbit);
    } else if (event.button() == Qt::LeftButton && m_modifiers.testFlag(Qt::AltModifier)) {
        bench().hotbar.take(aimed->hit ? bench().session.level().at(aimed->hit->cell) : tile::air);
    } else if (event.button() == Qt::LeftButton) {
        m_drag = m_tools.current().press(*aimed);
    }
    emit changed();
}

void EditMode::mouseMove(const QMouseEvent& event)
{
    track(event);
    if (m_navigator.gesture() != Gesture::None) {
        m_navigator.drag(event.position());
    } else if (const auto aimed = m_drag ? pointer() : std::nullopt) {
        m_drag->move(*aimed);
    }
    emit changed();
}

void EditMode::mouseRelease(const QMouseEvent& event)
{
    if (event.button() == Qt::LeftButton) {
        finishDrag();
    } else {
        m_navigator.end();
    }
    emit changed();
}

void EditMode::mouseLeave()
{
    if (!m_drag) {
        m_position.reset();
        emit changed();
    }
}

void EditMode::wheel(float notches, const QWheelEvent& event)
{
    track(event);
    if (m_modifiers.testFlag(Qt::ControlModifier)) {
        m_tools.current().resize(wholeNotches(notches));
    } else if (!m_drag) {
        setCamera(camera());
        m_navigator.zoom(anchor(), notches, bench().session.level().bounds().box());
    }
    emit changed();
}

void EditMode::key(const QKeyEvent& event)
{
    m_keys.update(event);
    const bool pressed = event.type() == QEvent::KeyPress;
    if (event.key() == Qt::Key_Shift) {
        m_modifiers.setFlag(Qt::ShiftModifier, pressed);
    } else if (pressed && event.key() == Qt::Key_Escape) {
        cancelDrag();
    } else if (const auto slot = slotOf(event); slot && pressed) {
        bench().hotbar.select(*slot);
    }
    emit changed();
}

bool EditMode::claims(const QKeyEvent& event) const
{
    const bool isPlainDigit = slotOf(event) && event.modifiers() == Qt::NoModifier;
    return m_navigator.gesture() == Gesture::Fly || m_drag || isPlainDigit;
}

void EditMode::focusLost()
{
    m_keys.clear();
    m_modifiers = {};
    m_navigator.end();
    finishDrag();
}

bool EditMode::isMoving() const
{
    return m_navigator.gesture() == Gesture::Fly;
}

void EditMode::advance(std::chrono::nanoseconds elapsed)
{
    const Camera before = camera();
    m_navigator.fly(m_keys, elapsed, bench().session.level());
    m_keys.consumeTaps();
    if (camera() != before) {
        emit changed();
    }
}

Camera EditMode::camera() const
{
    Camera camera = m_navigator.camera();
    if (m_framesLevel) {
        camera.frame(bench().session.level().bounds().box());
    }
    return camera;
}

Frame EditMode::frame()
{
    const Scene& scene = bench().session.scene();
    Frame frame(camera(), devicePixels(), pixelRatio(), scene.level.size(),
                Lighting::work(scene.level.size()));
    frame.addZombies(scene, bench().transport.tickFraction());
    drawMarkers(bench(), frame.overlay);

    const auto aimed = pointer();
    if (m_drag) {
        m_drag->draw(frame.overlay);
    } else {
        m_tools.current().draw(aimed, frame.overlay);
        if (aimed && aimed->hit) {
            drawAim(*aimed->hit, scene.level, frame.overlay);
        }
    }
    return frame;
}

QString EditMode::hint() const
{
    if (m_navigator.gesture() == Gesture::Fly) {
        return tr("Mouse: look · W A S D: fly · Space: up · Shift: down");
    }
    if (m_drag) {
        return m_drag->hint();
    }
    return tr("%1 · Middle: orbit · Right: fly").arg(m_tools.current().hint());
}

std::optional<Hit> EditMode::aim() const
{
    const auto aimed = pointer();
    return aimed ? aimed->hit : std::nullopt;
}

void EditMode::setCamera(const Camera& camera)
{
    m_navigator.setCamera(camera);
    m_framesLevel = false;
    emit changed();
}

void EditMode::frameBox(std::optional<Box> box)
{
    Camera framed = camera();
    framed.frame(box.value_or(bench().session.level().bounds().box()));
    setCamera(framed);
    m_framesLevel = !box;
}

std::optional<Pointer> EditMode::pointer() const
{
    if (!m_position || m_navigator.gesture() != Gesture::None) {
        return std::nullopt;
    }
    const Level& level = bench().session.level();
    const Ray ray = camera().rayThrough(m_navigator.placeOf(*m_position));
    const auto hit = castRay(ray, level.bounds(), level);
    return Pointer{ray, hit ? hit : hitFloor(ray, level.bounds()), m_modifiers.testFlag(Qt::ShiftModifier)};
}

glm::vec3 EditMode::anchor() const
{
    constexpr float nearest = 8;
    const glm::vec3 middle = bench().session.level().bounds().box().centre();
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
    setCamera(camera());
    m_keys.consumeTaps();
    // Turning about a point in the sky would throw the level out of view.
    const bool aboutMiddle = gesture == Gesture::Orbit && !aim();
    m_navigator.begin(gesture, m_position.value_or(QPointF()),
                      aboutMiddle ? bench().session.level().bounds().box().centre() : anchor());
}

void EditMode::finishDrag()
{
    if (const auto drag = std::exchange(m_drag, nullptr)) {
        drag->finish();
        emit bench().session.changed();
    }
}

void EditMode::cancelDrag()
{
    m_drag.reset();
    emit bench().session.changed();
}

} // namespace loam
