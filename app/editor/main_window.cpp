#include "app/editor/main_window.h"

#include "app/editor/backups.h"
#include "app/editor/command_palette.h"
#include "app/editor/layout.h"
#include "app/editor/notices.h"
#include "app/editor/shortcuts.h"
#include "app/editor/status_line.h"
#include "app/editor/texture_pack.h"
#include "resources/textures.h"
#include "widgets/common/art.h"
#include "widgets/common/dialogs.h"
#include "widgets/common/task.h"
#include "widgets/common/text.h"

#include <QDockWidget>
#include <QMenuBar>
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

void setText(QAction& action, const QString& text)
{
    action.setText(text);
    const QString keys = action.shortcut().toString(QKeySequence::NativeText);
    const QString name = plainName(text);
    action.setToolTip(plainTooltip(keys.isEmpty() ? name : MainWindow::tr("%1 (%2)").arg(name, keys)));
}

} // namespace

MainWindow::MainWindow(Scene scene) : m_bench(std::move(scene)), m_viewport(new Viewport(m_bench, m_tools))
{
    setAcceptDrops(true);
    setCentralWidget(m_viewport);
    setStatusBar(new StatusLine(m_bench, *m_viewport));
    makeActions();
    m_hints = new Hints(*this);
    addNotices(*m_viewport, m_bench, m_files, *m_hints);
    addToolBars(*this);
    addDocks(*this);
    resize(
        QSize(1280, 720).expandedTo(screen()->availableSize() * 0.75).boundedTo(screen()->availableSize()));
    m_defaultLayout = saveState();
    restoreGeometry(QSettings().value(geometryKey).toByteArray());
    restoreState(QSettings().value(layoutKey).toByteArray());
    m_viewport->setFocus();
    if (const QString textures = m_bench.preferences->textures; !textures.isEmpty()) {
        QTimer::singleShot(0, this, [this, textures] { useTextures(textures); });
    }

    connect(&m_bench.session, &Session::changed, this, &MainWindow::refresh);
    connect(&m_bench.terrain, &TerrainPreview::changed, this, &MainWindow::refresh);
    connect(&m_bench.view, &Notifier::changed, this, &MainWindow::refresh);
    connect(&m_tools, &Toolbox::changed, this, &MainWindow::refresh);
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

void MainWindow::showDock(const QString& name)
{
    auto* const dock = findChild<QDockWidget*>(name);
    dock->show();
    dock->raise();
}

void MainWindow::useTextures(const QString& path)
{
    reportingErrors(tr("The textures in “%1” could not be loaded.").arg(path), [&] {
        Image atlas;
        runTask(tr("Loading the textures"),
                [&](const Progress&) { atlas = path.isEmpty() ? standardAtlas() : loadAtlas(path); });
        m_bench.atlas.set(std::make_shared<const Image>(std::move(atlas)));
        m_bench.preferences.set(&Preferences::textures, path);
        return true;
    });
}

void MainWindow::changeEvent(QEvent* event)
{
    QMainWindow::changeEvent(event);
    if (event->type() == QEvent::ActivationChange && isActiveWindow() && m_files.wasChangedElsewhere()) {
        emit m_bench.session.said(tr("Another program has changed “%1”.").arg(m_files.displayName()));
    }
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(!isTaskRunning() && m_files.mayDiscard());
    QSettings settings;
    settings.setValue(geometryKey, saveGeometry());
    settings.setValue(layoutKey, saveState());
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

QMenu& MainWindow::menu(Menu which)
{
    if (!m_menus.contains(which)) {
        const MenuRow& row = menuRow(which);
        m_menus[which] = row.parent ? menu(*row.parent).addMenu(actionText(row.title))
                                    : menuBar()->addMenu(actionText(row.title));
    }
    return *m_menus.at(which);
}

QList<QAction*> MainWindow::actions(std::initializer_list<const char*> keys) const
{
    QList<QAction*> found;
    for (const char* key : keys) {
        found << action(key);
    }
    return found;
}

void MainWindow::makeActions()
{
    QList<QAction*> all;
    for (const ActionRow& row : actionRows()) {
        if (QMenu& holder = menu(menuRow(row.menu).parent.value_or(row.menu));
            row.startsGroup && !holder.isEmpty()) {
            holder.addSeparator();
        }
        QMenu& holder = menu(row.menu);
        if (row.key.empty()) {
            continue;
        }
        QAction* const action = m_actions[row.key] = all.emplace_back(holder.addAction(QString()));
        action->setObjectName(row.key);

        action->setCheckable(row.isChecked != nullptr);
        action->setText(actionText(row.text));
        if (!row.icon.empty()) {
            action->setIcon(icon(QString::fromStdString(row.icon)));
        }
        connect(action, &QAction::triggered, this, [this, &row] {
            row.run(*this);
            refresh();
        });
    }
    applyShortcuts();
    connect(&m_bench.preferences, &Notifier::changed, this, &MainWindow::applyShortcuts);
    m_palette = new CommandPalette(m_bench, all, *this);
    connect(&menu(Menu::File), &QMenu::aboutToShow, this, &MainWindow::listFiles);
    connect(&m_bench.transport, &Transport::changed, this, [this] {
        const bool playing = m_bench.transport.isPlaying();
        action("play")->setIcon(icon(playing ? "pause" : "play"));
        setText(*action("play"), playing ? tr("&Pause") : actionText("&Play"));
    });
}

void MainWindow::applyShortcuts() const
{
    for (const ActionRow& row : actionRows()) {
        if (!row.key.empty()) {
            QAction& each = *action(row.key);
            each.setShortcuts(shortcutsOf(row, m_bench.preferences->shortcuts));
            setText(each, each.text());
        }
    }
}

void MainWindow::listFiles()
{
    const auto plain = [](QString text) { return text.replace('&', "&&").replace('\t', ' '); };
    QMenu& recent = menu(Menu::Recent);
    QMenu& older = menu(Menu::Backups);
    recent.clear();
    older.clear();
    for (const QString& path : Files::recent()) {
        recent.addAction(plain(path), this, [this, path] { m_files.open(path); });
    }
    for (const Backup& backup : backups()) {
        older.addAction(
            plain(tr("%1, replaced %2")
                      .arg(backup.name, QLocale().toString(backup.replaced, QLocale::ShortFormat))),
            this, [this, backup] { m_files.openCopy(backup.path); });
    }
    recent.setEnabled(!recent.isEmpty());
    older.setEnabled(!older.isEmpty());
}

void MainWindow::refresh()
{
    if (isTaskRunning()) {
        return;
    }
    for (const ActionRow& row : actionRows()) {
        if (row.key.empty()) {
            continue;
        }
        QAction* const each = action(row.key);
        each->setEnabled(!row.isEnabled || row.isEnabled(*this));
        each->setChecked(row.isChecked && row.isChecked(*this));
    }
    // Qt takes [*] for the modified mark, and a doubled one for the text itself.
    setWindowTitle(m_files.displayName().replace("[*]", "[*][*]") + "[*] – Loam");
    setWindowModified(m_files.hasUnsavedWork());
}

} // namespace loam
