#include "app/editor/layout/docks.h"

#include "widgets/panels/block_panel.h"
#include "widgets/panels/compare_panel.h"
#include "widgets/panels/environment_panel.h"
#include "widgets/panels/history_panel.h"
#include "widgets/panels/map_panel.h"
#include "widgets/panels/portals_panel.h"
#include "widgets/panels/selection_panel.h"
#include "widgets/panels/simulation_panel.h"
#include "widgets/panels/terrain_panel.h"
#include "widgets/panels/tiles_panel.h"
#include "widgets/panels/zombies_panel.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QMenu>
#include <QScrollArea>
#include <QTabBar>

namespace loam {

namespace {

/// These stay out of sight until a level or the user has a use for them.
constexpr std::array occasionalDocks{"environment-dock", "block-dock", "portals-dock"};

} // namespace

Docks::Docks(QMainWindow& window, Workbench& bench, ActionSet& actions)
    : m_window(window), m_comparer(bench.comparer)
{
    allowTabDrag(false);
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    add("tiles-dock", tr("Tiles"), new TilesPanel(bench));
    add("map-dock", tr("Map"), new MapPanel(bench));
    add("history-dock", tr("History"), new HistoryPanel(bench));
    add("terrain-dock", tr("Terrain"),
        new TerrainPanel(bench, actions.some({"copy-recipe", "paste-recipe", "height-map"})));
    add("simulation-dock", tr("Simulation"),
        new SimulationPanel(bench, actions.some({"play", "step", "reset", "settle"})));
    add("zombies-dock", tr("Zombies"), new ZombiesPanel(bench));
    add("selection-dock", tr("Selection"), new SelectionPanel(bench));
    add("environment-dock", tr("Environment"), new EnvironmentPanel(bench, actions.some({"level-textures"})));
    add("block-dock", tr("Block"), new BlockPanel(bench, actions.some({"import-blocks", "export-blocks"})));
    add("portals-dock", tr("Portals"), new PortalsPanel(bench, actions["tool-portal"]));
    connect(&bench, &Workbench::dockRequested, this, &Docks::show);
    bench.session.watch(Change::Opened, this, [this, &bench] { offerFor(bench.session.state()); });
    add("compare-dock", tr("Compare"),
        new ComparePanel(bench, actions.some({"restore", "tool-restore", "stop-comparing"})));
    named("compare-dock")
        ->setMinimumHeight(named("compare-dock")->fontMetrics().height() * 22); // With its buttons.
    connect(&m_comparer, &Notifier::changed, this,
            [this, shown = static_cast<const Baseline*>(nullptr)]() mutable {
                if (std::exchange(shown, m_comparer.baseline().get()) != m_comparer.baseline().get()) {
                    m_comparer.baseline() ? show("compare-dock") : named("compare-dock")->hide();
                }
            });
    for (const QDockWidget* dock : m_docks) {
        actions.menu(Menu::Docks).addAction(dock->toggleViewAction());
    }
    reset();
}

void Docks::show(const QString& name)
{
    setHidden(false);
    named(name)->show();
    named(name)->raise();
}

void Docks::reset()
{
    m_layoutWhenShown.clear();
    for (QDockWidget* dock : m_docks) {
        m_window.removeDockWidget(dock);
    }
    const auto place = [this](Qt::DockWidgetArea area, const QStringList& tabs) {
        QDockWidget* const first = named(tabs.first());
        for (const QString& name : tabs) {
            m_window.addDockWidget(area, named(name));
            named(name)->setFloating(false);
            named(name)->show();
            if (named(name) != first) {
                m_window.tabifyDockWidget(first, named(name));
            }
        }
        first->raise();
        return first;
    };
    QDockWidget* const tiles = place(Qt::LeftDockWidgetArea, {"tiles-dock"});
    QDockWidget* const map = place(Qt::LeftDockWidgetArea, {"map-dock", "history-dock"});
    QDockWidget* const terrain =
        place(Qt::RightDockWidgetArea, {"terrain-dock", "simulation-dock", "zombies-dock", "selection-dock",
                                        "environment-dock", "block-dock", "portals-dock"});
    for (const char* name : occasionalDocks) {
        named(name)->hide();
    }
    place(Qt::RightDockWidgetArea, {"compare-dock"})->setVisible(m_comparer.baseline() != nullptr);
    m_window.resizeDocks({tiles, terrain}, {236, 320}, Qt::Horizontal);
    m_window.resizeDocks({tiles, map}, {400, 220}, Qt::Vertical);
}

void Docks::setHidden(bool hidden)
{
    if (hidden && !areHidden()) {
        m_layoutWhenShown = m_window.saveState();
        std::ranges::for_each(m_docks, &QWidget::hide);
    } else if (!hidden && areHidden()) {
        m_window.restoreState(std::exchange(m_layoutWhenShown, {}));
    }
}

QByteArray Docks::layout() const
{
    return areHidden() ? m_layoutWhenShown : m_window.saveState();
}

void Docks::restore(const QByteArray& layout)
{
    m_window.restoreState(layout);
    // A stored layout may have a floating group of tabs; see allowTabDrag.
    if (std::ranges::any_of(m_docks,
                            [this](const QDockWidget* dock) { return dock->parent() != &m_window; })) {
        reset();
    }
    named("compare-dock")->hide();
    for (const char* name : occasionalDocks) {
        // A layout that was stored without it has no place for it.
        if (QDockWidget* const dock = named(name); dock->isHidden() && !dock->isFloating()) {
            m_window.tabifyDockWidget(named("terrain-dock"), dock);
            dock->hide();
        }
    }
}

void Docks::offerFor(const SceneState& state)
{
    if (areHidden()) {
        return;
    }
    if (std::ranges::any_of(*state.attachments,
                            [](const Attachment& each) { return each.kind >= Attachment::Kind::Zone; })) {
        named("portals-dock")->show();
    }
    if (state.environment.hasSurroundings() && named("environment-dock")->isHidden()) {
        show("environment-dock");
    }
}

bool Docks::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonRelease) {
        allowTabDrag(event->type() == QEvent::MouseButtonPress);
    }
    return false;
}

