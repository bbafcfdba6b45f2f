#include "core/formats/png.h"
#include "core/terrain/generator.h"
#include "tests/support/editor_fixture.h"

#include <QClipboard>
#include <QListView>
#include <QSlider>
#include <QTableView>

using namespace loam;
using namespace loam::test;

class PanelsTest : public EditorFixture {
    Q_OBJECT

private slots:
    void theWorldFollowsASliderAsOneStep()
    {
        open(generateScene({.seed = 1, .size = {96, 64, 96}}));
        const QString before = hashOf(level());
        const QImage pictureBefore = picture();
        auto& slider = *find<QWidget>("divisor").findChild<QSlider*>();
        const QPoint handle(slider.width() / 4, slider.height() / 2);
        QTest::mousePress(&slider, Qt::LeftButton, {}, handle);
        for (const int distance : {10, 25}) {
            const QString shown = hashOf(level());
            moveMouse(slider, handle + QPoint(distance, 0), Qt::LeftButton);
            QTRY_VERIFY(hashOf(level()) != shown);
        }
        QVERIFY(picture() != pictureBefore);
        QTest::mouseRelease(&slider, Qt::LeftButton);
        press("preview/apply");
        QCOMPARE(document().history().position(), 1);
        QCOMPARE(hashOf(level()), hashOf(generate(document().state().recipe.value())));
        QTest::keyClick(&view(), Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(hashOf(level()), before);
        QTRY_COMPARE(slider.value(), 8);
    }

    void seedsAreTypedOrRolledAndBadOnesExplained()
    {
        type("seed", " 42 ");
        QTRY_COMPARE(bench().session.state().recipe.value().seed, 42);
        type("seed", "1.5");
        QVERIFY(find<QLabel>("problem").text().contains("1.5"));
        press("roll");
        QTRY_VERIFY(bench().session.state().recipe.value().seed != 42);
        QTest::keyClick(&view(), Qt::Key_Escape);
        QVERIFY(!window().isWindowModified());
    }

    void aPreviewIsComparedCancelledOrAppliedByPainting()
    {
        click(groundAt(9, 9));
        const QString painted = hashOf(level());
        choose("preset", "Canyons");
        QTRY_VERIFY(!bench().terrain.isGenerating());
        const QString previewed = hashOf(level());
        QVERIFY(previewed != painted && hashOf(document().level()) == painted);
        QTest::keyPress(&view(), Qt::Key_C);
        QCOMPARE(hashOf(level()), painted);
        QTest::keyRelease(&view(), Qt::Key_C);
        QCOMPARE(hashOf(level()), previewed);

        answering({"previous"}, [this] { QVERIFY(saveTo(file("a.cw"), classicWorldFormat)); });
        QCOMPARE(hashOf(loadLevel(pathOf(file("a.cw"))).scene.level), painted);
        QTRY_COMPARE(find<QComboBox>("preset").currentText(), "Flat");
        choose("preset", "Canyons");
        QTRY_VERIFY(!bench().terrain.isGenerating());
        QCOMPARE(hashOf(level()), previewed);
        const int stepsBefore = document().history().position();
        click(topOfColumn(level(), 24, 24), Qt::ShiftModifier);
        QCOMPARE(document().history().position(), stepsBefore + 2);
        QTest::keyClick(&view(), Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(hashOf(level()), previewed);
    }

    void aLevelWithoutARecipeSaysWhatItWouldLose()
    {
        open(loadLevel("tests/reference/garden.dat").scene);
        press("gallery/thumbnail");
        QTRY_VERIFY(find<QWidget>("preview").findChild<QLabel*>()->text().contains("replaces"));
    }

    void aLargeLevelIsSketchedThenSharpened()
    {
        QGuiApplication::clipboard()->setText("seed=1 size=512x128x512");
        window().action("paste-recipe")->trigger();
        // The full level waits for a timer and then a job, so it cannot come in the same turn as the sketch.
        QSignalSpy changes(&bench().terrain, &TerrainPreview::changed);
        QVERIFY(changes.wait());
        QVERIFY(bench().terrain.sketch().meshes && !view().mode().frame().showsLevel);
        QTRY_COMPARE(level().size().x, 512);
        QVERIFY(!bench().terrain.sketch().meshes);
    }

    void aHeightMapIsPreviewedWithItsRange()
    {
        writeFile(pathOf(file("a.png")),
                  [](const Sink& sink) { encodePng(HeightMap(20, 10, 65'535), sink); });
        answering({file("a.png")}, [this] { window().action("height-map")->trigger(); });
        QTRY_COMPARE(sizeText(level().size()), "20x32x10");
        QTRY_VERIFY(find<QWidget>("white").isVisible());
        type("white", "12");
        QTRY_COMPARE(level().lightDepth(5, 5), 12);
    }

    void picturesAndTheMapPointIntoTheLevel()
    {
        QTRY_VERIFY((moveMouse(find<QWidget>("pictures"), {10, 10}), bench().view.markedColumn->has_value()));
        auto& map = find<QWidget>("map");
        QTest::mouseClick(&map, Qt::LeftButton, {}, map.rect().center() + QPoint(0, map.height() / 4));
        const glm::vec3 seen = camera().rayThrough({0, 0}).at(
            castRay(camera().rayThrough({0, 0}), level().bounds(), level()).value().distance);
        QVERIFY(std::abs(seen.x - 24) < 2 && std::abs(seen.z - 37) < 2);
    }

    void aClickInTheHistoryGoesThere()
    {
        click(groundAt(9, 9));
        const QString once = hashOf(level());
        click(groundAt(20, 9));
        click(groundAt(30, 9));
        showDock("history-dock");
        auto& list = find<QListView>("history");
        QTRY_COMPARE(list.model()->rowCount(), 4);
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                          list.visualRect(list.model()->index(1, 0)).center());
        QCOMPARE(hashOf(level()), once);
    }

    void theTimelineScrubsAndTheWorldSettles()
    {
        showDock("simulation-dock");
        step("box 5,26,5 30,26,30 wood");
        press("step-many");
        const QString early = hashOf(level());
        window().action("settle")->trigger();
        QCOMPARE(countOf(level(), tile::dirt), 26 * 26);
        auto& timeline = find<QSlider>("timeline");
        QTRY_COMPARE(timeline.maximum(), simulation().tickCount);
        timeline.setValue(100);
        QCOMPARE(hashOf(level()), early);
    }

    void overlaysColourTheLevelAndFollowEdits()
    {
        const auto isBlue = [this](int x, int z) { return pixelAt(groundAt(x, z)).blue() > 100; };
        QVERIFY(!isBlue(10, 30));
        QTest::keyClick(&view(), Qt::Key_4, Qt::AltModifier);
        QTRY_VERIFY(isBlue(10, 30));
        QVERIFY(find<QLabel>("legend").isVisible());
        step("walls 0,22,20 18,24,47 wood");
        QTRY_VERIFY(!isBlue(8, 30));
    }

    void stepResetAndSettings()
    {
        showDock("simulation-dock");
        choose("physics", "Floaty");
        type("simulation-dock/density", "300");
        QTest::keyClick(&view(), Qt::Key_Period);
        QTest::keyClick(&view(), Qt::Key_Period);
        QCOMPARE(simulation().tickCount, 2);
        QTest::keyClick(&view(), Qt::Key_Space, Qt::ShiftModifier);
        QCOMPARE(simulation().tickCount, 0);
        QCOMPARE(simulation().settings.density, 300);
        QCOMPARE(simulation().settings.physics.gravity, 0.005);
    }

    void zombiesAreSpawnedPlacedListedAndRemoved()
    {
        showDock("zombies-dock");
        lookAt({24, ground + 3, 30}, groundAt(24, 24));
        const glm::vec3 chest = groundAt(24, 24) + glm::vec3(0, 1.2f, 0);
        const QColor empty = pixelAt(chest, 2);
        press("zombies-dock/place");
        click(groundAt(24, 24));
        QCOMPARE(simulation().zombies->size(), 1);
        QVERIFY(pixelAt(chest, 2) != empty);

        press("scatter");
        auto& table = find<QTableView>("zombies");
        QTRY_COMPARE(table.model()->rowCount(), 11);
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {},
                          table.visualRect(table.model()->index(0, 0)).center());
        press("freeze");
        QVERIFY(simulation().zombies->front().frozen);
        press("follow");
        picture();
        QVERIFY((pointOf(chest) - view().rect().center()).manhattanLength() < 20);
        press("zombies-dock/remove");
        QCOMPARE(simulation().zombies->front().number, 2);
        type("zombies-dock/count", "100000");
        QVERIFY(answering({"ok"}, [this] { press("scatter"); }).contains("limit of 100000"));
        press("zombies-dock/clear");
        QVERIFY(simulation().zombies->empty());
    }
};

LOAM_WINDOW_TEST_MAIN(PanelsTest)
#include "panels_test.moc"
