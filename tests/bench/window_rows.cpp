#include "tests/bench/editor.h"

#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <iostream>
#include <malloc.h>

namespace loam::bench {
namespace {

/// From the start of a process, with the libraries that the editor loads, to its first finished frame.
double timeLaunch()
{
    QProcess editor;
    const double time = median(
        [&] {
            editor.start(QCoreApplication::applicationFilePath(), {"--first-frame"});
            require(editor.waitForReadyRead(), "no frame appeared");
        },
        [&] { editor.waitForFinished(); });
    editor.waitForFinished();
    return time;
}

/// From a command until the window shows a frame with all that follows from it. `undo` is not timed.
double timeCommand(MakeScene make, const std::function<void(MainWindow&)>& command,
                   const std::function<void(MainWindow&)>& undo)
{
    Editor editor(make());
    const auto finished = [&](const auto& action) {
        return [&] {
            action(editor.window);
            editor.window.viewport().redraw();
            editor.waitForFrame();
        };
    };
    finished(command)();
    return median(finished(command), finished(undo));
}

double timeStep(MakeScene make, const std::string& pattern)
{
    const auto step = [&](MainWindow& window) {
        const StepTrial trial = stepTrial(window.bench().session.level(), pattern);
        for (const QString& line : QString::fromStdString(trial.setup + '\n' + trial.script).split('\n')) {
            require(window.bench().runStep(line.toStdString()), "a step failed");
        }
    };
    return timeCommand(make, step, [](MainWindow& window) { window.bench().session.goTo(0); });
}

double timeOverlay(MakeScene make, OverlayKind kind)
{
    const auto flip = [kind](MainWindow& window) { toggle(window.bench(), kind); };
    return timeCommand(make, flip, flip);
}

double timeFile(MakeScene make, const Format& format, bool opens)
{
    const QTemporaryDir folder;
    const QString path = folder.filePath("level");
    // Bare blocks, so that no format has a loss to ask about.
    const SceneCopy scene(Scene{make().level, {}}, std::make_shared<const Origin>());
    saveLevel(path.toStdString(), scene, format);
    Editor editor(newWorld());
    const auto open = [&] {
        require(editor.window.files().open(path), "the level did not open");
        editor.waitForFrame();
    };
    open();
    const auto save = [&] {
        require(editor.window.files().save() && editor.window.files().finishSaving(), "the save failed");
    };
    return opens ? median(open) : median(save);
}

/// So that the rows before do not count.
void forgetPeak()
{
    malloc_trim(0);
    QFile references("/proc/self/clear_refs");
    require(references.open(QIODevice::WriteOnly) && references.write("5") == 1 && references.flush(),
            "the peak cannot be reset");
}

double peakMegabytes()
{
    QFile status("/proc/self/status");
    require(status.open(QIODevice::ReadOnly), "there is no /proc");
    return QRegularExpression(R"(VmHWM:\s*(\d+))").match(status.readAll()).captured(1).toDouble() * 1024 /
           1e6;
}

/// The process's peak after an edit every half second of an hour, made as fast as the window takes them.
double measureAnHour()
{
    constexpr int edits = 7200;
    forgetPeak();
    Editor editor(largeScene());
    Workbench& bench = editor.window.bench();
    const CellBox level = bench.session.bounds();
    Random random(1);
    const History& history = bench.session.document().history();
    double whileFilling = 0;
    const std::array patterns{"brush %1 sphere 40 add wood,brick,sand",
                              "sculpt raise %1 24",
                              "brush %1 sphere 40 recolour rock,gravel,sand,dirt",
                              "zombies %1",
                              "tick 2",
                              "undo"};
    for (int edit = 0; edit < edits; ++edit) {
        const int x = random.nextInt(level.max.x);
        const int z = random.nextInt(level.max.z);
        const Cell place(x, std::min(bench.session.level().lightDepth(x, z) + 1, level.max.y), z);
        require(bench.runStep(Message(patterns.at(edit % patterns.size()), cellText(place)).text()),
                "a step failed");
        QCoreApplication::processEvents();
        whileFilling = history.dropped() == 0 ? peakMegabytes() : whileFilling;
    }
    require(history.dropped() > edits / 10, "the history was not full for long");
    require(peakMegabytes() < 1.1 * whileFilling, "memory went on growing once the history was full");
    return peakMegabytes();
}

double measureOpen()
{
    forgetPeak();
    const Editor editor(largeScene());
    return peakMegabytes();
}

} // namespace

void showFirstFrame()
{
    const Editor editor(newWorld());
    std::cout << "shown\n" << std::flush;
}

void addWindowRows(Rows& rows)
{
    rows.push_back({"launch", timeLaunch, 500, 0, true});
    for (const Scale& scale : scales) {
        const auto add = [&](const std::string& name, const std::function<double()>& measure) {
            rows.push_back({scale.prefix + ("window_" + name), measure, 0, 0, true});
        };
        for (const auto& step : stepPatterns()) {
            add("step_" + step.first, [=] { return timeStep(scale.make, step.second); });
        }
        for (const OverlayRow& overlay : overlayRows()) {
            add("overlay_" + std::string(overlay.key), [=] { return timeOverlay(scale.make, overlay.kind); });
        }
        for (const Format* format : formatsOfAnySize()) {
            add("open_" + std::string(format->key), [=] { return timeFile(scale.make, *format, true); });
            add("save_" + std::string(format->key), [=] { return timeFile(scale.make, *format, false); });
        }
    }
    rows.push_back({"large_editor_mb", measureOpen, 0, 0, true});
    rows.push_back({"large_hour_mb", measureAnHour, 0, 0, true});
}

} // namespace loam::bench