void Docks::add(const char* name, const QString& title, QWidget* panel)
{
    auto* const scroller = new QScrollArea;
    scroller->setWidget(panel);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    QDockWidget* const dock = m_docks.emplace_back(new QDockWidget(title, &m_window));
    dock->setObjectName(name);
    dock->setWidget(scroller);
    connect(dock, &QDockWidget::visibilityChanged, this, &Docks::followTabs, Qt::QueuedConnection);
    connect(dock, &QDockWidget::dockLocationChanged, this, &Docks::followTabs, Qt::QueuedConnection);
    connect(dock, &QDockWidget::topLevelChanged, this, [this] { allowTabDrag(false); });
}

QDockWidget* Docks::named(const QString& name) const
{
    return *std::ranges::find(m_docks, name, &QObject::objectName);
}

void Docks::followTabs()
{
    for (QTabBar* bar : m_window.findChildren<QTabBar*>(Qt::FindDirectChildrenOnly)) {
        bar->installEventFilter(this);
    }
    // More tabs than fit across a dock fit down its side.
    constexpr int mostTabsAcross = 4;
    const auto onTheRight = std::ranges::count_if(m_docks, [this](QDockWidget* dock) {
        return !dock->isHidden() && !dock->isFloating() && dock != named("compare-dock") &&
               m_window.dockWidgetArea(dock) == Qt::RightDockWidgetArea;
    });
    if (const auto side = onTheRight > mostTabsAcross ? QTabWidget::East : QTabWidget::North;
        side != m_window.tabPosition(Qt::RightDockWidgetArea)) {
        m_window.setTabPosition(Qt::RightDockWidgetArea, side);
    }
    // A tab already names its dock, and can be dragged, so the title bar would only take room.
    for (QDockWidget* dock : m_docks) {
        const bool isTabbed = std::ranges::any_of(m_window.tabifiedDockWidgets(dock), &QWidget::isVisible) &&
                              !dock->isFloating();
        if (QWidget* const blank = dock->titleBarWidget(); isTabbed != (blank != nullptr)) {
            dock->setTitleBarWidget(isTabbed ? new QWidget : nullptr);
            delete blank;
        }
    }
}

/// The option that lets a tab be dragged out also lets floating docks form groups, whose windows Qt 6.4
/// leaves dangling when the layout changes. So it is on only from a press on a tab until the dock floats.
void Docks::allowTabDrag(bool allowed)
{
    m_window.setDockOptions(QMainWindow::DockOptions(QMainWindow::AllowTabbedDocks)
                                .setFlag(QMainWindow::GroupedDragging, allowed));
}

} // namespace loam
