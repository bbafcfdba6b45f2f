#include "tests/support/editor_fixture.h"

#include <QAbstractButton>
#include <QClipboard>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>
#include <QSignalSpy>

#include <future>

using namespace loam;
using namespace loam::test;

class ToolsTest : public EditorFixture {
    Q_OBJECT

private slots:
    void eachToolShowsItsChangeBeforeTheClick()
    {
        lookAt({24, 40, 45}, groundAt(24, 24));
        for (const Qt::Key key : {Qt::Key_B, Qt::Key_G, Qt::Key_C, Qt::Key_T, Qt::Key_U}) {
            QTest::keyClick(&view(), key);
            QTRY_VERIFY((hover(groundAt(24, 24)), !view().mode().frame().overlay.kept.empty()));
            const QString before = hashOf(level());
            click(groundAt(24, 24));
            QVERIFY(hashOf(level()) != before);
            QTest::keyClick(&view(), Qt::Key_Z, Qt::ControlModifier);
            QCOMPARE(hashOf(level()), before);
        }
    }

    void aShapeIsDraggedOutWithItsSize()
    {
        QTest::keyClick(&view(), Qt::Key_U);
        choose("shape-options/shape", "Walls");
        QTest::mousePress(&view(), Qt::LeftButton, {}, pointOf(groundAt(10, 10)));
        moveMouse(view(), pointOf(groundAt(19, 14)), Qt::LeftButton);
        wheel(pointOf(groundAt(19, 14)), -1);
        QCOMPARE(find<QLabel>("size-label").text(), "10 × 3 × 5");
        const std::int64_t before = countOf(level(), tile::rock);
        QTest::mouseRelease(&view(), Qt::LeftButton);
        QCOMPARE(countOf(level(), tile::rock) - before, 3 * 26);
    }

    void aSelectionIsDraggedAdjustedAndTyped()
    {
        QTest::keyClick(&view(), Qt::Key_M);
        drag({groundAt(10, 10), groundAt(29, 29)});
        drag({{20, ground + 1, 20}, {20, ground + 6, 20}});
        QCOMPARE(sizeText(document().state().selection.box().size()).c_str(), "20x6x20");
        showDock("selection-dock");
        QTRY_COMPARE(find<QLabel>("selection-dock/size").text(), "20 × 6 × 20");
        type("to/x", "14");
        press("selection-dock/fill");
        QCOMPARE(level().lightDepth(14, 29), ground + 5);
        QCOMPARE(level().lightDepth(15, 29), ground);
    }

    void aLongJobReportsItsProgressUntilItEnds()
    {
        Worker worker;
        std::promise<void> heard;
        const QSignalSpy reports(&worker, &Worker::progressed);
        int result = 0;
        worker.request(
            [done = heard.get_future().share()](const Progress& progress) {
                progress(0.5);
                done.wait();
                return 7;
            },
            [&](int value) { result = value; });
        const bool wasHalfway = QTest::qWaitFor([&] { return reports.contains(QVariantList{0.5}); });
        heard.set_value();
        QVERIFY(wasHalfway);
        QTRY_COMPARE(result, 7);
        QCOMPARE(reports.last(), QVariantList{1.0});
    }

    void aPasteFloatsTurnsAndIsPutDownOrDropped()
    {
        step("box 5,22,5 9,22,5 wood");
        step("select 5,22,5 9,22,5");
        QTest::keyClick(&view(), Qt::Key_C, Qt::ControlModifier);
        QTest::keyClick(&view(), Qt::Key_V, Qt::ControlModifier);
        click(groundAt(30, 30));
        QTRY_VERIFY(pixelAt({32.5f, 23, 30.5f}).red() > pixelAt({32.5f, 23, 30.5f}).green());
        QTest::keyClick(&view(), Qt::Key_Escape);
        QCOMPARE(countOf(level(), tile::wood), 5);

        // As another editor would put it there.
        const QMimeData* const own = QGuiApplication::clipboard()->mimeData();
        auto* const foreign = new QMimeData;
        foreign->setData(own->formats().first(), own->data(own->formats().first()));
        QGuiApplication::clipboard()->setMimeData(foreign);
        QTest::keyClick(&view(), Qt::Key_V, Qt::ControlModifier);
        click(groundAt(30, 30));
        for (const Qt::Key key : {Qt::Key_R, Qt::Key_PageUp, Qt::Key_Return}) {
            QTest::keyClick(&view(), key);
        }
        QVERIFY(level().at({30, 23, 28}) == tile::wood && level().at({30, 23, 32}) == tile::wood);
        QCOMPARE(*bench().view.tool, "paint");
    }

