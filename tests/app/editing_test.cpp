#include "tests/support/editor_fixture.h"

#include <QListWidget>

using namespace loam;
using namespace loam::test;

class EditingTest : public EditorFixture {
    Q_OBJECT

private slots:
    void aRoofKillsTheGrassAndUndoBringsItBack()
    {
        QTest::keyClick(&view(), Qt::Key_4);
        choose("paint-options/shape", "Disc");
        type("paint-options/radius", "8");
        type("paint-options/lift", "5");
        const QColor sunny = pixelAt(groundAt(21, 26));
        click(groundAt(24, 24));
        QCOMPARE(level().at({24, ground + 6, 24}), tile::wood);
        QVERIFY(window().isWindowModified());
        const QString roofed = hashOf(level());
        lookAt({24, ground + 4, 44}, groundAt(24, 24));
        QVERIFY(pixelAt(groundAt(21, 26)).green() < sunny.green() * 3 / 4);

        bench().transport.setRate(Transport::maxRate);
        QTest::keyClick(&view(), Qt::Key_Space);
        QTRY_COMPARE_WITH_TIMEOUT(level().at({21, ground, 26}), tile::dirt, 30'000);
        QTest::keyClick(&view(), Qt::Key_Space);
        const QColor withered = pixelAt(groundAt(21, 26));
        QVERIFY(withered.red() > withered.green());

        QTest::keyClick(&view(), Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(hashOf(level()), roofed);
        QTest::keyClick(&view(), Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!window().isWindowModified());
    }

    void aFastStrokeIsOneUnbrokenFlatStep()
    {
        type("paint-options/radius", "0");
        drag({groundAt(5, 20), groundAt(40, 20), groundAt(5, 20)});
        QCOMPARE(document().history().position(), 1);
        for (int x = 5; x <= 40; ++x) {
            QCOMPARE(level().lightDepth(x, 20), ground + 1);
        }
    }

    void escapeCancelsAStroke()
    {
        const QString before = hashOf(level());
        QTest::mousePress(&view(), Qt::LeftButton, {}, pointOf(groundAt(10, 10)));
        QVERIFY(hashOf(level()) != before);
        QTest::keyClick(&view(), Qt::Key_Escape);
        QTest::mouseRelease(&view(), Qt::LeftButton);
        QCOMPARE(hashOf(level()), before);
        QVERIFY(!document().canUndo());
    }

    void eraseRecolourAndPick()
    {
        type("paint-options/radius", "0");
        click(groundAt(10, 10), Qt::ShiftModifier);
        QCOMPARE(level().at({10, ground, 10}), tile::air);
        choose("paint-options/mode", "Recolour");
        QTest::keyClick(&view(), Qt::Key_3);
        click(groundAt(20, 20));
        QCOMPARE(level().at({20, ground, 20}), tile::stoneBrick);
        click(groundAt(30, 30), Qt::AltModifier);
        QCOMPARE(bench().hand.hotbar.tile(), tile::grass);
        QCOMPARE(find<QListWidget>("tiles").selectedItems().first()->text(), "Grass");
    }

    void theSkyAndFaceShadesAreTheGames()
    {
        bench().apply({"cube", [](Edit& edit, EditContext&) {
                           fill(edit.level(), {20, 20, 20}, {27, 27, 27}, 200);
                           edit.state().spawn = Spawn::standingAt({2, ground + 1, 45});
                       }});
        lookAt({60, 60, 60}, Cell(24));
        const auto brightness = [this](glm::vec3 point) { return pixelAt(point, 6).redF(); };
        const float top = brightness({24, 28, 24});
        QVERIFY(top > 0.5f && pixelAt({24, 28, 24}, 6).blue() > pixelAt({24, 28, 24}, 6).green());
        QVERIFY(std::abs(brightness({24, 24, 28}) / top - 0.8f) < 0.06f);
        QVERIFY(std::abs(brightness({28, 24, 24}) / top - 0.6f) < 0.06f);
        const QColor sky = picture().pixelColor(2, 2);
        QVERIFY(std::abs(sky.red() - 128) <= 1 && sky.green() == 204 && sky.blue() == 255);
    }

    void navigationKeepsTheBlockUnderThePointer()
    {
        const glm::vec3 anchor = groundAt(12, 30);
        const QPoint start = pointOf(anchor);
        const float before = glm::distance(camera().position, anchor);
        wheel(start, 2);
        QVERIFY(glm::distance(camera().position, anchor) < before * 0.7f);
        const float yaw = camera().angles.yaw;
        dragPixels(Qt::MiddleButton, {}, {start, start + QPoint(80, 20)});
        QVERIFY(camera().angles.yaw > yaw + 10);
        QVERIFY((pointOf(anchor) - start).manhattanLength() <= 3);
        dragPixels(Qt::MiddleButton, Qt::ShiftModifier, {start, start + QPoint(50, -30)});
        QVERIFY((pointOf(anchor) - start - QPoint(50, -30)).manhattanLength() <= 3);
    }

    void flyingTakesSpaceFromTheTransport()
    {
        const float height = camera().position.y;
        QTest::mousePress(&view(), Qt::RightButton);
        QTest::keyPress(&view(), Qt::Key_Space);
        QTRY_VERIFY(camera().position.y > height + 1);
        QTest::keyRelease(&view(), Qt::Key_Space);
        QTest::mouseRelease(&view(), Qt::RightButton);
        QVERIFY(!bench().transport.isPlaying());
    }

    void anIdleEditorDrawsNothing()
    {
        picture();
        QTest::qWait(900);
        const QSignalSpy frames(&view(), &QOpenGLWidget::frameSwapped);
        QTest::qWait(300);
        QCOMPARE(frames.count(), 0);
    }

    void aSlowFrameLetsEventsThroughAndIsShownWhole()
    {
        Random random(1);
        bench().session.open(Scene(randomLevel({96, 64, 96}, random, {0, 0, 0, 1})));
        const QImage before = picture();
        int turns = 0;
        QTimer pulse;
        connect(&pulse, &QTimer::timeout, [&] {
            turns += view().isCurrent() ? 0 : 1;
            QCOMPARE(view().grabFramebuffer(), before);
        });
        pulse.start(0);
        QCOMPARE(view().takePicture(), before);
        QVERIFY(turns > 1);
    }

    void aScreenshotLeavesOutThePointer()
    {
        const QImage clean = picture();
        QVERIFY(hover(groundAt(20, 20)) != clean);
        answering({file("view.png")}, [this] { window().action("screenshot")->trigger(); });
        QCOMPARE(QImage(file("view.png")).convertToFormat(clean.format()), clean);
    }

    void noTwoActionsShareAKey()
    {
        QSet<QKeySequence> taken;
        for (const ActionRow& row : actionRows()) {
            for (const QKeySequence& keys :
                 row.key.empty() ? QList<QKeySequence>() : window().action(row.key)->shortcuts()) {
                QVERIFY2(!keys.toString().isEmpty() && !taken.contains(keys), row.key.c_str());
                taken.insert(keys);
            }
        }
    }
};

LOAM_WINDOW_TEST_MAIN(EditingTest)
#include "editing_test.moc"
