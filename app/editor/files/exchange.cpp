#include "app/editor/files/exchange.h"

#include "app/editor/files/backups.h"
#include "app/editor/files/reading.h"
#include "core/edit/selection_operations.h"
#include "core/edit/server_operations.h"
#include "core/formats/definition_list.h"
#include "core/formats/web_page.h"
#include "resources/installed.h"
#include "resources/textures.h"
#include "widgets/common/dialogs.h"
#include "widgets/common/task.h"
#include "widgets/common/text.h"
#include "widgets/session/floating_paste.h"

#include <QBuffer>
#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMenu>

namespace loam {

bool Exchange::prepareExport()
{
    m_bench.transport.setPlaying(false);
    return m_bench.session.finishPending(Pending::Occasion::Saving);
}

void Exchange::exportTo(const QString& path, const Job::Work& write)
{
    if (!path.isEmpty() && reportingErrors(tr("“%1” could not be saved.").arg(path),
                                           [&] { return runTask(tr("Exporting"), write); })) {
        m_bench.session.say(tr("Saved “%1”").arg(QFileInfo(path).fileName()));
    }
}

QString Exchange::choosePng()
{
    return chooseFileToWrite(m_window, tr("Export Picture"), m_files.suggestion(), tr("PNG images"), ".png");
}

void Exchange::importAsPaste()
{
    const QString path = chooseFileToOpen(m_window, tr("Import"), m_files.folder());
    if (const auto opened = path.isEmpty() ? std::nullopt : readLevel(path);
        opened && FloatingPaste::lift(m_bench, Clip::of(opened->level.scene))) {
        m_bench.session.note(opened->level.origin->notes);
    }
}

void Exchange::compareWith(QString path)
{
    path = path.isEmpty() ? chooseFileToOpen(m_window, tr("Compare"), m_files.folder()) : path;
    if (const auto opened = path.isEmpty() ? std::nullopt : readLevel(path)) {
        m_bench.comparer.start(Clip::of(opened->level.scene), QFileInfo(path).fileName());
        m_bench.session.note(opened->level.origin->notes);
    }
}

void Exchange::listBackupsToCompare(QMenu& menu)
{
    qDeleteAll(menu.findChildren<QAction*>("backup"));
    for (bool isFirst = true; const Backup& backup : backups()) {
        if (backup.name == m_files.displayName()) {
            if (std::exchange(isFirst, false)) {
                menu.addSeparator()->setObjectName("backup");
            }
            const QString text = tr("With the Backup Replaced %1")
                                     .arg(QLocale().toString(backup.replaced, QLocale::ShortFormat));
            menu.addAction(text, &menu, [this, backup] { compareWith(backup.path); })
                ->setObjectName("backup");
        }
    }
}

bool Exchange::importHeightMap()
{
    const QString path = QFileDialog::getOpenFileName(&m_window, tr("Import Height Map"), m_files.folder(),
                                                      tr("PNG images") + " (*.png)");
    return reportingErrors(tr("“%1” could not be opened.").arg(path), [&] {
        TerrainPlan plan = m_bench.terrain.plan();
        const auto read = [&](const Progress& progress) {
            plan.heightMap =
                std::make_shared<const HeightMap>(decodeHeightMap(readFile(toPath(path)).bytes()));
            progress(1);
        };
        if (path.isEmpty() || !runTask(tr("Reading the image"), read)) {
            return false;
        }
        if (isFaint(*plan.heightMap)) {
            const std::string_view answer =
                ask(tr("This image uses less than a sixteenth of the range from black to white, so "
                       "its land would be almost flat. Stretch it, so that its darkest pixel is the "
                       "floor and its brightest the top?"),
                    {{"stretch", tr("Stretch"), QMessageBox::AcceptRole},
                     {"keep", tr("Keep It Flat"), QMessageBox::RejectRole}});
            if (answer.empty()) {
                return false;
            }
            if (answer == "stretch") {
                plan.heightMap = std::make_shared<const HeightMap>(stretched(*plan.heightMap));
            }
        }
        const int columns = plan.heightMap->width * plan.heightMap->height;
        plan.recipe.size = {plan.heightMap->width, std::min(plan.recipe.size.y, maxVolume / columns),
                            plan.heightMap->height};
        plan.heights = {0, plan.recipe.size.y - 1};
        m_bench.terrain.show(plan);
        return m_bench.terrain.isPending();
    });
}

void Exchange::importDefinitions()
{
    const QString path = QFileDialog::getOpenFileName(
        &m_window, tr("Import Block Definitions"), m_files.folder(), tr("Block definitions") + " (*.json)");
    reportingErrors(tr("“%1” could not be opened.").arg(path), [&] {
        const Definitions definitions = path.isEmpty() ? Definitions() : loadDefinitionList(toPath(path));
        if (!definitions->empty() && m_bench.apply(op::DefineBlocks{definitions})) {
            m_bench.session.say(tr("%n block(s) defined.", nullptr, static_cast<int>(definitions->size())));
        }
        return true;
    });
}

void Exchange::exportDefinitions()
{
    const QString path = prepareExport()
                             ? chooseFileToWrite(m_window, tr("Export Block Definitions"),
                                                 m_files.suggestion(), tr("Block definitions"), ".json")
                             : QString();
    exportTo(path, [&, definitions = m_bench.session.tiles().definitions()](const Progress&) {
        writeFile(toPath(path), [&](const Sink& sink) { sink(bytesOf(definitionListText(definitions))); });
    });
}

void Exchange::exportSelection()
{
    std::optional<SceneCopy> piece;
    const auto copy = [&](const Scene& scene, const Progress& progress) {
        piece.emplace(op::copySelection(scene, progress));
    };
    if (!prepareExport() || !m_bench.session.inspect(tr("Exporting"), copy)) {
        return;
    }
    for (const Format* suggested = &schematicFormat; piece; suggested = &classicWorldFormat) {
        const auto chosen = chooseDestination(m_window, tr("Export Selection"),
                                              m_files.folder() + '/' + tr("Selection"), *suggested);
        QStringList accepted;
        const Consent consent = chosen ? askAboutLosses(*piece, *chosen, accepted) : Consent::Refused;
        if (chosen && consent == Consent::Given) {
            exportTo(chosen->path, [&copy = *piece, &to = *chosen](const Progress& progress) {
                backUp(to.path);
                saveLevel(toPath(to.path), copy, *to.format, progress);
            });
        }
        if (consent != Consent::WantsCw) {
            return;
        }
    }
}

void Exchange::exportPicture(Picture view)
{
    if (!prepareExport()) {
        return;
    }
    const QString path = choosePng();
    // The world is paused and nothing is pending, so the level holds still without being lent.
    exportTo(path, [&, &level = m_bench.session.level()](const Progress& progress) {
        savePicture(toPath(path), level, view, **m_bench.user.atlas, progress);
    });
}

void Exchange::exportScreenshot(Viewport& viewport)
{
    viewport.mode().mouseLeave();
    const QImage picture = viewport.takePicture();
    const QString path = choosePng();
    exportTo(path, [&](const Progress&) {
        QBuffer png;
        picture.save(&png, "PNG");
        writeFile(toPath(path), [&](const Sink& sink) { sink(bytesOf(png.data().toStdString())); });
    });
}

void Exchange::exportWebPage()
{
    if (!prepareExport()) {
        return;
    }
    reportingErrors(tr("The web page could not be exported."), [&] {
        const WebPlayer player = WebPlayer::in(installedFolder());
        checkWebSize(m_bench.session.size());
        const QString path = chooseFileToWrite(m_window, tr("Export Web Page"), m_files.suggestion(),
                                               tr("Web pages"), ".html");
        const SceneCopy scene(m_bench.session.scene(), m_bench.session.source->origin);
        exportTo(path, [&](const Progress& progress) {
            writeFile(toPath(path), [&](const Sink& sink) {
                writeWebPage(scene, player, **m_bench.user.atlas, zombieSkin(), sink, progress);
            });
        });
        return true;
    });
}

void Exchange::copyRecipe()
{
    const QString text = QString::fromStdString(recipeText(m_bench.terrain.plan().recipe));
    QGuiApplication::clipboard()->setText(text);
    m_bench.session.say(tr("The recipe is on the clipboard."));
}

void Exchange::pasteRecipe()
{
    reportingErrors(tr("The clipboard does not hold a recipe."), [&] {
        const QString text = QGuiApplication::clipboard()->text().left(100'000).trimmed();
        m_bench.terrain.show(
            {parseRecipe(text.isEmpty() ? "…" : text.toStdString()), m_bench.terrain.plan().how});
        return true;
    });
}

} // namespace loam
