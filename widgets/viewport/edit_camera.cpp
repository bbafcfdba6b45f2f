#include "widgets/viewport/edit_camera.h"

#include <glm/geometric.hpp>

namespace loam {
namespace {

constexpr Camera openingView{.angles = {-32, 36}, .fieldOfView = 50};
constexpr float horizonPitch = 19; // Which leaves room for some sky.

} // namespace

EditCamera::EditCamera(Workbench& bench, Navigator& navigator) : m_bench(bench), m_navigator(navigator)
{
    m_navigator.setCamera(openingView);
    bench.session.watch(Change::Opened, this, [this] {
        Camera camera = openingView;
        camera.angles.pitch =
            m_bench.session.state().environment.hasSurroundings() ? horizonPitch : camera.angles.pitch;
        m_navigator.setCamera(camera);
        frameBox();
    });
    connect(&bench, &Workbench::visitRequested, this, &EditCamera::visit);
    connect(&bench, &Workbench::framingRequested, this,
            [this](const CellBox& cells) { frameBox(cells.box().grown(8)); });
}

void EditCamera::set(const Camera& camera)
{
    emit aboutToJump();
    m_navigator.setCamera(camera);
    m_framesLevel = false;
    emit changed();
}

Camera EditCamera::get() const
{
    Camera camera = m_navigator.camera();
    if (m_framesLevel) {
        const bool isSketch = m_bench.terrain.sketch().meshes && !m_bench.terrain.isComparing();
        camera.frame({glm::vec3(0), isSketch ? m_bench.terrain.plan().recipe.size : m_bench.session.size()});
    }
    return camera;
}

void EditCamera::frameBox(std::optional<Box> box)
{
    Camera framed = get();
    framed.frame(box.value_or(m_bench.session.bounds().box()));
    set(framed);
    m_framesLevel = !box;
}

void EditCamera::setView(std::optional<Angles> parallel)
{
    emit aboutToJump();
    // Keep what is in the middle of the view there, and as large.
    const Camera before = get();
    const Ray middle = before.rayThrough({0, 0});
    const auto hit = castRay(middle, m_bench.visibleCells(), m_bench.session.level());
    const Box level = m_bench.session.bounds().box();
    const glm::vec3 focus = hit ? middle.at(hit->distance) : level.centre();
    const float span = before.viewHeightAt(focus);

    Camera after = openingView;
    after.angles = parallel.value_or(openingView.angles);
    after.position = focus - after.angles.forward() * (parallel ? glm::distance(level.min, level.max)
                                                                : span / after.viewHeightAt(1.0f));
    after.parallelHeight = parallel ? std::optional(span) : std::nullopt;
    m_navigator.setCamera(after);
    emit changed();
}

void EditCamera::visit(glm::vec3 place)
{
    constexpr float furthest = 110;
    Camera moved = get();
    const auto ahead = castRay(moved.rayThrough({0, 0}), m_bench.visibleCells(), m_bench.session.level());
    const float distance = moved.parallelHeight ? glm::length(glm::vec3(m_bench.session.size()))
                                                : std::min(ahead ? ahead->distance : furthest, furthest);
    moved.position = place - moved.angles.forward() * distance;
    m_bench.view.followedZombie.set(0);
    set(moved);
}

void EditCamera::followZombie()
{
    constexpr float furthest = 40;
    constexpr float usual = 9;
    const std::vector<Zombie>& zombies = *m_bench.session.state().simulation.zombies;
    const int number = *m_bench.view.followedZombie;
    const auto found = number != 0 ? std::ranges::find(zombies, number, &Zombie::number) : zombies.end();
    if (found == zombies.end()) {
        m_followedAt.reset();
        return;
    }
    const glm::vec3 chest = found->body.feet(m_bench.transport.tickFraction()) + glm::vec3(0, 1, 0);
    Camera moved = get();
    moved.parallelHeight.reset();
    const float distance = m_followedAt ? glm::distance(moved.position, *m_followedAt) : usual;
    moved.position = chest - moved.angles.forward() * std::clamp(distance, 2.0f, furthest);
    m_followedAt = chest;
    m_navigator.setCamera(moved);
    m_framesLevel = false;
}

} // namespace loam
