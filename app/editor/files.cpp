// Opening and starting levels. Saving is in saving.cpp.

#include "app/editor/files.h"

#include "app/editor/reading.h"
#include "widgets/common/dialogs.h"
#include "widgets/common/task.h"
#include "widgets/common/text.h"

#include <QDateTime>
#include <QDir>
#include <QFileInfo>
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
        runTask(Files::tr("Reading recovered work"), [&](const Progress& progress) {
            recovered = recover(toPath(journal.path()), progress, reading);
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

Files::Files(Workbench& bench, QWidget& window) : m_bench(bench), m_window(window), m_autosave(bench)
{
    connect(&m_savingWatch, &QTimer::timeout, this, [this] {
        if (m_saving && m_saving->backedUp.wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
            emit m_bench.session.said(tr("Saving… %1%").arg(qRound(*m_savingProgress * 100)));
        } else if (!isTaskRunning()) {
            finishSaving();
        }
    });
}

QString Files::displayName() const
{
    return m_path.isEmpty() ? tr("Untitled") : QFileInfo(m_path).fileName();
}

QString Files::folder() const
{
    const QString near = m_path.isEmpty() ? recent().value(0) : m_path;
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

bool Files::hasUnsavedWork() const
{
    return m_bench.hasUnsavedEdits() || m_bench.terrain.isPending();
}

void Files::startNew()
{
    if (mayDiscard()) {
        adopt({newWorld()}, {}, nullptr);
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
    const Stamp stamp = stampOf(path);
    std::optional<OpenedFile> opened = readLevel(path);
    if (!opened) {
        return false;
    }
    const bool isUntitled = asCopy || opened->isSalvaged;
    const Format* const format = isUntitled ? nullptr : opened->level.origin->format;
    adopt(std::move(opened->level), isUntitled ? QString() : path, format);
    m_stamp = stamp;
    m_autosave.start(
        {toPath(m_path).string(), std::string(format != nullptr ? format->key : ""), opened->bytes, stamp});
    if (opened->isSalvaged) {
        m_bench.session.unsettled().markUnsaved();
        emit m_bench.session.changed();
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
    adopt(std::move(recovered->file), path, format != formats().end() ? *format : nullptr);
    m_stamp = recovered->source.stamp;
    m_bench.session.unsettled().markUnsaved();
    m_bench.offeredBlocks.set(recovered->offeredBlocks);
    m_autosave.start(recovered->source, std::move(journal));
    emit m_bench.session.changed();
    return true;
}

void Files::keepOfferedBlocks()
{
    const bool kept = m_bench.session.run(
        {}, [this](Document& document, const Progress&) { keepChanges(document, *m_bench.offeredBlocks); });
    if (kept) {
        m_bench.offeredBlocks.set({});
    }
}

bool Files::answerOffer()
{
    if (m_bench.session.document().isEditing()) {
        m_bench.session.settle();
    }
    if (m_bench.offeredBlocks->empty()) {
        return true;
    }
    const std::string_view answer = ask(tr("Keep the %Ln block(s) that you changed in the last playtest?",
                                           nullptr, static_cast<int>(m_bench.offeredBlocks->size())),
                                        {{"keep", tr("Keep"), QMessageBox::AcceptRole},
                                         {"discard", tr("Discard"), QMessageBox::DestructiveRole}});
    if (answer == "keep") {
        keepOfferedBlocks();
    } else if (answer == "discard") {
        m_bench.offeredBlocks.set({});
    }
    return m_bench.offeredBlocks->empty();
}

bool Files::wasChangedElsewhere() const
{
    return !m_saving && !stampOf(m_path).empty() && stampOf(m_path) != m_stamp;
}

Files::Stamp Files::stampOf(const QString& path)
{
    std::error_code missing;
    const std::int64_t written =
        std::filesystem::last_write_time(toPath(path), missing).time_since_epoch().count();
    const std::uintmax_t size = std::filesystem::file_size(toPath(path), missing);
    const qint64 born = QFileInfo(path).birthTime().toMSecsSinceEpoch();
    return missing ? Stamp() : QString("%1 %2 %3").arg(size).arg(written).arg(born).toStdString();
}

void Files::adopt(LevelFile file, const QString& path, const Format* format)
{
    m_bench.terrain.cancel();
    m_bench.offeredBlocks.set({});
    m_origin = file.origin;
    m_acceptedLosses.clear();
    m_bench.session.open(std::move(file.scene));
    m_bench.format.set(format);
    remember(path);
    emit noted(bulleted(m_origin->notes));
}

void Files::remember(const QString& path)
{
    m_path = path.isEmpty() ? path : fromPath(std::filesystem::absolute(toPath(path)));
    if (!path.isEmpty()) {
        QStringList paths = recent();
        paths.removeAll(m_path);
        paths.prepend(m_path);
        QSettings().setValue(recentKey, paths.mid(0, recentCount));
    }
    emit changed();
}

} // namespace loam
