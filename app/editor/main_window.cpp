#include "app/editor/main_window.h"

#include "app/editor/desktop/input_habits.h"

#include "app/editor/layout/notices.h"
#include "app/editor/layout/status_line.h"
#include "app/editor/layout/tool_bars.h"
#include "widgets/common/art.h"
#include "widgets/common/dialogs.h"
#include "widgets/common/text.h"

#include <QMenu>
#include <QMimeData>
#include <QScreen>
#include <QSettings>

namespace loam {
namespace {

constexpr auto geometryKey = "window/geometry";
constexpr auto layoutKey = "window/layout";

QString droppedFile(const QDropEvent& event)
{
    const QList<QUrl> urls = event.mimeData()->urls();
    if (urls.size() != 1 || !urls.first().isLocalFile()) {
        return {};
    }
    return fromPath(
        QByteArray::fromPercentEncoding(urls.first().path(QUrl::FullyEncoded).toLatin1()).toStdString());
}

} // namespace

MainWindow::MainWindow(Scene scene)
    : m_bench(std::move(scene)),
      m_parts{*this,
              m_bench,
              m_tools,
              *new Viewport(m_bench, m_tools),
              m_files,
              m_exchange,
              m_textures,
              m_docks,
              *new CommandPalette(m_bench, m_actions.all(), *this),
              *new Hints(m_bench, m_actions)}
{
    setAcceptDrops(true);
    setCentralWidget(&viewport());
    setStatusBar(new StatusLine(m_bench, viewport()));
    addNotices(viewport(), m_bench, m_parts.hints, *action("import-blocks"));
    addToolBars(*this, m_bench, m_tools, m_actions);
    fitScreen();
    restoreGeometry(QSettings().value(geometryKey).toByteArray());
    m_docks.restore(QSettings().value(layoutKey).toByteArray());
    viewport().setFocus();

    connectParts();
    refresh();
}

MainWindow::~MainWindow()
{
    // The widgets refer to the members, which would otherwise go first, and what is pending to the widgets.
    m_bench.session.cancelPending();
    m_bench.session.blockSignals(true);
    while (const QWidget* const child = findChild<QWidget*>(QString(), Qt::FindDirectChildrenOnly)) {
        delete child;
    }
}

void MainWindow::fitScreen()
{
    constexpr QSize frame(16, 48); // It is not known until the window has been shown.
    const QSize room = screen()->availableSize();
    resize(QSize(1280, 720).expandedTo(room * 0.75).boundedTo(room - frame));
}

void MainWindow::connectParts()
{
    m_actions.connectTo(m_parts);
    const auto stale = [this] { m_refresh.fire(); };
    m_bench.session.watch(Change::Selection | Change::Tiles | Change::History | Change::Pending, this, stale);
    connect(&m_tools, &Toolbox::switched, this, stale);
    for (const Notifier* source : std::initializer_list<const Notifier*>{
             &m_bench.view.settings, &m_bench.session.source, &m_bench.user.preferences, &m_bench.comparer}) {
        connect(source, &Notifier::changed, this, stale);
    }
    connect(&m_bench.transport, &Transport::changed, this, [this] {
        const bool playing = m_bench.transport.isPlaying();
        action("play")->setIcon(icon(playing ? "pause" : "play"));
        m_actions.rename("play", playing ? tr("&Pause") : actionText("&Play"));
    });
    connect(&m_actions.menu(Menu::File), &QMenu::aboutToShow, this,
            [this] { m_files.list(m_actions.menu(Menu::Recent), m_actions.menu(Menu::Backups)); });
    connect(&m_actions.menu(Menu::Compare), &QMenu::aboutToShow, this,
            [this] { m_exchange.listBackupsToCompare(m_actions.menu(Menu::Compare)); });
    connect(&viewport(), &Viewport::saveRequested, &m_files, &Files::save);
    connect(&viewport().editing(), &EditMode::menuRequested, this, &MainWindow::showViewportMenu);
    connect(
        &viewport(), &Viewport::openGlFailed, this,
        [](const QString& cause) {
            showError(tr("The graphics driver cannot draw the level.\n\n%1").arg(cause));
        },
        Qt::QueuedConnection);
}

void MainWindow::showViewportMenu(QPoint globalPosition)
{
    auto* const menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const bool isAimed = viewport().editing().aim().has_value();
    const QList<QAction*> none;
    for (const QList<QAction*>& group :
         {m_bench.session.pending() != nullptr ? m_actions.some({"commit", "cancel"}) : none,
          isAimed ? m_actions.some({"pick", "select-joined", "slice", "spawn-here", "playtest-here"}) : none,
          m_actions.some({"cut", "copy", "paste", "fill", "delete", "select-none"}),
          m_actions.some({"frame"})}) {
        menu->addSeparator();
        for (QAction* each : group) {
            if (each->isEnabled()) {
                menu->addAction(each);
            }
        }
    }
    menu->popup(globalPosition);
}

void MainWindow::changeEvent(QEvent* event)
{
    QMainWindow::changeEvent(event);
    if (event->type() == QEvent::ActivationChange && isActiveWindow() && m_files.wasChangedElsewhere()) {
        m_bench.session.say(tr("Another program has changed “%1”.").arg(m_files.displayName()));
    }
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    finishTyping();
    event->setAccepted(m_files.mayDiscard());
    QSettings settings;
    settings.setValue(geometryKey, saveGeometry());
    settings.setValue(layoutKey, m_docks.layout());
}

void MainWindow::keyPressEvent(QKeyEvent* event)
{
    event->setAccepted(m_actions.triggerByPlace(*event));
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
    QTimer::singleShot(0, this, [this, path = droppedFile(*event)] { m_files.open(path); });
}

void MainWindow::refresh()
{
    m_actions.refresh();
    // Qt takes [*] for the modified mark, and a doubled one for the text itself.
    setWindowTitle(m_files.displayName().replace("[*]", "[*][*]") + "[*] – Loam");
    setWindowModified(m_bench.session.hasUnsavedWork());
}

} // namespace loam
