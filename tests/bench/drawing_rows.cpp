
#include "resources/textures.h"
#include "tests/bench/bench.h"
#include "tests/bench/editor.h"
#include "widgets/render/crowd.h"
#include "widgets/render/lighting.h"

#include <QOffscreenSurface>
#include <QOpenGLFramebufferObject>
#include <QOpenGLFunctions>
#include <QSignalSpy>
#include <QSlider>
#include <QTemporaryDir>
#include <QTest>

namespace loam::bench {
namespace {

const Camera overview = Camera::looking({128, 110, 330}, {128, 30, 128});
const Camera firstPerson = Camera::looking({128.5f, 51.62f, 128.5f}, {228, 51.62f, 28});

bool showsLand(const QImage& picture)
{
    const glm::vec3 sky = Lighting().sky;
    return std::abs(picture.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                        .pixelColor(0, 0)
                        .blueF() -
                    sky.b) > 0.01f;
}

/// In a framebuffer of its own, until glFinish. `cameraAt` is given the number of the frame.
double timeFrames(const Scene& scene, const std::function<Camera(int)>& cameraAt)
{
    constexpr glm::ivec2 pixels{1024, 768};
    QOffscreenSurface surface;
    surface.create();
    QOpenGLContext context;
    require(context.create() && context.makeCurrent(&surface), "there is no OpenGL");
    QOpenGLFramebufferObject target(pixels.x, pixels.y, QOpenGLFramebufferObject::Depth);
    target.bind();

    Renderer renderer(std::make_shared<const Image>(standardAtlas()), zombieSkin());
    RebuildQueue queue;
    queue.setBudget(Renderer::meshBudget());
    int number = 0;
    const auto draw = [&] {
        Frame frame(cameraAt(number++), pixels, 1, scene.level);
        addEnvironment(frame, scene.level, scene.state.environment, {});
        const MeshView view{.camera = frame.camera,
                            .pixels = pixels.y,
                            .waterLevel = drawnWaterLevel(scene.state.environment, frame.camera)};
        while (const auto job = queue.next(scene.level, view, 2048)) {
            MeshBatch batch = job->run();
            queue.account(batch);
            renderer.apply(std::move(batch));
        }
        addZombies(frame, scene, 1);
        renderer.draw(std::move(frame));
        context.functions()->glFinish();
    };
    // Untimed at first: the kernel takes a moment to give each of the rasteriser's new threads a core.
    median(draw);
    median(draw);
    const double time = median(draw);
    require(showsLand(target.toImage()), "the frame is empty");
    return time;
}

double timeSlider()
{
    Editor editor(generateScene(standardRecipe()));
    editor.window.viewport().editing().viewpoint().set(overview);
    auto* const slider = editor.window.findChild<QWidget*>("a.roughness")->findChild<QSlider*>();
    const double time = median([&] {
        slider->setValue(slider->value() % 20 + 95);
        editor.waitForFrame();
    });
    require(editor.window.bench().session.state().recipe->maps[0].roughness == slider->value(),
            "the world did not follow");
    return time;
}

double timeStroke(Scene scene, const Camera& camera)
{
    Editor editor(std::move(scene));
    Viewport& view = editor.window.viewport();
    view.editing().viewpoint().set(camera);
    editor.window.findChild<QWidget*>("paint-options")->findChild<QSlider*>()->setValue(8);
    const Document& document = editor.window.bench().session.document();
    const double time = median(
        [&] {
            QTest::mouseClick(&view, Qt::LeftButton, {}, {view.width() / 2, view.height() * 3 / 5});
            editor.waitForFrame();
        },
        [&] {
            editor.window.bench().session.undo();
            editor.waitForFrame();
        });
    require(document.history().position() == 1, "the brush painted nothing");
    return time;
}

double timeLargeStroke()
{
    Scene scene = largeScene();
    const glm::vec3 ground = topOfColumn(scene.level, 512, 512);
    return timeStroke(std::move(scene), Camera::looking(ground + glm::vec3(0, 20, 40), ground));
}

/// The real window, playing: milliseconds a frame while the ticks keep up.
double timeCrowd()
{
    constexpr int playedMs = 3000;
    Scene scene = standardScene();
    scene.state.simulation.scatterZombies(scene.level, 10'000, 1);
    Editor editor(std::move(scene));
    editor.window.viewport().editing().viewpoint().set(Camera::looking({128, 70, 200}, {128, 40, 128}));
    Workbench& bench = editor.window.bench();
    bench.transport.setPlaying(true);
    Editor::idle(playedMs);
    require(bench.transport.measuredRate() > 19, "the ticks fell behind");
    return 1000 / bench.view.frames.rate();
}

double timeLargeSlider()
{
    Editor editor(largeScene());
    auto* const slider = editor.window.findChild<QWidget*>("a.roughness")->findChild<QSlider*>();
    const TerrainPreview& terrain = editor.window.bench().terrain;
    return median([&] {
        const auto before = terrain.sketch().meshes;
        slider->setValue(slider->value() % 20 + 95);
        while (terrain.sketch().meshes == before || !terrain.sketch().meshes) {
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        QSignalSpy(&editor.window.viewport(), &Canvas::frameFinished).wait();
    });
}

double timeLargeFrame()
{
    const Scene scene = largeScene();
    return timeFrames(scene, [&](int number) {
        Camera camera{.angles = {static_cast<float>(number) * 2, 35}, .aspect = 4.0f / 3};
        camera.frame(scene.level.bounds().box());
        return camera;
    });
}

double timeLargeOpen()
{
    const QTemporaryDir folder;
    const QString path = folder.filePath("large.cw");
    saveLevel(path.toStdString(), SceneCopy(largeScene(), std::make_shared<const Origin>()),
              classicWorldFormat);
    std::optional<Editor> editor;
    const double time = median(
        [&] {
            editor->window.files().open(path);
            editor->waitForFrame();
        },
        [&] { editor.emplace(newWorld()); });
    require(editor->window.bench().session.size() != gameSize, "the level did not open");
    return time;
}

} // namespace

void addDrawingRows(Rows& rows)
{
    const auto still = [](const Camera& camera) {
        return [camera] { return timeFrames(standardScene(), [&](int) { return camera; }); };
    };
    rows.insert(rows.end(), {
                                {"frame_overview", still(overview), 13.5, 27.1, true},
                                {"frame_first_person", still(firstPerson), 4.3, 8.6, true},
                                {"slider", timeSlider, 33, 240, true},
                                {"stroke", [] { return timeStroke(standardScene(), overview); }, 25, 0, true},
                                {"crowd", timeCrowd, 50, 0, true},
                                {"large_slider", timeLargeSlider, 0, 0, true},
                                {"large_open", timeLargeOpen, 1000, 0, true},
                                {"large_frame", timeLargeFrame, 50, 0, true},
                                {"large_stroke", timeLargeStroke, 33, 0, true},
                            });
}

} // namespace loam::bench
