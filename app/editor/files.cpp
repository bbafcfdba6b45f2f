#include "app/editor/files.h"

#include "app/editor/file_dialogs.h"
#include "core/edit/playtest.h"
#include "widgets/common/dialogs.h"
#include "widgets/common/task.h"
#include "widgets/common/text.h"

#include <QDir>
#include <QFileInfo>
#include <QRandomGenerator>
#include <QSettings>

namespace loam {
namespace {

constexpr auto recentKey = "files/recent";
constexpr int recentCount = 10;

QString nameOf(const QString& path)
{
    return QFileInfo(path).fileName();
}

QStringList listOf(const Losses& losses)
{
    QStringList lines;
    for (const auto* messages : {&losses.blocks, &losses.data}) {
        for (const Message& message : *messages) {
            lines << translated(message);
        }
    }
    return lines;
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

Files::Files(Workbench& bench, QWidget& window) : m_bench(bench), m_window(window) {}

QString Files::displayName() const
{
    return m_path.isEmpty() ? tr("Untitled") : nameOf(m_path);
}

QStringList Files::recent()
{
    return QSettings().value(recentKey).toStringList();
}

bool Files::hasUnsavedWork() const
{
    return m_bench.session.document().isModified() || m_bench.terrain.isPending() ||
           !m_bench.offeredBlocks->empty();
}

void Files::startNew()
{
    if (mayDiscard()) {
        adopt({newWorld()}, {});
    }
}

void Files::chooseAndOpen()
{
    const QString path =
        chooseFileToOpen(m_window, tr("Open Level"), m_path.isEmpty() ? recent().value(0) : m_path);
    if (!path.isEmpty()) {
        open(path);
    }
}

bool Files::open(const QString& path)
{
    // Asking comes first: the answer may be to save over the very file that is about to be read.
    if (!mayDiscard()) {
        return false;
    }
    std::optional<LevelFile> file;
    try {
        runTask(tr("Opening the level"),
                [&](const Progress& progress) { file = loadLevel(toPath(path), progress); });
    } catch (const std::exception& error) {
        showError(tr("“%1” could not be opened.\n\n%2").arg(path, describe(error)));
    }
    if (file) {
        adopt(std::move(*file), path);
    }
    return file.has_value();
}

bool Files::save()
{
    return m_format == nullptr ? saveAs() : saveTo(m_path, *m_format);
}

bool Files::saveAs()
{
    const QString folder = recent().isEmpty() ? QDir::homePath() : QFileInfo(recent().first()).path();
    const QFileInfo suggestion(m_path.isEmpty() ? folder + '/' + displayName() : m_path);
    const auto chosen =
        chooseDestination(m_window, tr("Save Level"),
                          suggestion.dir().filePath(suggestion.completeBaseName()), classicWorldFormat);
    return chosen && saveTo(chosen->path, *chosen->format);
}

bool Files::saveTo(const QString& path, const Format& format)
{
    m_bench.transport.setPlaying(false);
    if (!answerPreview() || !answerOffer()) {
        return false;
    }
    Document& document = m_bench.session.settle();
    const Version version = document.checkpoint();
    const SceneCopy scene(document.scene(), m_origin);
    try {
        const Losses losses = format.losses(scene);
        if (!acceptsLosses(losses, path)) {
            return false;
        }
        if (!runTask(tr("Saving the level"),
                     [&](const Progress& progress) { saveLevel(toPath(path), scene, format, progress); })) {
            return false;
        }
        m_acceptedLosses = listOf(losses);
    } catch (const std::exception& error) {
        showError(tr("“%1” could not be saved.\n\n%2").arg(path, describe(error)));
        return false;
    }
    document.markSaved(version);
    m_format = &format;
    remember(path);
    emit m_bench.session.said(tr("Saved “%1”").arg(displayName()));
    return true;
}

bool Files::mayDiscard()
{
    m_bench.transport.setPlaying(false);
    if (m_bench.session.document().isEditing()) {
        m_bench.session.settle();
    }
    if (!hasUnsavedWork()) {
        return true;
    }
    const std::string_view answer = ask(tr("“%1” has changes that are not saved.").arg(displayName()),
                                        {{"save", tr("Save"), QMessageBox::AcceptRole},
                                         {"discard", tr("Discard"), QMessageBox::DestructiveRole}});
    return answer == "discard" || (answer == "save" && save());
}

void Files::keepOfferedBlocks()
{
    Document& document = m_bench.session.settle();
    keepChanges(document, *m_bench.offeredBlocks);
    m_bench.offeredBlocks.set({});
    emit m_bench.session.changed();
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
    return !answer.empty();
}

bool Files::answerPreview()
{
    if (!m_bench.terrain.isPending()) {
        return true;
    }
    const std::string_view answer =
        ask(tr("The terrain that you see is a preview. Which should be saved?"),
            {{"apply", tr("Apply the Preview"), QMessageBox::AcceptRole},
             {"previous", tr("The Terrain Before It"), QMessageBox::DestructiveRole}});
    if (answer.empty()) {
        return false;
    }
    m_bench.terrain.apply();
    if (answer == "previous") {
        m_bench.session.undo(); // Rather than cancel, so that Redo still has the preview.
    }
    return true;
}

bool Files::acceptsLosses(const Losses& losses, const QString& path)
{
    const QStringList lines = listOf(losses);
    if (lines.isEmpty() || (path == m_path && lines == m_acceptedLosses)) {
        return true;
    }
    constexpr int mostLines = 12;
    const std::string_view answer =
        ask(tr("The format of “%1” cannot hold everything. This would be changed or left out:")
                    .arg(nameOf(path)) +
                "\n\n• " + lines.mid(0, mostLines).join("\n• ") + (lines.size() > mostLines ? "\n…" : ""),
            {{"cw", tr("Save as .cw…"), QMessageBox::AcceptRole},
             {"anyway", tr("Save Anyway"), QMessageBox::DestructiveRole}});
    if (answer == "cw") {
        saveAs();
    }
    return answer == "anyway";
}

void Files::adopt(LevelFile file, const QString& path)
{
    m_bench.terrain.cancel();
    m_bench.offeredBlocks.set({});
    m_origin = file.origin;
    m_format = m_origin->format;
    m_acceptedLosses.clear();
    m_bench.session.open(std::move(file.scene));
    remember(path);
}

void Files::remember(const QString& path)
{
    m_path = path.isEmpty() ? path : QFileInfo(path).absoluteFilePath();
    if (!path.isEmpty()) {
        QStringList paths = recent();
        paths.removeAll(m_path);
        paths.prepend(m_path);
        QSettings().setValue(recentKey, paths.mid(0, recentCount));
    }
    emit changed();
}

} // namespace loam
