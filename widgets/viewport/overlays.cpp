#include "widgets/viewport/overlays.h"

#include "core/edit/paint.h"
#include "core/sim/forecast.h"

namespace loam {
namespace {

// From Okabe and Ito's palette, whose colours stay apart under every common kind of colour blindness.
constexpr Colour orange{230, 159, 0, 255};
constexpr Colour skyBlue{86, 180, 233, 255};
constexpr Colour yellow{240, 228, 66, 255};
constexpr Colour blue{0, 114, 178, 255};
constexpr Colour vermilion{213, 94, 0, 255};
constexpr Colour purple{204, 121, 167, 255};
constexpr Colour white{255};
constexpr Colour black{20, 20, 20, 255};

constexpr std::int64_t recentTicks = 100;

Colour veil(Colour colour)
{
    return {glm::u8vec3(colour), 210};
}

void addCells(FlatQuads& quads, const CellSet& cells, Colour colour, int ceiling)
{
    std::vector<Panel> panels = surfaceOf(cells);
    std::erase_if(panels, [ceiling](const Panel& panel) { return panel.cells.min.y >= ceiling; });
    quads.add(panels, veil(colour));
}

void addDifference(FlatQuads& quads, const Difference& difference, int ceiling)
{
    // More is no longer a version of the same level, and would take gigabytes to draw. The places still show.
    constexpr std::int64_t mostColoured = 2'000'000;
    if (difference.count() - difference.removedOutside <= mostColoured) {
        for (std::size_t kind = 0;
             const CellSet* cells : {&difference.added, &difference.removed, &difference.replaced}) {
            addCells(quads, *cells, differenceColours.at(kind++), ceiling);
        }
    }
}

/// Lines show through the ground, so these find what is buried.
void drawPlaces(std::span<const Difference::Place> places, Overlay& overlay)
{
    constexpr std::size_t mostBoxes = 300;
    for (const Difference::Place& place : places.first(std::min(places.size(), mostBoxes))) {
        overlay.addEdges(place.box.box().grown(0.25f), purple, 3);
    }
}

/// The floor under cells where feet can be.
void addFloors(FlatQuads& quads, const CellSet& cells, Colour colour, int ceiling)
{
    for (const Panel& panel : surfaceOf(cells)) {
        if (panel.face == Face::Down && panel.cells.min.y <= ceiling) {
            quads.add(panel.cells.box().moved({0, -1, 0}), Face::Up, veil(colour));
        }
    }
}

void drawRoute(const std::vector<Reach::Leg>& route, Overlay& overlay)
{
    const glm::vec3 lift(0, 0.15f, 0);
    for (std::size_t leg = 1; leg < route.size(); ++leg) {
        const glm::vec3 from = route[leg - 1].feet + lift;
        const glm::vec3 to = route[leg].feet + lift;
        const bool jumps = route[leg].move != Move::Walk && route[leg].move != Move::Dash;
        glm::vec3 bend = glm::mix(from, to, 0.5f);
        bend.y = std::max(from.y, to.y) + (jumps ? 0.6f : 0);
        overlay.addLine(from, bend, white, 3);
        overlay.addLine(bend, to, white, 3);
    }
}

void drawPath(const WalkedPath& path, Overlay& overlay)
{
    constexpr std::array colours{white, white, yellow, vermilion};
    const auto& points = path.points();
    for (std::size_t at = 1; at < points.size(); ++at) {
        if (points[at].gait != WalkedPath::Gait::Teleport) {
            const glm::vec3 lift(0, 0.1f, 0);
            overlay.addLine(points[at - 1].feet + lift, points[at].feet + lift,
                            colours.at(static_cast<std::size_t>(points[at].gait)), 2.5f);
        }
    }
}

void drawBoxes(const Workbench& bench, Overlay& overlay)
{
    constexpr int mostBoxes = 1500;
    int drawn = 0;
    for (const Zombie& zombie : *bench.session.state().simulation.zombies) {
        const Body& body = zombie.body;
        if (overlay.pixelSizeAt(body.feet()) < 1 && overlay.camera().placeOf(body.feet()) &&
            ++drawn <= mostBoxes) {
            overlay.addEdges(body.box.moved(body.feet(bench.transport.tickFraction()) - body.feet()),
                             body.onGround ? white : orange, 1);
        }
    }
}

void drawChunks(const CellBox& cells, const std::optional<Hit>& aim, Overlay& overlay)
{
    // Every border of a large level would be a grey haze, so show those around the pointer.
    const Cell around =
        glm::clamp(aim ? aim->cell : cells.size() / 2, cells.min, cells.max - 1) / chunkSide * chunkSide;
    const CellBox near = CellBox::of(around).grown(8 * chunkSide).clipped(cells);
    for (int axis = 0; axis < 3; ++axis) {
        Cell count = (near.size() + chunkSide - 1) / chunkSide + 1;
        count[axis] = 1;
        CellBox{Cell(0), count}.forEachCell([&](Cell index) {
            const Cell from = glm::min(near.min + index * chunkSide, near.max);
            Cell to = from;
            to[axis] = near.max[axis];
            overlay.addLine(from, to, {glm::u8vec3(black), 170}, 1);
        });
    }
}

} // namespace

const std::array<Colour, 3> differenceColours{skyBlue, vermilion, yellow};

const std::vector<OverlayRow>& overlayRows()
{
    using enum OverlayKind;
    static const std::vector<OverlayRow> table{
        {Light,
         "light",
         QT_TRANSLATE_NOOP("Actions", "Light and shadow"),
         "Alt+1",
         {{white, QT_TRANSLATE_NOOP("Actions", "lit")}, {blue, QT_TRANSLATE_NOOP("Actions", "in shadow")}}},
        {Forecast,
         "forecast",
         QT_TRANSLATE_NOOP("Actions", "Forecast"),
         "Alt+2",
         {{vermilion, QT_TRANSLATE_NOOP("Actions", "grass that will die")},
          {yellow, QT_TRANSLATE_NOOP("Actions", "bushes that will die")},
          {skyBlue, QT_TRANSLATE_NOOP("Actions", "dirt that will turn green")}}},
        {Recent,
         "recent",
         QT_TRANSLATE_NOOP("Actions", "Recent changes"),
         "Alt+3",
         {{purple, QT_TRANSLATE_NOOP("Actions", "in about the last 100 ticks")}}},
        {Reach,
         "reach",
         QT_TRANSLATE_NOOP("Actions", "Reach"),
         "Alt+4",
         {{blue, QT_TRANSLATE_NOOP("Actions", "reachable from the spawn")},
          {orange, QT_TRANSLATE_NOOP("Actions", "a trap, with no way back")},
          {white, QT_TRANSLATE_NOOP("Actions", "the route to the pointer")}}},
        {Path,
         "path",
         QT_TRANSLATE_NOOP("Actions", "Playtest path"),
         "Alt+5",
         {{white, QT_TRANSLATE_NOOP("Actions", "walked")},
          {yellow, QT_TRANSLATE_NOOP("Actions", "jumped")},
          {vermilion, QT_TRANSLATE_NOOP("Actions", "fell")}}},
        {Boxes,
         "boxes",
         QT_TRANSLATE_NOOP("Actions", "Bodies' boxes"),
         "Alt+6",
         {{white, QT_TRANSLATE_NOOP("Actions", "on the ground")},
          {orange, QT_TRANSLATE_NOOP("Actions", "in the air")}}},
        {Chunks,
         "chunks",
         QT_TRANSLATE_NOOP("Actions", "Chunk borders"),
         "Alt+7",
         {{black, QT_TRANSLATE_NOOP("Actions", "every 32 blocks")}}},
    };
    return table;
}

void toggle(Workbench& bench, OverlayKind kind)
{
    std::set<OverlayKind> overlays = bench.view.settings->overlays;
    if (overlays.erase(kind) == 0) {
        overlays.insert(kind);
    }
    bench.view.settings.set(&ViewSettings::overlays, overlays);
}

Overlays::Overlays(Workbench& bench) : m_bench(bench), m_pause(bench.session, [this] { analyse(); })
{
    // The past would keep a replaced level in memory.
    bench.session.watch(Change::Level, this, [this] { m_past.clear(); });
    connect(&bench.session, &Session::changed, this, &Overlays::schedule);
    connect(&bench.view.settings, &Notifier::changed, this, &Overlays::schedule);
    connect(&bench.comparer, &Notifier::changed, this, &Overlays::schedule);
    connect(&m_worker, &Worker::failed, &bench.session, &Session::say);
}

void Overlays::draw(Frame& frame, const std::optional<Hit>& aim) const
{
    frame.overlay.addKept(m_findings.quads);
    if (m_bench.comparer.difference()) {
        drawPlaces(m_bench.comparer.difference()->places, frame.overlay);
    }
    if (isOn(OverlayKind::Light)) {
        frame.lighting.shadowTint = {0.1f, 0.45f, 1.7f};
    }
    if (m_findings.reach && aim) {
        drawRoute(m_findings.reach->routeTo(aim->cell + normalOf(Face::Up)), frame.overlay);
    }
    if (isOn(OverlayKind::Path)) {
        drawPath(*m_bench.session.walkedPath, frame.overlay);
    }
    if (isOn(OverlayKind::Boxes)) {
        drawBoxes(m_bench, frame.overlay);
    }
    if (isOn(OverlayKind::Chunks)) {
        drawChunks(m_bench.visibleCells(), aim, frame.overlay);
    }
}

Overlays::Subject Overlays::subject() const
{
    const SceneState& state = m_bench.session.state();
    return {m_bench.session.revision(), *m_bench.view.settings, state.simulation.settings, state.spawn,
            m_bench.comparer.difference()};
}

void Overlays::schedule()
{
    if (!isOn(OverlayKind::Forecast) && !isOn(OverlayKind::Recent) && !isOn(OverlayKind::Reach) &&
        !m_bench.comparer.difference()) {
        m_worker.cancel();
        m_pause.stop();
        m_analysed = {};
        m_past.clear();
        if (std::exchange(m_findings, {}).quads) {
            emit changed();
        }
    } else if (!m_pause.isActive() &&
               (subject() != m_analysed || (isOn(OverlayKind::Recent) && m_bench.transport.isPlaying()))) {
        // Edits and ticks come in bursts, but an overlay that was just switched on is wanted at once.
        constexpr std::chrono::milliseconds pause(60);
        m_pause.start(m_bench.view.settings->overlays == m_analysed.view.overlays
                          ? pause
                          : std::chrono::milliseconds());
    }
}

std::optional<Snapshot> Overlays::recentPast()
{
    if (!isOn(OverlayKind::Recent)) {
        m_past.clear();
        return std::nullopt;
    }
    const std::int64_t now = m_bench.session.state().simulation.tickCount;
    const Snapshot present = m_bench.session.blocks();
    std::erase_if(m_past, [&](const auto& moment) { return moment.first > now; });
    while (m_past.size() > 1 && now - m_past[1].first >= recentTicks) {
        m_past.pop_front();
    }
    if (m_past.empty() || now - m_past.back().first >= recentTicks / 5) {
        m_past.emplace_back(now, present);
    }
    return m_past.front().second;
}

void Overlays::analyse()
{
    m_analysed = subject();
    const Scene& scene = m_bench.session.scene();
    m_worker.request(
        [blocks = scene.level.snapshot(), past = recentPast(), wanted = m_analysed,
         start = cellAt(scene.spawn().feetIn(scene.level))](const Progress& progress) {
            const int ceiling = wanted.view.ceiling;
            const auto quads = std::make_shared<FlatQuads>();
            Findings findings{quads, nullptr};
            if (wanted.view.overlays.contains(OverlayKind::Reach)) {
                findings.reach =
                    std::make_shared<const Reach>(blocks, start, wanted.settings.physics, progress);
                addFloors(*quads, findings.reach->cells(false), blue, ceiling);
                addFloors(*quads, findings.reach->cells(true), orange, ceiling);
            }
            if (wanted.view.overlays.contains(OverlayKind::Forecast)) {
                const Forecast future = forecast(Level(blocks), wanted.settings.rules, progress);
                addCells(*quads, future.dyingGrass, vermilion, ceiling);
                addCells(*quads, future.dyingBushes, yellow, ceiling);
                addCells(*quads, future.greeningDirt, skyBlue, ceiling);
            }
            if (wanted.difference) {
                addDifference(*quads, *wanted.difference, ceiling);
            }
            if (past) {
                addCells(*quads, differences(*past, blocks), purple, ceiling);
            }
            return findings;
        },
        [this](Findings findings) {
            m_findings = std::move(findings);
            emit changed();
        });
}

} // namespace loam
