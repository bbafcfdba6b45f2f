#include "widgets/viewport/markers.h"

#include <glm/geometric.hpp>

namespace loam {
namespace {

constexpr Colour selectedVeil{255, 190, 30, 70};

/// Across the view in a parallel one; otherwise on the slice, or on the floor.
void drawGrid(const CellBox& cells, bool isSliced, Overlay& overlay)
{
    const Camera& camera = overlay.camera();
    const glm::vec3 forward = camera.angles.forward();
    int across = 1;
    for (int axis = 0; camera.parallelHeight && axis < 3; ++axis) {
        across = std::abs(forward[axis]) > 0.99f ? axis : across;
    }
    const bool onFarSide = camera.parallelHeight ? forward[across] < 0 : isSliced;
    Box plane = cells.box();
    plane.min[across] = plane.max[across] = onFarSide ? plane.max[across] : plane.min[across];

    constexpr float closestPixels = 9;
    int spacing = 1;
    const float pixel = overlay.pixelSizeAt(plane.centre());
    while (static_cast<float>(spacing) < closestPixels * pixel ||
           std::max(cells.size().x, cells.size().z) / spacing > 2048) {
        spacing *= 4;
    }
    for (const int axis : {(across + 1) % 3, (across + 2) % 3}) {
        for (int at = 0; at <= cells.max[axis]; at += spacing) {
            Box line = plane;
            line.min[axis] = line.max[axis] = static_cast<float>(at);
            overlay.addLine(line.min, line.max, Colour(0, 0, 0, at % (4 * spacing) == 0 ? 120 : 45), 1);
        }
    }
}

void addStroke(FlatQuads& screen, glm::vec2 from, glm::vec2 to, Colour colour)
{
    if (glm::distance(from, to) > 0.5f) {
        const glm::vec2 side = glm::normalize(glm::vec2(from.y - to.y, to.x - from.x));
        screen.add({glm::vec3(from - side, 0), {to - side, 0}, {to + side, 0}, {from + side, 0}}, colour);
    }
}

void drawAxisMark(Frame& frame)
{
    using Letter = std::vector<std::pair<glm::vec2, glm::vec2>>;
    static const std::array<Letter, 3> letters{
        Letter{{{-3, -4}, {3, 4}}, {{-3, 4}, {3, -4}}},
        Letter{{{-3, 4}, {0, 0}}, {{3, 4}, {0, 0}}, {{0, 0}, {0, -4}}},
        Letter{{{-3, 4}, {3, 4}}, {{3, 4}, {-3, -4}}, {{-3, -4}, {3, -4}}},
    };
    const glm::vec2 origin = glm::vec2(1, -1) * (glm::vec2(frame.size) / frame.pixelRatio / 2.0f - 50.0f);
    constexpr int sides = 24;
    const auto rim = [&](int step) {
        const float angle = glm::radians(360.0f * static_cast<float>(step) / sides);
        return glm::vec3(origin + 42.0f * glm::vec2(glm::cos(angle), glm::sin(angle)), 0);
    };
    for (int step = 0; step < sides; step += 2) {
        frame.overlay.screen.add({glm::vec3(origin, 0), rim(step), rim(step + 1), rim(step + 2)},
                                 {255, 255, 255, 130});
    }
    for (int axis = 0; axis < 3; ++axis) {
        const glm::vec2 way(frame.camera.angles.right()[axis], frame.camera.angles.up()[axis]);
        if (glm::length(way) > 0.2f) {
            addStroke(frame.overlay.screen, origin, origin + way * 24.0f, ink::axes[axis]);
            for (const auto& [from, to] : letters[axis]) {
                const glm::vec2 middle = origin + way * 24.0f + glm::normalize(way) * 9.0f;
                addStroke(frame.overlay.screen, middle + from, middle + to, ink::axes[axis]);
            }
        }
    }
}

void drawSelectedZombies(const Workbench& bench, Overlay& overlay)
{
    constexpr int mostBoxes = 1500;
    int boxes = 0;
    for (const Zombie& zombie : *bench.session.state().simulation.zombies) {
        if (bench.session.selectedZombies->contains(zombie.number) && ++boxes <= mostBoxes) {
            const Body& body = zombie.body;
            overlay.addEdges(body.box.moved(body.feet(bench.transport.tickFraction()) - body.feet()),
                             ink::selected, 2);
        }
    }
}

void drawMirrors(const Box& level, Mirror mirror, Overlay& overlay)
{
    for (const int axis : {0, 2}) {
        if (axis == 0 ? mirror.x : mirror.z) {
            Box plane = level;
            plane.min[axis] = plane.max[axis] = level.centre()[axis];
            overlay.addEdges(plane, ink::axes[axis]);
            for (const bool positive : {false, true}) {
                overlay.surfaces.add(plane, faceAlong(axis, positive), {glm::u8vec3(ink::axes[axis]), 30});
            }
        }
    }
}

} // namespace

void Markers::draw(Frame& frame)
{
    Overlay& overlay = frame.overlay;
    const Scene& scene = m_bench.session.scene();
    const CellBox visible = m_bench.visibleCells();
    Box floor = visible.box();
    floor.max.y = 0;
    overlay.addEdges(floor, {255, 255, 255, 50}, 1);
    if (m_bench.view.settings->grid) {
        drawGrid(visible, visible != scene.level.bounds(), overlay);
    }
    drawMirrors(visible.box(), *m_bench.view.mirror, overlay);
    drawSelection(overlay);
    drawSelectedZombies(m_bench, overlay);
    if (frame.showsMarkers) {
        m_portals.draw(scene.state.attachments, *m_bench.view.chosenAttachment, overlay);
    }
    drawSpawn(scene.spawn().feetIn(scene.level), scene.spawn().angles(), overlay);
    if (const auto& column = *m_bench.view.markedColumn;
        column && scene.level.bounds().contains({column->x, 0, column->y})) {
        const glm::vec3 top = topOfColumn(scene.level, column->x, column->y);
        const float pixel = overlay.pixelSizeAt(top);
        overlay.addLine(top, top + glm::vec3(0, 60 * pixel, 0), ink::selected, 3);
        overlay.addRing(top, {14 * pixel, 0, 0}, {0, 0, 14 * pixel}, ink::selected, 3);
    }
    drawAxisMark(frame);
}

void Markers::drawSelection(Overlay& overlay)
{
    const Selection& selection = m_bench.session.state().selection;
    if (std::exchange(m_selected, selection.irregular()) != selection.irregular()) {
        m_selectedQuads.reset();
        m_worker.cancel();
        if (m_selected) {
            m_worker.request(
                [cells = m_selected](const Progress&) {
                    FlatQuads quads;
                    quads.add(surfaceOf(*cells), {glm::u8vec3(selectedVeil), 130});
                    return quads;
                },
                [this](FlatQuads quads) {
                    m_selectedQuads = std::make_shared<const FlatQuads>(std::move(quads));
                    emit changed();
                });
        }
    }
    overlay.addKept(m_selectedQuads);
    if (m_selected) {
        overlay.addEdges(selection.box().box(), ink::selected, 1);
    } else if (!selection.empty()) {
        drawSelectionBox(selection.box(), overlay);
    }
}

void drawAim(const Hit& hit, const Level& level, Overlay& overlay)
{
    const Box box = level.tileAt(hit.cell).drawnBox().moved(hit.cell);
    overlay.addEdges(box, {0, 0, 0, 200});
    overlay.surfaces.add(box, hit.face, {255, 255, 255, 60});
}

void drawSelectionBox(const CellBox& cells, Overlay& overlay)
{
    overlay.addEdges(cells.box(), ink::selected, 2);
    for (const Face face : allFaces) {
        overlay.surfaces.add(cells.box(), face, {glm::u8vec3(selectedVeil), 36});
    }
}

glm::vec3 drawSpawn(glm::vec3 feet, Angles angles, Overlay& overlay)
{
    const float unit = std::max(0.5f, 5 * overlay.pixelSizeAt(feet));
    const glm::vec3 base = feet + glm::vec3(0, 0.05f, 0);
    const glm::vec3 tip = base + angles.ahead() * (3.5f * unit);
    overlay.addRing(base, {unit, 0, 0}, {0, 0, unit}, ink::spawn, 2);
    overlay.addLine(base, base + glm::vec3(0, 3.6f * unit, 0), ink::spawn, 2);
    overlay.addLine(base, tip, ink::spawn, 2);
    for (const float side : {-0.7f, 0.7f}) {
        overlay.addLine(tip, tip + (angles.right() * side - angles.ahead()) * unit, ink::spawn, 2);
    }
    return tip;
}

} // namespace loam
