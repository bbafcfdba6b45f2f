#include "core/edit/world_operations.h"
#include "tests/bench/editor.h"

#include <QClipboard>
#include <QMimeData>
#include <QSlider>
#include <QTemporaryDir>

namespace loam::bench {
namespace {

using Use = std::function<void(MainWindow&)>;

/// The longest that the window's thread went without handling events, during `use` and what follows from it.
double timeHeld(const Use& use)
{
    Editor editor(largeScene());
    const Level& level = editor.window.bench().session.level();
    const glm::vec3 ground = topOfColumn(level, level.size().x / 2, level.size().z / 2);
    editor.window.viewport().editing().viewpoint().set(
        Camera::looking(ground + glm::vec3(0, 90, 160), ground));
    editor.waitForFrame();
    Editor::idle(300);

    QElapsedTimer gap;
    qint64 longest = 0;
    QTimer pulse;
    pulse.setTimerType(Qt::PreciseTimer);
    QObject::connect(&pulse, &QTimer::timeout, [&] {
        longest = std::max(longest, gap.nsecsElapsed());
        gap.start();
    });
    pulse.start(1);
    gap.start();
    use(editor.window);
    Editor::idle(2500); // Past the first autosave.
    return static_cast<double>(longest) / 1e6;
}

Use stepping(const std::vector<std::string>& lines)
{
    return [lines](MainWindow& window) {
        for (const std::string& line : lines) {
            require(window.bench().runStep(line), "a step failed");
            Editor::idle(100);
        }
    };
}

Use triggering(const std::vector<const char*>& actions)
{
    return [actions](MainWindow& window) {
        for (const char* key : actions) {
            window.action(key)->trigger();
            Editor::idle(1000);
        }
    };
}

void dragAcross(Viewport& view, QPoint from, QPoint to, int moves)
{
    QTest::mousePress(&view, Qt::LeftButton, {}, from);
    for (int move = 1; move <= moves; ++move) {
        const QPoint point = from + (to - from) * move / moves;
        QMouseEvent event(QEvent::MouseMove, point, view.mapToGlobal(point), Qt::NoButton, Qt::LeftButton,
                          {});
        QCoreApplication::sendEvent(&view, &event);
        Editor::idle(2);
    }
    QTest::mouseRelease(&view, Qt::LeftButton, {}, to);
}

/// A sweep of the widest brush.
Use sweeping(const std::string& tool)
{
    return [tool](MainWindow& window) {
        window.action("tool-" + tool)->trigger();
        window.findChild<QWidget*>(QString::fromStdString(tool + "-options"))
            ->findChild<QSlider*>()
            ->setValue(64);
        dragAcross(window.viewport(), {100, 300}, {550, 350}, 20);
        require(window.bench().session.document().isModified(), "the brush changed nothing");
    };
}

void tuneAndApply(MainWindow& window)
{
    window.action("roll")->trigger();
    Editor::idle(1500);
    require(window.bench().session.finishPending(Pending::Occasion::Confirmed),
            "the terrain was not applied");
}

void saveAndOpen(MainWindow& window)
{
    const QTemporaryDir folder;
    const QString path = folder.filePath("large.cw");
    require(window.files().saveTo({path, &classicWorldFormat}) && window.files().finishSaving(),
            "the save failed");
    Editor::idle(100);
    require(window.files().open(path), "the level did not open");
}

/// Both ends of a copy from one editor to another.
void copyToAnother(MainWindow& window)
{
    stepping({"select all", "copy"})(window);
    Editor::idle(1500); // To reach the other window.
    const QMimeData* const own = QGuiApplication::clipboard()->mimeData();
    auto foreign = std::make_unique<QMimeData>();
    foreign->setData(own->formats().first(), own->data(own->formats().first()));
    QGuiApplication::clipboard()->setMimeData(foreign.release());
    Editor::idle(100);
    require(window.bench().clipboard().has_value(), "the blocks did not arrive");
}

void fly(MainWindow& window)
{
    Viewport& view = window.viewport();
    QTest::mousePress(&view, Qt::RightButton);
    QTest::keyPress(&view, Qt::Key_W);
    const glm::vec3 start = window.bench().view.camera->position;
    Editor::idle(3000);
    QTest::keyRelease(&view, Qt::Key_W);
    QTest::mouseRelease(&view, Qt::RightButton);
    require(window.bench().view.camera->position != start, "the camera stood still");
}

} // namespace

void addHeldRows(Rows& rows)
{
    const std::map<std::string, Use> uses{
        {"fill", stepping({"select all", "fill wood", "undo", "redo"})},
        {"clipboard", stepping({"select 0,0,0 500,200,500", "copy", "rotate 90", "paste 400,10,400"})},
        {"resize", stepping({"select 9,0,9 900,200,900", "crop", "undo"})},
        {"paint", sweeping("paint")},
        {"sculpt", sweeping("sculpt")},
        {"scatter", sweeping("scatter")},
        {"fly", fly},
        {"terrain", tuneAndApply},
        {"files", saveAndOpen},
        {"simulate", triggering({"play", "play", "reset"})},
        {"dense_ticks",
         [](MainWindow& window) {
             window.bench().apply(op::ChangeSimulation{{.density = SimulationSettings::maxDensity}});
             triggering({"play", "play", "playtest"})(window);
         }},
        {"share", copyToAnother},
        {"overlays", triggering({"overlay-reach", "overlay-forecast"})},
        {"playtest", triggering({"playtest", "select-all"})},
    };
    for (const auto& use : uses) {
        rows.push_back({"held_" + use.first, [use] { return timeHeld(use.second); }, 50, 0, true});
    }
}

} // namespace loam::bench
