#include "app/editor/files/backups.h"

#include "tests/support/editor_fixture.h"
#include "widgets/common/text.h"
#include "widgets/session/pending_playtest.h"

#include <QLabel>
#include <QMenu>
#include <QMimeData>
#include <QTreeWidget>

using namespace loam;
using namespace loam::test;

class FilesTest : public EditorFixture {
    Q_OBJECT

    /// What a kill leaves behind: the journal, and no live lock.
    void leaveJournal()
    {
        QTRY_VERIFY(window().files().autosave().isCurrent());
        QVERIFY(Journal::abandoned().empty());
        const QDir folder(dataFolder("recovery"));
        QVERIFY(QFile::copy(folder.entryInfoList({"*.journal"}).value(0).filePath(),
                            folder.filePath("dead.journal")));
        answering({"discard"}, [this] { window().files().startNew(); });
    }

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
            QTRY_VERIFY(!window().isWindowModified());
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
            answering({path, "cancel"}, [this] { QTest::keyClick(&view(), Qt::Key_O, Qt::ControlModifier); });
        QVERIFY(said.contains(path) && said.contains("cut short"));
        QCOMPARE(hashOf(level()), before);
        QVERIFY(window().files().path().isEmpty());
    }

    void aFailedSaveStaysModified()
    {
        click(groundAt(9, 9));
        const QString said =
            answering({"ok"}, [this] { QVERIFY(!saveTo(file("no/such.cw"), classicWorldFormat)); });
        QVERIFY(said.contains("no/such.cw"));
        QVERIFY(window().isWindowModified());
    }

    void aPictureThatCannotBeWrittenIsNamed()
    {
        QVERIFY(QFile::link(file("no/such.png"), file("top.png")));
        const QString said =
            answering({file("top.png"), "ok"}, [this] { window().action("export-top")->trigger(); });
        QVERIFY2(said.contains("top.png” could not be saved"), qPrintable(said));
    }

    void lossesAreAskedAboutOnce()
    {
        open(newWorld());
        const QString said = answering({"anyway"}, [this] { QVERIFY(saveTo(file("level.dat"), rawFormat)); });
        QVERIFY(said.contains("zombies (10)") && said.contains("recipe"));
        QVERIFY(window().files().save());
    }

    void aDamagedFileIsSalvagedAsAnUntitledLevel()
    {
        writeBytes(file("cut.dat"), contentOf("tests/reference/garden.dat").left(30'000));
        answering({"salvage"}, [this] { QVERIFY(window().files().open(file("cut.dat"))); });
        QVERIFY(level().size() == gameSize && window().files().path().isEmpty() &&
                window().isWindowModified());
        QVERIFY(find<QWidget>("notes").findChild<QLabel*>()->text().contains("missing"));
    }

    void aReplacedVersionIsBackedUpAndAChangedFileNoticed()
    {
        QVERIFY(saveTo(file("a.cw"), classicWorldFormat));
        writeBytes(file("a.cw"), contentOf("tests/reference/garden.dat"));
        QVERIFY(
            answering({"cancel"}, [this] { QVERIFY(!window().files().save()); }).contains("Another program"));
        answering({"overwrite"}, [this] { QVERIFY(saveTo(file("a.cw"), classicWorldFormat)); });
        QVERIFY(window().files().openCopy(backups().first().path));
        QCOMPARE(countOf(level(), tile::bush), 3000);
    }

    void aKilledEditorsWorkIsRestoredButALivingOnesIsLeft()
    {
        writeBytes(file("level.dat"), contentOf("tests/reference/garden.dat"));
        QVERIFY(window().files().open(file("level.dat")));
        step("box 5,60,5 9,60,9 wood");
        const QString edited = hashOf(level());
        leaveJournal();
        answering({"restore"}, [this] { QVERIFY(window().files().offerRecovery()); });
        QCOMPARE(hashOf(level()), edited);
        QVERIFY(window().isWindowModified() && window().files().path() == file("level.dat") &&
                bench().session.source->format == &rawFormat);
        QCOMPARE(contentOf(file("level.dat")), contentOf("tests/reference/garden.dat"));
        QVERIFY(window().files().save() && window().files().finishSaving());
        QVERIFY(QDir(dataFolder("recovery")).entryList({"*.journal"}).isEmpty());
    }

    void griefIsFoundAndMendedFromABackup()
    {
        const QString whole = hashOf(level());
        QVERIFY(saveTo(file("town.cw"), classicWorldFormat));
        step("box 5,19,5 9,24,9 lava");
        step("box 40,21,40 40,21,40 air");
        QVERIFY(saveTo(file("town.cw"), classicWorldFormat));
        auto& menu = *qobject_cast<QMenu*>(window().action("compare")->parent());
        emit menu.aboutToShow();
        menu.actions().last()->trigger();
        auto& places = find<QTreeWidget>("places");
        QTRY_VERIFY(places.isVisible() && places.topLevelItemCount() == 2);
        QTRY_VERIFY(pixelAt(groundAt(40, 40), 0).red() > 150);

        key(Qt::Key_H);
        click(groundAt(41, 41));
        QTRY_COMPARE(places.topLevelItemCount(), 1);
        QTest::mouseClick(places.viewport(), Qt::LeftButton, {},
                          places.visualItemRect(places.topLevelItem(0)).center());
        window().action("restore")->trigger();
        QCOMPARE(hashOf(level()), whole);
        QTRY_VERIFY(find<QLabel>("compare-dock/summary").text().contains("the same"));
        open(meadow());
        QVERIFY(!places.isVisible() && *bench().view.tool == "paint");
    }

    void blocksOnOfferAreRestoredOnOffer()
    {
        bench().session.begin([this] {
            return std::make_unique<PendingPlaytest>(bench().session,
                                                     PlayerChanges{{{5, 25, 5}, tile::wood}});
        });
        leaveJournal();
        answering({"restore"}, [this] { QVERIFY(window().files().offerRecovery()); });
        QCOMPARE(level().at({5, 25, 5}), tile::air);
        press("offer/keep");
        QCOMPARE(level().at({5, 25, 5}), tile::wood);
    }

    void aRestoredLevelDoesNotOverwriteWhatAnotherEditorSaved()
    {
        QVERIFY(saveTo(file("a.cw"), classicWorldFormat));
        step("box 5,25,5 9,25,9 op_air");
        leaveJournal();
        writeBytes(file("a.cw"), contentOf("tests/stored/version1.cw"));
        answering({"restore"}, [this] { QVERIFY(window().files().offerRecovery()); });
        QCOMPARE(census(level())["op_air"], 25);
        QVERIFY(
            answering({"cancel"}, [this] { QVERIFY(!window().files().save()); }).contains("Another program"));
    }

    void aStaleLockHidesNoJournalAndADamagedOneCanBeDiscarded()
    {
        const QDir folder(dataFolder("recovery"));
        QVERIFY(folder.mkpath("."));
        writeBytes(folder.filePath("dead.journal"), "Not what a journal holds at all");
        for (const char* lock : {"", "1\nloam\nanother-host\n"}) {
            writeBytes(folder.filePath("dead.journal.lock"), lock);
            QCOMPARE(Journal::abandoned().size(), 1);
        }
        answering({"salvage", "discard"}, [this] { QVERIFY(!window().files().offerRecovery()); });
        QVERIFY(Journal::abandoned().empty());
    }

    void aNameThatIsNotUtf8OpensAndSaves()
    {
        const std::filesystem::path path = pathOf(file("caf")).string() + "\xE9.cw";
        std::filesystem::copy_file("tests/stored/version1.cw", path);
        QVERIFY(window().files().open(fromPath(path)));
        step("box 0,0,0 0,0,0 300");
        QVERIFY(window().files().save() && window().files().finishSaving());
        QCOMPARE(wordAt(loadLevel(path).scene.level, Cell(0)), "300");
        std::filesystem::remove(path); // Qt could not.
    }

    void anExportedSelectionKeepsItsDefinitionsAndEntities()
    {
        QVERIFY(window().files().openCopy("tests/stored/version2.cw"));
        step("select 0,1,1 4,1,1");
        answering({file("piece.cw")}, [this] { window().action("export-selection")->trigger(); });
        open(meadow());
        answering({file("piece.cw")}, [this] { window().action("import")->trigger(); });
        click(groundAt(30, 30));
        QTest::keyClick(&view(), Qt::Key_Return);
        QCOMPARE(level().tiles()[level().tiles().rowOfId(300)].name, "Lamp");
        QCOMPARE(census(level())["minecraft:oak_log[axis=x]"], 1);
        QCOMPARE(document().state().attachments->size(), 1);
    }

    void aFaintHeightMapIsStretchedAndSavedAsItIsShown()
    {
        QVERIFY(window().files().openCopy("tests/stored/version2.cw"));
        QImage image(16, 16, QImage::Format_Grayscale16);
        image.fill(0);
        image.setPixelColor(3, 3, QColor::fromRgba64(300, 300, 300));
        image.save(file("faint.png"));
        answering({file("faint.png"), "stretch"}, [this] { window().action("height-map")->trigger(); });
        QTRY_COMPARE(level().size().x, 16);
        QVERIFY(level().lightDepth(3, 3) == level().size().y - 1 && level().lightDepth(9, 9) == 0);
        QVERIFY(bench().session.finishPending(Pending::Occasion::Confirmed));
        QVERIFY(saveTo(file("land.cw"), classicWorldFormat));
        QVERIFY(loadLevel(pathOf(file("land.cw"))).scene.level.tiles().definitions() ==
                level().tiles().definitions());
    }

    void serverAirIsMarkedUntilMarkersAreSwitchedOff()
    {
        const QImage plain = picture();
        step("box 5,25,5 30,25,30 op_air");
        QVERIFY(picture() != plain);
        window().action("markers")->trigger();
        QCOMPARE(picture(), plain);
    }

    void aSelectionIsExportedAndImported()
    {
        step("box 5,22,5 7,24,9 brick");
        step("select 5,22,5 7,24,9");
        answering({file("wall.schem")}, [this] { window().action("export-selection")->trigger(); });
        answering({file("wall.schem")}, [this] { window().action("import")->trigger(); });
        click(groundAt(30, 30));
        QTest::keyClick(&view(), Qt::Key_Return);
        QCOMPARE(countOf(level(), 45), 2 * 45);
    }

    void propertiesStayPlainTextAndAreOneStep()
    {
        filling([this] { type("name", "<b>R&D</b> %1"); },
                [this] { window().action("properties")->trigger(); });
        QCOMPARE(document().state().properties.name, "<b>R&D</b> %1");
        QVERIFY(document().history().position() == 1 && !document().state().spawn);
    }

    void ownTexturesAreUsedAndBadOnesRefused()
    {
        QImage atlas(512, 512, QImage::Format_RGB32);
        atlas.fill(Qt::red);
        atlas.save(file("terrain.png"));
        answering({file("terrain.png")}, [this] { window().action("textures")->trigger(); });
        QVERIFY(pixelAt(groundAt(10, 30)).red() > 240 && pixelAt(groundAt(10, 30)).green() < 40);
        writeBytes(file("pack.zip"), "PK not really");
        QVERIFY(answering({file("pack.zip"), "ok"}, [this] {
                    window().action("textures")->trigger();
                }).contains("terrain.png"));
        QCOMPARE(Preferences::load().textures, file("terrain.png"));
    }

    void texturesAreSharpNearbyAndAveragedFarAway()
    {
        for (const int cell : {16, 48}) {
            // Each cell is red on the left and blue on the right.
            QImage atlas(cell * 16, cell * 16, QImage::Format_RGB32);
            for (int index = 0; index < atlas.width() * atlas.height(); ++index) {
                atlas.setPixelColor(index % atlas.width(), index / atlas.width(),
                                    index % cell < cell / 2 ? Qt::red : Qt::blue);
            }
            atlas.save(file("terrain.png"));
            answering({file("terrain.png")}, [this] { window().action("textures")->trigger(); });

            const glm::vec3 middle = groundAt(10, 30);
            lookAt(middle + glm::vec3(0, 2, 2), middle);
            for (const float offset : {0.05f, 0.45f}) {
                const QColor left = pixelAt(middle - glm::vec3(offset, 0, 0));
                const QColor right = pixelAt(middle + glm::vec3(offset, 0, 0));
                QVERIFY(left.red() > 240 && left.blue() < 15 && right.red() < 15 && right.blue() > 240);
            }
            lookAt(middle + glm::vec3(0, 700, 700), middle);
            for (int x = 8; x < 12; ++x) {
                const QColor far = pixelAt(groundAt(x, 30), 0);
                QVERIFY2(std::abs(far.red() - far.blue()) < 10 && far.green() < 80, qPrintable(far.name()));
            }
        }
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
