#include "tests/support/editor_fixture.h"

#include <QMenu>
#include <QMimeData>

using namespace loam;
using namespace loam::test;

class FilesTest : public EditorFixture {
    Q_OBJECT

private slots:
    void realLevelsArePaintedSavedAndReopened()
    {
        SKIP_WITHOUT_SAMPLES();
        for (const Record& sample : samples("rd/")) {
            writeBytes(file("level.dat"), contentOf(sample["path"]));
            QVERIFY(window().files().open(file("level.dat")));
            QCOMPARE(hashOf(level()), sample["blocks_sha256"]);
            QVERIFY(window().windowTitle().contains("level.dat") && window().windowTitle().contains("Loam"));
            click(topOfColumn(level(), 128, 128), Qt::ShiftModifier);
            const QString painted = hashOf(level());
            QVERIFY(painted != sample["blocks_sha256"]);
            QTest::keyClick(&view(), Qt::Key_S, Qt::ControlModifier);
            QVERIFY(!window().isWindowModified());
            QCOMPARE(sha256(bytesOf(gunzipped(contentOf(file("level.dat"))).toStdString())), painted);
        }
    }

    void unsavedWorkIsNotClosedWithoutAnAnswer()
    {
        click(groundAt(9, 9));
        answering({"cancel"}, [this] { QVERIFY(!window().close()); });
        answering({"save", file("my level")}, [this] { QVERIFY(window().close()); });
        QCOMPARE(hashOf(loadLevel(pathOf(file("my level.cw"))).scene.level), hashOf(level()));
        QCOMPARE(Files::recent().first(), file("my level.cw"));
    }

    void aBadFileIsExplainedAndChangesNothing()
    {
        const QString before = hashOf(level());
        const QString path = file("<b>cut %2.dat");
        writeBytes(path, contentOf("tests/reference/garden.dat").left(5000));
        const QString said =
            answering({path, "ok"}, [this] { QTest::keyClick(&view(), Qt::Key_O, Qt::ControlModifier); });
        QVERIFY(said.contains(path) && said.contains("cut short"));
        QCOMPARE(hashOf(level()), before);
        QVERIFY(window().files().path().isEmpty());
    }

    void aFailedSaveStaysModified()
    {
        click(groundAt(9, 9));
        const QString said = answering(
            {"ok"}, [this] { QVERIFY(!window().files().saveTo(file("no/such.cw"), classicWorldFormat)); });
        QVERIFY(said.contains("no/such.cw"));
        QVERIFY(window().isWindowModified());
    }

    void lossesAreAskedAboutOnce()
    {
        open(newWorld());
        const QString said =
            answering({"anyway"}, [this] { QVERIFY(window().files().saveTo(file("level.dat"), rawFormat)); });
        QVERIFY(said.contains("zombies (10)") && said.contains("recipe"));
        QVERIFY(window().files().save());
    }

    void aDroppedFileOpens()
    {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(QFileInfo("tests/reference/garden.dat").absoluteFilePath())});
        QDragEnterEvent enter({400, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({400, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(window().windowHandle(), &enter);
        QApplication::sendEvent(window().windowHandle(), &drop);
        QTRY_COMPARE(window().files().displayName(), "garden.dat");
    }
};

LOAM_WINDOW_TEST_MAIN(FilesTest)
#include "files_test.moc"
