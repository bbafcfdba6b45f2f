#include "widgets/viewport/markers.h"

namespace loam {

void drawMarkers(const Workbench& bench, Overlay& overlay)
{
    constexpr std::size_t mostBoxes = 2000;
    const Scene& scene = bench.session.scene();
    Box floor = scene.level.bounds().box();
    floor.max.y = 0;
    overlay.addEdges(floor, {255, 255, 255, 50}, 1);

    std::size_t boxes = 0;
    for (const Zombie& zombie : *scene.state.simulation.zombies) {
        if (bench.selectedZombies->contains(zombie.number) && ++boxes <= mostBoxes) {
            const Body& body = zombie.body;
            overlay.addEdges(body.box.moved(body.feet(bench.transport.tickFraction()) - body.feet()),
                             ink::selected, 2);
        }
    }
}

void drawAim(const Hit& hit, const Level& level, Overlay& overlay)
{
    const Box box = level.tiles()[level.at(hit.cell)].box.moved(hit.cell);
    overlay.addEdges(box, {0, 0, 0, 200});
    overlay.surfaces.add(box, hit.face, {255, 255, 255, 60});
}

} // namespace loam
