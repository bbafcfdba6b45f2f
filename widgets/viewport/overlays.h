#pragma once

#include "core/sim/reach.h"
#include "widgets/render/frame.h"
#include "widgets/session/workbench.h"

#include <deque>

namespace loam {

struct LegendEntry {
    Colour colour;
    const char* label; ///< Translated in the context "Actions", as is an overlay's name.
};

/// One row for each overlay. The menu, the dock and the legend come from these.
struct OverlayRow {
    OverlayKind kind;
    const char* key; ///< Permanent.
    const char* name;
    const char* shortcut;
    std::vector<LegendEntry> legend;
};

/// Of what a comparison finds added, removed and replaced.
extern const std::array<Colour, 3> differenceColours;

const std::vector<OverlayRow>& overlayRows();
void toggle(Workbench& bench, OverlayKind kind);

/// Draws the overlays that are on. Those that take thought are worked out on a worker, and follow edits.
class Overlays : public QObject {
    Q_OBJECT

public:
    explicit Overlays(Workbench& bench);

    /// `aim` is where the pointer is, for the route to it.
    void draw(Frame& frame, const std::optional<Hit>& aim) const;
    bool isCurrent() const { return !m_pause.isActive() && !m_worker.isBusy(); }

    const Worker& worker() const { return m_worker; }

signals:
    void changed();

private:
    struct Findings {
        std::shared_ptr<const FlatQuads> quads;
        std::shared_ptr<const Reach> reach;
    };

    struct Subject {
        Revision revision = 0;
        ViewSettings view;
        SimulationSettings settings;
        std::optional<Spawn> spawn;
        std::shared_ptr<const Difference> difference;

        bool operator==(const Subject&) const = default;
    };

    bool isOn(OverlayKind kind) const { return m_bench.view.settings->overlays.contains(kind); }
    Subject subject() const;
    void schedule();
    void analyse();
    std::optional<Snapshot> recentPast();

    Workbench& m_bench;
    Subject m_analysed;
    Findings m_findings;
    std::deque<std::pair<std::int64_t, Snapshot>> m_past; ///< By tick.
    SceneTimer m_pause;
    Worker m_worker;
};

} // namespace loam
