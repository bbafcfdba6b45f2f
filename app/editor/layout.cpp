#include "app/editor/layout.h"

#include "app/editor/main_window.h"
#include "widgets/common/art.h"
#include "widgets/common/remember.h"
#include "widgets/panels/history_panel.h"
#include "widgets/panels/map_panel.h"
#include "widgets/panels/mask_button.h"
#include "widgets/panels/selection_panel.h"
#include "widgets/panels/simulation_panel.h"
#include "widgets/panels/terrain_panel.h"
#include "widgets/panels/tiles_panel.h"
#include "widgets/panels/zombies_panel.h"

#include <QDockWidget>
#include <QMenu>
#include <QScrollArea>
#include <QSlider>
#include <QStackedWidget>
#include <QToolBar>

namespace loam {
namespace {

struct Layout {
    Q_DECLARE_TR_FUNCTIONS(Layout)
};

QToolBar* makeBar(MainWindow& window, const char* name, const QString& title, Qt::ToolBarArea area)
{
    auto* const bar = new QToolBar(title);
    bar->setObjectName(name);
    bar->setMovable(false);
    bar->setIconSize({20, 20});
    bar->toggleViewAction()->setVisible(false);
    window.addToolBar(area, bar);
    return bar;
}

/// Hides everything above its handle.
QWidget* makeSliceSlider(Workbench& bench)
{
    auto* const slider = new QSlider(Qt::Vertical);
    QLabel* const height = makeLabel();
    slider->setObjectName("slice");
    slider->setAccessibleName(Layout::tr("Slice"));
    slider->setFocusPolicy(Qt::TabFocus);
    const auto show = [=, &bench] {
        const int top = bench.session.level().size().y;
        const QSignalBlocker quiet(slider);
        slider->setRange(1, top);
        slider->setValue(bench.view->ceiling);
        height->setText(bench.view->ceiling < top ? QString::number(bench.view->ceiling - 1) : QString());
    };
    show();
    QObject::connect(&bench.view, &Notifier::changed, slider, show);
    QObject::connect(&bench.session, &Session::changed, slider, show);
    QObject::connect(slider, &QSlider::valueChanged, slider, [slider, &bench](int layers) {
        bench.view.set(&ViewSettings::ceiling, layers < slider->maximum() ? layers : maxSide);
    });

    auto* const holder = new QWidget;
    holder->setToolTip(Layout::tr("Slice: hides everything above a height"));
    holder->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    auto* const picture = new QToolButton;
    picture->setIcon(icon("slice"));
    picture->setAutoRaise(true);
    picture->setFocusPolicy(Qt::NoFocus);
    picture->setToolTip(Layout::tr("Show all heights"));
    picture->setAccessibleName(picture->toolTip());
    QObject::connect(picture, &QToolButton::clicked, slider,
                     [&bench] { bench.view.set(&ViewSettings::ceiling, maxSide); });
    auto* const column = new QVBoxLayout(holder);
    column->setContentsMargins(0, 2, 0, 2);
    for (QWidget* widget : std::initializer_list<QWidget*>{picture, slider, height}) {
        column->addWidget(widget, 0, Qt::AlignHCenter);
    }
    return holder;
}

QWidget* makeToolOptions(MainWindow& window)
{
    auto* const options = new QStackedWidget;
    options->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    options->setContentsMargins(4, 0, 4, 0);
    Toolbox& tools = window.tools();
    for (int index = 0; const ToolRow& row : toolRows()) {
        QWidget* const page = tools.at(index++).makeOptions();
        page->setObjectName(std::string(row.key) + "-options");
        rememberControls(*page);
        options->addWidget(page);
    }
    QObject::connect(&window.bench().tool, &Notifier::changed, options,
                     [options, &tools] { options->setCurrentIndex(tools.currentIndex()); });
    return options;
}

/// A tab already names its dock, and can be dragged, so the title bar would only take room.
void hideTitlesUnderTabs(QMainWindow& window)
{
    for (QDockWidget* dock : window.findChildren<QDockWidget*>()) {
        const bool isTabbed =
            std::ranges::any_of(window.tabifiedDockWidgets(dock), &QWidget::isVisible) && !dock->isFloating();
        if (QWidget* const blank = dock->titleBarWidget(); isTabbed != (blank != nullptr)) {
            dock->setTitleBarWidget(isTabbed ? new QWidget : nullptr);
            delete blank;
        }
    }
}

QDockWidget* makeDock(MainWindow& window, const char* name, const QString& title, QWidget* panel,
                      Qt::DockWidgetArea area)
{
    auto* const scroller = new QScrollArea;
    scroller->setWidget(panel);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    auto* const dock = new QDockWidget(title);
    dock->setObjectName(name);
    dock->setWidget(scroller);
    window.addDockWidget(area, dock);
    window.menu(Menu::Docks).addAction(dock->toggleViewAction());
    QObject::connect(
        dock, &QDockWidget::visibilityChanged, dock, [&window] { hideTitlesUnderTabs(window); },
        Qt::QueuedConnection);
    QObject::connect(
        dock, &QDockWidget::dockLocationChanged, dock, [&window] { hideTitlesUnderTabs(window); },
        Qt::QueuedConnection);
    return dock;
}

} // namespace

void addToolBars(MainWindow& window)
{
    QToolBar* const rail = makeBar(window, "rail", Layout::tr("Tools"), Qt::LeftToolBarArea);
    rail->addActions(window.menu(Menu::Tools).actions());
    rail->addSeparator();
    rail->addWidget(makeSliceSlider(window.bench()));

    QToolBar* const bar = makeBar(window, "main", Layout::tr("Main"), Qt::TopToolBarArea);
    bar->addActions(window.actions({"new", "open", "save"}));
    bar->addSeparator();
    bar->addActions(window.actions({"undo", "redo"}));
    bar->addSeparator();
    bar->addWidget(makeToolOptions(window));
    bar->addWidget(new MaskButton(window.bench()));
    bar->addSeparator();
    bar->addActions(window.actions({"play", "step", "reset", "playtest"}));
    static_cast<QToolButton*>(bar->widgetForAction(window.action("playtest")))
        ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
}

void addDocks(MainWindow& window)
{
    Workbench& bench = window.bench();
    window.setDockOptions(QMainWindow::AllowTabbedDocks | QMainWindow::GroupedDragging);
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);

