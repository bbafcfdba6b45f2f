#include "app/editor/exchange.h"

#include "app/editor/backups.h"
#include "app/editor/main_window.h"
#include "app/editor/reading.h"
#include "core/formats/web_page.h"
#include "resources/installed.h"
#include "resources/textures.h"
#include "widgets/common/dialogs.h"
#include "widgets/common/task.h"
#include "widgets/common/text.h"

#include <QBuffer>
#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>

namespace loam {
namespace {

struct Exchange {
    Q_DECLARE_TR_FUNCTIONS(Exchange)
};

void exportTo(MainWindow& window, const QString& path, const std::function<void(const Progress&)>& write)
{
    if (!path.isEmpty() && reportingErrors(Exchange::tr("“%1” could not be saved.").arg(path),
                                           [&] { return runTask(Exchange::tr("Exporting"), write); })) {
        emit window.bench().session.said(Exchange::tr("Saved “%1”").arg(QFileInfo(path).fileName()));
    }
}

QString choosePng(MainWindow& window)
{
    return chooseFileToWrite(window, Exchange::tr("Export Picture"), window.files().suggestion(),
                             Exchange::tr("PNG images"), ".png");
}

} // namespace

void importAsPaste(MainWindow& window)
{
    const QString path = chooseFileToOpen(window, Exchange::tr("Import"), window.files().folder());
    if (const auto opened = path.isEmpty() ? std::nullopt : readLevel(path)) {
        emit window.bench().pasteRequested(Clip::of(opened->level.scene));
        emit window.files().noted(bulleted(opened->level.origin->notes));
    }
}

void importHeightMap(MainWindow& window)
{
    const QString path =
        QFileDialog::getOpenFileName(&window, Exchange::tr("Import Height Map"), window.files().folder(),
                                     Exchange::tr("PNG images") + " (*.png)");
    reportingErrors(Exchange::tr("“%1” could not be opened.").arg(path), [&] {
        TerrainPlan plan = window.bench().terrain.plan();
        const auto read = [&](const Progress&) {
            plan.heightMap =
                std::make_shared<const HeightMap>(decodeHeightMap(readFile(toPath(path)).bytes()));
        };
        if (path.isEmpty() || !runTask(Exchange::tr("Reading the image"), read)) {
            return false;
        }
        if (isFaint(*plan.heightMap)) {
            const std::string_view answer = ask(
                Exchange::tr("This image uses less than a sixteenth of the range from black to white, so "
                             "its land would be almost flat. Stretch it, so that its darkest pixel is the "
                             "floor and its brightest the top?"),
                {{"stretch", Exchange::tr("Stretch"), QMessageBox::AcceptRole},
                 {"keep", Exchange::tr("Keep It Flat"), QMessageBox::RejectRole}});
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
        window.bench().terrain.show(plan);
        window.showDock("terrain-dock");
        return true;
    });
}

void exportSelection(MainWindow& window)
{
    const Scene& scene = window.bench().session.scene();
    const Selection selection = scene.state.selection;
    std::optional<SceneCopy> piece;
    if (selection.box().clipped(scene.level.bounds()).empty() ||
        !runTask(Exchange::tr("Exporting"),
                 [&](const Progress& progress) { piece.emplace(copyOf(scene, selection, progress)); })) {
        return;
    }
    for (const Format* suggested = &schematicFormat; piece; suggested = &classicWorldFormat) {
        const auto chosen =
            chooseDestination(window, Exchange::tr("Export Selection"),
                              window.files().folder() + '/' + Exchange::tr("Selection"), *suggested);
        QStringList accepted;
        const Consent consent = chosen ? askAboutLosses(*piece, *chosen, accepted) : Consent::Refused;
        if (chosen && consent == Consent::Given) {
            exportTo(window, chosen->path, [&copy = *piece, &to = *chosen](const Progress& progress) {
                backUp(to.path);
                saveLevel(toPath(to.path), copy, *to.format, progress);
            });
        }
        if (consent != Consent::WantsCw) {
            return;
        }
    }
}

void exportPicture(MainWindow& window, Picture view)
{
    const QString path = choosePng(window);
    const Workbench& bench = window.bench();
    exportTo(window, path, [&](const Progress& progress) {
        savePicture(toPath(path), bench.session.level(), view, **bench.atlas, progress);
    });
}

void exportScreenshot(MainWindow& window)
{
    window.viewport().mode().mouseLeave();
    const QImage picture = window.viewport().takePicture();
    const QString path = choosePng(window);
    exportTo(window, path, [&](const Progress&) {
        QBuffer png;
        picture.save(&png, "PNG");
        writeFile(toPath(path), [&](const Sink& sink) { sink(bytesOf(png.data().toStdString())); });
    });
}

void exportWebPage(MainWindow& window)
{
    Workbench& bench = window.bench();
    bench.transport.setPlaying(false);
    reportingErrors(Exchange::tr("The web page could not be exported."), [&] {
        const WebPlayer player = WebPlayer::in(installedFolder());
        checkWebSize(bench.session.level().size());
        const QString path =
            chooseFileToWrite(window, Exchange::tr("Export Web Page"), window.files().suggestion(),
                              Exchange::tr("Web pages"), ".html");
        const SceneCopy scene(bench.session.scene(), window.files().origin());
        exportTo(window, path, [&](const Progress& progress) {
            writeFile(toPath(path), [&](const Sink& sink) {
                writeWebPage(scene, player, **bench.atlas, zombieSkin(), sink, progress);
            });
        });
        return true;
    });
}

void pasteClipboard(MainWindow& window)
{
    if (const auto clip = window.bench().clipboard()) {
        emit window.bench().pasteRequested(*clip);
        window.viewport().setFocus();
    } else {
        emit window.bench().session.said(Exchange::tr("No blocks have been copied."));
    }
}

void copyRecipe(MainWindow& window)
{
    const QString text = QString::fromStdString(recipeText(window.bench().terrain.plan().recipe));
    QGuiApplication::clipboard()->setText(text);
    emit window.bench().session.said(Exchange::tr("Copied: %1").arg(text));
}

void pasteRecipe(MainWindow& window)
{
    reportingErrors(Exchange::tr("The clipboard does not hold a recipe."), [&] {
        const QString text = QGuiApplication::clipboard()->text().left(100'000).trimmed();
        window.bench().terrain.show(
            {parseRecipe(text.isEmpty() ? "…" : text.toStdString()), window.bench().terrain.plan().how});
        return true;
    });
}

} // namespace loam