    void anotherEditorsClipBringsItsBlocksAndDefinitions()
    {
        QVERIFY(window().files().openCopy("tests/stored/version2.cw"));
        step("select 0,1,1 4,1,1");
        QTest::keyClick(&view(), Qt::Key_C, Qt::ControlModifier);
        const QMimeData* const own = QGuiApplication::clipboard()->mimeData();
        auto* const foreign = new QMimeData;
        foreign->setData(own->formats().first(), own->data(own->formats().first()));
        QGuiApplication::clipboard()->setMimeData(foreign);
        open(meadow());
        QTest::keyClick(&view(), Qt::Key_V, Qt::ControlModifier);
        click(groundAt(30, 30));
        for (const Qt::Key key : {Qt::Key_R, Qt::Key_Return}) {
            QTest::keyClick(&view(), key);
        }
        for (const char* word : {"300", "op_air", "53:3", "minecraft:oak_log[axis=z]", "rgb:102030"}) {
            QVERIFY2(census(level())[word] == 1, word);
        }
        QCOMPARE(level().tiles()[level().tiles().rowOfId(300)].name, "Lamp");
        QCOMPARE(document().state().attachments->size(), 1);
    }

    void toolsKeepBelowTheSliceAndToTheMask()
    {
        bench().view.settings.set(&ViewSettings::ceiling, 10);
        click({24.5f, 10, 24.5f}, Qt::ShiftModifier);
        QVERIFY(level().at({24, 9, 24}) == tile::air && level().at({24, 10, 24}) == tile::rock);
        bench().view.settings.set({});
        step("mask tiles dirt");
        QVERIFY(find<QAbstractButton>("mask").isChecked());
        const QString before = hashOf(level());
        click(groundAt(9, 9), Qt::ShiftModifier);
        QCOMPARE(hashOf(level()), before);
        step("mask tiles grass");
        click(groundAt(9, 9), Qt::ShiftModifier);
        QVERIFY(level().at({9, ground, 9}) == tile::air && level().at({9, ground - 1, 9}) == tile::rock);
    }

    void tilesAreSearchedAndMixed()
    {
        auto& list = find<QListWidget>("tiles");
        QTest::keyClicks(&find<QLineEdit>("search"), " GOLD");
        QCOMPARE(list.count(), 2);
        for (int row = 0; row < 2; ++row) {
            QTest::mouseClick(list.viewport(), Qt::LeftButton,
                              row == 0 ? Qt::NoModifier : Qt::ControlModifier,
                              list.visualItemRect(list.item(row)).center());
        }
        click(groundAt(20, 20));
        QVERIFY(countOf(level(), 14) > 5 && countOf(level(), 41) > 5);
    }

    void thePaletteCompletesExplainsAndFindsActions()
    {
        QTest::keyClick(&view(), Qt::Key_K, Qt::ControlModifier);
        auto& input = find<QLineEdit>("command");
        QTest::keyClicks(&input, "fill stone_b");
        QVERIFY(find<QLabel>("usage").text().contains("fill TILES"));
        QTest::keyClick(&input, Qt::Key_Tab);
        QCOMPARE(input.text(), "fill stone_brick");
        QTest::keyClicks(&input, "k\r");
        QVERIFY(find<QLabel>("usage").text().contains("nearest"));
        QTest::keyClick(&input, Qt::Key_Escape);
        step("grid");
        QVERIFY(bench().view.settings->grid);
    }

    void theSpawnIsDraggedAndTurned()
    {
        QTest::keyClick(&view(), Qt::Key_P);
        drag({groundAt(20, 20), groundAt(10, 12)});
        click(groundAt(20, 12), Qt::ShiftModifier);
        QVERIFY(document().state().spawn == Spawn::standingAt({10, ground + 1, 12}, 90));
    }

    void aStepTooLargeToUndoAsks()
    {
        open(generateScene({.size = {512, 64, 512}, .caves = 100}));
        bench().user.preferences.set(&Preferences::historyMegabytes, 1);
        step("select all");
        const QString before = hashOf(level());
        QVERIFY(answering({"cancel"}, [this] { window().action("delete")->trigger(); }).contains("budget"));
        QCOMPARE(hashOf(level()), before);
    }
};

LOAM_WINDOW_TEST_MAIN(ToolsTest)
#include "tools_test.moc"