    constexpr auto left = Qt::LeftDockWidgetArea;
    QDockWidget* const tiles =
        makeDock(window, "tiles-dock", Layout::tr("Tiles"), new TilesPanel(bench), left);
    QDockWidget* const map = makeDock(window, "map-dock", Layout::tr("Map"), new MapPanel(bench), left);
    window.tabifyDockWidget(
        map, makeDock(window, "history-dock", Layout::tr("History"), new HistoryPanel(bench), left));
    map->raise();

    constexpr auto right = Qt::RightDockWidgetArea;
    QDockWidget* const terrain = makeDock(
        window, "terrain-dock", Layout::tr("Terrain"),
        new TerrainPanel(bench, window.actions({"copy-recipe", "paste-recipe", "height-map"})), right);
    window.tabifyDockWidget(
        terrain,
        makeDock(window, "simulation-dock", Layout::tr("Simulation"),
                 new SimulationPanel(bench, window.actions({"play", "step", "reset", "settle"})), right));
    window.tabifyDockWidget(
        terrain, makeDock(window, "zombies-dock", Layout::tr("Zombies"), new ZombiesPanel(bench), right));
    window.tabifyDockWidget(terrain, makeDock(window, "selection-dock", Layout::tr("Selection"),
                                              new SelectionPanel(bench), right));
    terrain->raise();

    window.resizeDocks({tiles, terrain}, {236, 320}, Qt::Horizontal);
    window.resizeDocks({tiles, map}, {400, 220}, Qt::Vertical);
}

} // namespace loam
