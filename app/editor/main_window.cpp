#include "app/editor/main_window.h"

#include "app/editor/notices.h"
#include "app/editor/status_line.h"
#include "widgets/common/art.h"
#include "widgets/common/dialogs.h"
#include "widgets/common/task.h"
#include "widgets/common/text.h"
#include "widgets/panels/simulation_panel.h"
#include "widgets/panels/terrain_panel.h"
#include "widgets/panels/tiles_panel.h"
#include "widgets/panels/zombies_panel.h"

#include <QDockWidget>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QScrollArea>
#include <QStackedWidget>
#include <QToolBar>

namespace loam {
namespace {

QString droppedFile(const QDropEvent& event)
{
    const QList<QUrl> urls = event.mimeData()->urls();
    return urls.size() == 1 ? urls.first().toLocalFile() : QString();
}

void setText(QAction& action, const QString& text)
{
    action.setText(text);
    const QString keys = action.shortcut().toString(QKeySequence::NativeText);
    const QString name = QString(text).remove('&').remove(u'…');
    action.setToolTip(plainTooltip(keys.isEmpty() ? name : MainWindow::tr("%1 (%2)").arg(name, keys)));
}

} // namespace

MainWindow::MainWindow(Scene scene) : m_bench(std::move(scene)), m_viewport(new Viewport(m_bench, m_tools))
{
    setAcceptDrops(true);
    setCentralWidget(m_viewport);
    setStatusBar(new StatusLine(m_bench, *m_viewport));
    addNotices(*m_viewport, m_bench, m_files);
    makeMenus();
    makeToolBars();
    makeDocks();
    resize(
        QSize(1280, 720).expandedTo(screen()->availableSize() * 0.75).boundedTo(screen()->availableSize()));
    m_viewport->setFocus();

    connect(&m_bench.session, &Session::changed, this, &MainWindow::refresh);
    connect(&m_bench.terrain, &TerrainPreview::changed, this, &MainWindow::refresh);
    connect(&m_bench.tool, &Notifier::changed, this, &MainWindow::refresh);
    connect(&m_bench.offeredBlocks, &Notifier::changed, this, &MainWindow::refresh);
    connect(&m_files, &Files::changed, this, &MainWindow::refresh);
    connect(m_viewport, &Viewport::keepAndSaveRequested, this, [this] {
        m_files.keepOfferedBlocks();
        m_files.save();
    });
    connect(
        m_viewport, &Viewport::openGlFailed, this,
        [](const QString& cause) {
            showError(tr("The graphics driver cannot draw the level.\n\n%1").arg(cause));
        },
        Qt::QueuedConnection);
    refresh();
}

MainWindow::~MainWindow()
{
    // The widgets refer to the members, which would otherwise go first.
    m_bench.session.blockSignals(true);
    while (const QWidget* const child = findChild<QWidget*>(QString(), Qt::FindDirectChildrenOnly)) {
        delete child;
    }
}

void MainWindow::startPlaytest(bool atPointer)
{
    const auto aim = atPointer ? m_viewport->editing().aim() : std::nullopt;
    if (m_files.answerOffer()) {
        const Scene& scene = m_bench.session.settle().scene();
        m_viewport->startPlaytest(
            aim ? Spawn::standingAt(aim->adjacent(), m_viewport->editing().camera().angles.yaw)
                : scene.spawn());
    }
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(!isTaskRunning() && m_files.mayDiscard());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(!droppedFile(*event).isEmpty());
}

void MainWindow::dropEvent(QDropEvent* event)
{
    // Later, so that a question does not keep the program that the file came from waiting.
    event->setDropAction(Qt::CopyAction);
    event->accept();
    QTimer::singleShot(0, this, [this, path = droppedFile(*event)] {
        if (!isTaskRunning()) {
            m_files.open(path);
        }
    });
}

void MainWindow::makeMenus()
{
    for (const ActionRow& row : actionRows()) {
        QMenu*& menu = m_menus[row.menu];
        if (menu == nullptr) {
            menu = menuBar()->addMenu(actionText(titleOf(row.menu)));
        } else if (row.startsGroup) {
            menu->addSeparator();
        }
        QAction* const action = m_actions[row.key] = menu->addAction(QString());
        action->setObjectName(row.key);
        action->setShortcuts(*row.shortcuts != 0 ? QKeySequence::listFromString(row.shortcuts)
                                                 : QList<QKeySequence>());
        action->setCheckable(row.isChecked != nullptr);
        setText(*action, actionText(row.text));
        if (!row.icon.empty()) {
            action->setIcon(icon(QString::fromStdString(row.icon)));
        }
        connect(action, &QAction::triggered, this, [this, &row] {
            row.run(*this);
            refresh();
        });
        if (row.key == "open") {
            QMenu* const recent = menu->addMenu(tr("Open &Recent"));
            recent->setObjectName("recent");
            connect(menu, &QMenu::aboutToShow, this, [this, recent] { listRecent(*recent); });
        }
    }
    connect(&m_bench.transport, &Transport::changed, this, [this] {
        const bool playing = m_bench.transport.isPlaying();
        action("play")->setIcon(icon(playing ? "pause" : "play"));
        setText(*action("play"), playing ? tr("&Pause") : actionText("&Play"));
    });
}

void MainWindow::makeToolBars()
{
    const auto makeBar = [this](const char* name, const QString& title, Qt::ToolBarArea area) {
        auto* const bar = new QToolBar(title);
        bar->setObjectName(name);
        bar->setMovable(false);
        bar->setIconSize({20, 20});
        bar->toggleViewAction()->setVisible(false);
        addToolBar(area, bar);
        return bar;
    };
    makeBar("rail", tr("Tools"), Qt::LeftToolBarArea)->addActions(m_menus[Menu::Tools]->actions());

    auto* const options = new QStackedWidget;
    options->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    options->setContentsMargins(4, 0, 4, 0);
    for (int index = 0; const ToolRow& row : toolRows()) {
        QWidget* const page = m_tools.at(index++).makeOptions();
        page->setObjectName(std::string(row.key) + "-options");
        options->addWidget(page);
    }
    connect(&m_bench.tool, &Notifier::changed, options,
            [this, options] { options->setCurrentIndex(m_tools.currentIndex()); });

    QToolBar* const bar = makeBar("main", tr("Main"), Qt::TopToolBarArea);
    bar->addActions({action("new"), action("open"), action("save")});
    bar->addSeparator();
    bar->addActions({action("undo"), action("redo")});
    bar->addSeparator();
    bar->addWidget(options);
    bar->addSeparator();
    bar->addActions({action("play"), action("step"), action("reset"), action("playtest")});
    static_cast<QToolButton*>(bar->widgetForAction(action("playtest")))
        ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
}

void MainWindow::makeDocks()
{
    m_menus[Menu::View]->addSeparator();
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    QDockWidget* const tiles =
        makeDock("tiles-dock", tr("Tiles"), new TilesPanel(m_bench), Qt::LeftDockWidgetArea);

    constexpr auto right = Qt::RightDockWidgetArea;
    QDockWidget* const terrain = makeDock("terrain-dock", tr("Terrain"), new TerrainPanel(m_bench), right);
    tabifyDockWidget(terrain,
                     makeDock("simulation-dock", tr("Simulation"),
                              new SimulationPanel(m_bench, {action("play"), action("step"), action("reset")}),
                              right));
    tabifyDockWidget(terrain, makeDock("zombies-dock", tr("Zombies"), new ZombiesPanel(m_bench), right));
    terrain->raise();
    resizeDocks({tiles, terrain}, {224, 296}, Qt::Horizontal);
}

QDockWidget* MainWindow::makeDock(const char* name, const QString& title, QWidget* panel,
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
    addDockWidget(area, dock);
    m_menus[Menu::View]->addAction(dock->toggleViewAction());
    return dock;
}

void MainWindow::listRecent(QMenu& menu)
{
    menu.clear();
    for (const QString& path : Files::recent()) {
        menu.addAction(QString(path).replace('&', "&&"), this, [this, path] { m_files.open(path); });
    }
    menu.setEnabled(!menu.isEmpty());
}

void MainWindow::refresh()
{
    if (isTaskRunning()) {
        return;
    }
    for (const ActionRow& row : actionRows()) {
        QAction* const each = action(row.key);
        each->setEnabled(!row.isEnabled || row.isEnabled(*this));
        each->setChecked(row.isChecked && row.isChecked(*this));
    }
    // Qt takes [*] for the modified mark, and a doubled one for the text itself.
    setWindowTitle(m_files.displayName().replace("[*]", "[*][*]") + "[*] – Loam");
    setWindowModified(m_files.hasUnsavedWork());
}

} // namespace loam
