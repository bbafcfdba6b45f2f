#pragma once

#include "core/world/ray_cast.h"
#include "widgets/render/frame.h"
#include "widgets/session/workbench.h"
#include "widgets/viewport/portal_marks.h"

namespace loam {

namespace ink {
inline constexpr Colour outline{255, 255, 255, 230};
inline constexpr Colour faint{255, 255, 255, 130};
inline constexpr Colour adding{255, 255, 255, 105};
inline constexpr Colour removing{255, 70, 50, 130};
inline constexpr Colour selected{255, 190, 30, 255};
inline constexpr Colour spawn{255, 60, 200, 255};
inline constexpr std::array<Colour, 3> axes{{{235, 70, 60, 255}, {40, 170, 60, 255}, {40, 90, 240, 255}}};
} // namespace ink

/// What the editor draws over the level, whichever tool is in hand: the selection, the spawn, the grid and so
/// on.
class Markers : public QObject {
    Q_OBJECT

public:
    explicit Markers(Workbench& bench) : m_bench(bench) {}

    void draw(Frame& frame);

signals:
    void changed();

private:
    void drawSelection(Overlay& overlay);

    Workbench& m_bench;
    std::shared_ptr<const CellSet> m_selected;
    std::shared_ptr<const FlatQuads> m_selectedQuads;
    PortalMarks m_portals;
    Worker m_worker;
};

void drawAim(const Hit& hit, const Level& level, Overlay& overlay);
void drawSelectionBox(const CellBox& cells, Overlay& overlay);
/// Returns the tip of its arrow.
glm::vec3 drawSpawn(glm::vec3 feet, Angles angles, Overlay& overlay);

} // namespace loam
