// Opening and starting levels. Saving is in saving.cpp.

#include "app/editor/files/files.h"

#include "app/editor/files/backups.h"
#include "app/editor/files/reading.h"
#include "app/editor/files/textures.h"

#include "widgets/common/dialogs.h"
#include "widgets/common/task.h"
#include "widgets/common/text.h"
#include "widgets/session/pending_playtest.h"

#include <QDateTime>
#include <QDir>
#include <QFileInfo>
#include <QMenu>
#include <QRandomGenerator>
#include <QSettings>

namespace loam {
namespace {

constexpr auto recentKey = "files/recent";
constexpr int recentCount = 10;

/// Offers to salvage or discard a journal that is damaged. What is salvaged is untitled.
std::optional<Recovered> readJournal(const Journal& journal, Reading reading)
{
    std::optional<Recovered> recovered;
    try {
        recovered = computeAsTask(Files::tr("Reading recovered work"), [&](const Progress& progress) {
            return recover(toPath(journal.path()), progress, reading);
        });
    } catch (const std::exception& error) {
        const QString text = Files::tr("The recovery file “%1” could not be read.").arg(journal.path()) +
                             "\n\n" + describe(error);
        const Answer discard{"discard", Files::tr("Discard"), QMessageBox::DestructiveRole};
        const std::string_view answer =
            reading == Reading::Strict
                ? ask(text, {{"salvage", Files::tr("Salvage"), QMessageBox::AcceptRole}, discard})
                : ask(text, {discard});
        if (answer == "discard") {
            journal.remove();
        }
        return answer == "salvage" ? readJournal(journal, Reading::Salvage) : std::nullopt;
    }
    if (recovered && reading == Reading::Salvage) {
        recovered->source.path.clear();
        recovered->source.formatKey.clear();
    }
    return recovered;
}

} // namespace

Scene newWorld()
{
    constexpr int gameZombies = 10;
    const int seed = QRandomGenerator::global()->bounded(1'000'000);
    Scene scene = generateScene({.seed = seed});
    scene.state.simulation.scatterZombies(scene.level, gameZombies, seed);
    return scene;
}

Files::Files(Session& session, Transport& transport, QWidget& window)
    : m_session(session),
      m_transport(transport),
      m_window(window),
      m_savingWatch(session, [this] { watchSaving(); }),
      m_autosave(session)
{
}

Files::~Files()
{
    if (m_saving) {
        m_saving->job->waitFor(std::chrono::minutes(10)); // Destroying the job would cancel it.
    }
}

QString Files::displayName() const
{
    return path().isEmpty() ? tr("Untitled") : QFileInfo(path()).fileName();
}

QString Files::folder() const
{
    const QString near = path().isEmpty() ? recent().value(0) : path();
    return near.isEmpty() ? QDir::homePath() : QFileInfo(near).path();
}

QString Files::suggestion() const
{
    return folder() + '/' + QFileInfo(displayName()).completeBaseName();
}

QStringList Files::recent()
{
    return QSettings().value(recentKey).toStringList();
}

void Files::list(QMenu& recentMenu, QMenu& backupMenu)
{
    const auto plain = [](QString text) { return text.replace('&', "&&").replace('\t', ' '); };
    recentMenu.clear();
    backupMenu.clear();
    for (const QString& file : recent()) {
        recentMenu.addAction(plain(file), this, [this, file] { open(file); });
    }
    for (const Backup& backup : backups()) {
        backupMenu.addAction(
            plain(tr("%1, replaced %2")
                      .arg(backup.name, QLocale().toString(backup.replaced, QLocale::ShortFormat))),
            this, [this, backup] { openCopy(backup.path); });
    }
    recentMenu.setEnabled(!recentMenu.isEmpty());
    backupMenu.setEnabled(!backupMenu.isEmpty());
}

void Files::startNew()
{
    if (mayDiscard()) {
        adopt({newWorld()}, {}, nullptr, {});
        m_autosave.start({});
    }
}

void Files::chooseAndOpen()
{
    if (const QString path = chooseFileToOpen(m_window, tr("Open Level"), folder()); !path.isEmpty()) {
        open(path);
    }
}

bool Files::open(const QString& path)
{
    return open(path, false);
}

bool Files::openCopy(const QString& path)
{
    return open(path, true);
}

bool Files::open(const QString& path, bool asCopy)
{
    // Asking comes first: the answer may be to save over the very file that is about to be read.
    if (!mayDiscard()) {
        return false;
    }

    std::optional<OpenedFile> opened = readLevel(path);
    if (!opened) {
        return false;
    }
    const std::string& stamp = opened->stamp;
    Textures::recall(path, opened->level.scene.state.environment);
    const bool isUntitled = asCopy || opened->isSalvaged;
    const Format* const format = isUntitled ? nullptr : opened->level.origin->format;
    adopt(std::move(opened->level), isUntitled ? QString() : path, format, stamp);
    m_autosave.start({toPath(this->path()).string(), std::string(format != nullptr ? format->key : ""),
                      opened->bytes, stamp, m_session.source->origin->server != nullptr});
    if (opened->isSalvaged) {
        m_session.markUnsaved();
    }
    return true;
}

bool Files::offerRecovery()
{
    return std::ranges::any_of(Journal::abandoned(), [this](std::unique_ptr<Journal>& journal) {
        return offerRecovery(std::move(journal));
    });
}

bool Files::offerRecovery(std::unique_ptr<Journal> journal)
{
    std::optional<Recovered> recovered = readJournal(*journal, Reading::Strict);
    if (!recovered) {
        return false;
    }
    const QString path = fromPath(recovered->source.path);
    const QDateTime time = QFileInfo(journal->path()).lastModified();
    const std::string_view answer =
        ask(tr("Loam did not close properly, and “%1” had changes that were not saved. They are from %2.")
                .arg(path.isEmpty() ? tr("Untitled") : path, QLocale().toString(time, QLocale::ShortFormat)),
            {{"restore", tr("Restore"), QMessageBox::AcceptRole},
             {"discard", tr("Discard"), QMessageBox::DestructiveRole}});
    if (answer == "discard") {
        journal->remove();
    }
    if (answer != "restore" || !mayDiscard()) {
        return false;
    }
    const auto format = std::ranges::find(formats(), recovered->source.formatKey, &Format::key);

    adopt(std::move(recovered->file), path, format != formats().end() ? *format : nullptr,
          recovered->source.stamp);
    m_session.markUnsaved();
    if (const PlayerChanges& played = recovered->offeredBlocks; !played.empty()) {
        m_session.begin([&] { return std::make_unique<PendingPlaytest>(m_session, played); });
    }
    m_autosave.start(recovered->source, std::move(journal));
    return true;
}

bool Files::wasChangedElsewhere() const
{
    return !m_saving && !stampOf(path()).empty() && stampOf(path()) != m_session.source->stamp;
}

void Files::adopt(LevelFile file, const QString& path, const Format* format, const std::string& stamp)
{
    m_session.open(std::move(file.scene),
                   {path.isEmpty() ? path : remember(path), format, file.origin, stamp});
    m_session.note(file.origin->notes);
}

QString Files::remember(const QString& path)
{
    QString full = fromPath(std::filesystem::absolute(toPath(path)));
    QStringList paths = recent();
    paths.removeAll(full);
    paths.prepend(full);
    QSettings().setValue(recentKey, paths.mid(0, recentCount));
    return full;
}

} // namespace loam
