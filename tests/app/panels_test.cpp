#include "core/terrain/generator.h"
#include "tests/support/editor_fixture.h"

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
        auto& slider = *find<QWidget>("a.roughness").findChild<QSlider*>();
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
        QTRY_COMPARE(slider.value(), 100);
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

    void stepResetAndSettings()
    {
        showDock("simulation-dock");
        choose("physics", "Floaty");
        type("density", "300");
        QTest::keyClick(&view(), Qt::Key_Period);
        QTest::keyClick(&view(), Qt::Key_Period);
        QCOMPARE(simulation().tickCount, 2);
        QTest::keyClick(&view(), Qt::Key_Space, Qt::ShiftModifier);
        QCOMPARE(simulation().tickCount, 0);
        QCOMPARE(simulation().settings.density, 300);
        QCOMPARE(simulation().settings.physics().gravity, 0.005);
    }

    void zombiesAreSpawnedPlacedListedAndRemoved()
    {
        showDock("zombies-dock");
        lookAt({24, ground + 3, 30}, groundAt(24, 24));
        const glm::vec3 chest = groundAt(24, 24) + glm::vec3(0, 1.2f, 0);
        const QColor empty = pixelAt(chest, 2);
        press("place");
        click(groundAt(24, 24));
        QCOMPARE(simulation().zombies->size(), 1);
        QVERIFY(pixelAt(chest, 2) != empty);

        press("scatter");
        auto& table = find<QTableView>("zombies");
        QTRY_COMPARE(table.model()->rowCount(), 11);
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {},
                          table.visualRect(table.model()->index(0, 0)).center());
        press("remove");
        QCOMPARE(simulation().zombies->front().number, 2);
        type("count", "100000");
        QVERIFY(answering({"ok"}, [this] { press("scatter"); }).contains("limit of 100000"));
        press("clear");
        QVERIFY(simulation().zombies->empty());
    }
};

LOAM_WINDOW_TEST_MAIN(PanelsTest)
#include "panels_test.moc"
