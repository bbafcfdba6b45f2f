// The window's side of a server's level: the three docks, the portal tool, texture packs, and what is drawn.

#include "app/editor/files/backups.h"
#include "core/edit/zones.h"
#include "tests/support/editor_fixture.h"
#include "tests/support/test_server.h"
#include "widgets/common/controls.h"

#include <QColorDialog>
#include <QDockWidget>
#include <QSlider>
#include <QTableWidget>

using namespace loam;
using namespace loam::test;

class ServerLevelTest : public EditorFixture {
    Q_OBJECT

    const Environment& environment() { return document().state().environment; }
    const Definition& definition(int id) { return level().tiles().definitions()->at(id); }
    void trigger(const char* key) { window().action(key)->trigger(); }
    void openFile(const QString& path)
    {
        answering({path}, [this] { trigger("open"); });
    }
    Attachment only(Attachment::Kind kind)
    {
        const Attachments all = filtered(document().state().attachments,
                                         [kind](const Attachment& each) { return each.kind == kind; });
        return all->size() == 1 ? all->front() : throw std::runtime_error("there is not just one");
    }
    /// Of one colour, but for cell 300, which is clear, and 301, which is faint.
    QString pack(const QString& name, QColor colour)
    {
        QImage atlas(256, 512, QImage::Format_ARGB32);
        atlas.fill(colour);
        for (int index = 0; index < 512; ++index) {
            atlas.setPixelColor(12 * 16 + index % 32, 18 * 16 + index / 32,
                                QColor(0, 0, 255, index % 32 < 16 ? 0 : 60));
        }
        atlas.save(file(name));
        return file(name);
    }

private slots:
    void savesAServersLevelWithABackupOfTheSet()
    {
        const TestServer server;
        openFile(server.path());
        QVERIFY(find<QDockWidget>("environment-dock").isVisible() &&
                !find<QDockWidget>("portals-dock").isHidden());
        step("extend -x 2");
        QVERIFY(answering({"unloaded"}, [this] {
                    QVERIFY(saveTo(bench().session.source->path, galaxyFormat));
                }).contains("/unload yard"));
        QCOMPARE(server.query("SELECT X FROM Messagesyard"), QStringList("14"));
        const Scene backup = loadLevel(pathOf(backups().first().path)).scene;
        QVERIFY(backups().first().name == "yard.lvl" && backup.level.size().x == 32 &&
                backup.state.attachments->size() == 4);

        // It asks only once, and knows what it wrote.
        bench().session.undo();
        QVERIFY(saveTo(server.path(), galaxyFormat));
        QCOMPARE(server.query("SELECT X FROM Messagesyard") + server.query("SELECT ExitX FROM Portalshub"),
                 QStringList({"12", "10", "10"}));
    }

    void aLoneFileAsksForItsDefinitions()
    {
        const TestServer server;
        QFile::copy(server.path(), file("alone.lvl"));
        openFile(file("alone.lvl"));
        QTRY_VERIFY(find<QWidget>("unknown-ids").isVisible());
        QVERIFY(find<QWidget>("unknown-ids").findChild<QLabel*>()->text().contains("66, 67"));
        answering({server.path("blockdefs/global.json")}, [this] { press("unknown-ids/choose"); });
        QCOMPARE(definition(67).name, "Wall");
        QTRY_VERIFY(!find<QWidget>("unknown-ids").isVisible());
        answering({file("out.json")}, [this] { trigger("export-blocks"); });
        QVERIFY(contentOf(file("out.json")).contains(R"("Name": "Wall")"));
    }

    void theViewFollowsTheEnvironmentDock()
    {
        trigger("environment");
        const glm::vec3 outside(-30, static_cast<float>(level().size().y) / 2, 20);
        lookAt({10, 60, 20}, outside);
        const QColor plain = pixelAt(outside);
        press("surroundings");
        QTRY_VERIFY(find<QWidget>("environment-dock/ocean").isEnabled());
        choose("environment-dock/ocean", "Lava");
        const QColor lava = pixelAt(outside, 6);
        QVERIFY(plain.blue() > 240 && lava.red() > 180 && lava.blue() < 90);

        const int steps = document().history().position();
        const QImage before = picture();
        auto& slider = *find<QWidget>("water-level").findChild<QSlider*>();
        slider.setSliderDown(true);
        slider.setValue(9);
        slider.setValue(5);
        QVERIFY(picture() != before && document().history().position() == steps);
        slider.setSliderDown(false);
        QVERIFY(environment().waterLevel == 5 && document().history().position() == steps + 1);

        filling(
            [this] {
                qobject_cast<QColorDialog*>(QApplication::activeModalWidget())->setCurrentColor(Qt::green);
                QVERIFY(bench().environment().colour(Environment::Sky) == Rgb(0, 255, 0) &&
                        !environment().colours[Environment::Sky]);
            },
            [this] { press("environment-dock/sky/choose"); });
        QVERIFY(environment().colours[Environment::Sky] == Rgb(0, 255, 0));
        bench().session.goTo(steps);
        QCOMPARE(picture(), before);
    }

    void theSkyHasAGradientAndWaterAFog()
    {
        step("environment water_level=default sky=0000ff fog=ff0000 cloud_height=-100");
        lookAt({20, 40, 20}, {120, 90, 20});
        const QColor high = pixelAt({120, 150, 20});
        const QColor low = pixelAt({120, 44, 20});
        QVERIFY(high.blue() > low.blue() + 60 && low.red() > high.red() + 60);
        step("select 0,22,0 47,28,47");
        step("fill water");
        step("select none");
        lookAt({2, 25, 2}, {40, 21, 40});
        QVERIFY(pixelAt(groundAt(40, 40)).green() < 70);
    }

    void slopesShowFromAbove()
    {
        step("select 0,0,0 47,21,47");
        step("fill white_wool");
        for (int layer = 0; layer < 8; ++layer) {
            step(QString("box %1,%3,0 %2,%3,47 white_wool")
                     .arg(16 + layer)
                     .arg(32 - layer)
                     .arg(ground + 1 + layer));
        }
        step("select none");
        lookAt({24, 400, 25}, {24, 22, 24});
        const int west = pixelAt({19.5f, 26, 24}).lightness();
        QVERIFY(west > pixelAt({29.5f, 26, 24}).lightness() + 30);
    }

    void theBlockEditorMakesOneStepOfEachChange()
    {
        trigger("edit-block");
        bench().hand.hotbar.take(45);
        press("block-dock/duplicate");
        QTRY_VERIFY(find<QWidget>("block-name").isEnabled());
        QCOMPARE(bench().hand.hotbar.tile(), 66);
        type("block-name", "<b>Post");
        choose("block-dock/collide", "Ice");
        type("block-dock/speed", "50");
        press("block-dock/top");
        auto& cells = find<QTableWidget>("block-dock/cells");
        QTest::mouseClick(cells.viewport(), Qt::LeftButton, {},
                          cells.visualItemRect(cells.item(1, 2)).center());
        QTRY_COMPARE(definition(66).textures[indexOf(Face::Up)], 18);

        auto& preview = find<QWidget>("block-preview");
        const QPoint topHandle = preview.rect().center() - QPoint(0, 60);
        QTest::mousePress(&preview, Qt::LeftButton, {}, topHandle);
        moveMouse(preview, topHandle + QPoint(0, 38), Qt::LeftButton);
        QTest::mouseRelease(&preview, Qt::LeftButton);
        const Definition made = definition(66);
        QVERIFY(made.name == "<b>Post" && made.collision == Definition::Ice && made.speed == 0.5f &&
                made.box().max == Cell(16, 8, 16));
        press("block-dock/walls");
        QVERIFY(level().tiles().definitions()->size() == 5 && document().history().position() == 7);
        bench().session.goTo(0);
        QVERIFY(level().tiles().definitions()->empty());
    }

    void serverBlocksAreFoundByName()
    {
        step("environment water_level=default");
        type("tiles-dock/search", "door red");
        QCOMPARE(level().tiles()[bench().hand.hotbar.tile()].name, "door_red");
    }

    void portalsMessagesAndZonesArePlacedAndEdited()
    {
        using Kind = Attachment::Kind;
        trigger("tool-portal");
        trigger("portals");
        QTest::qWait(100);
        drag({groundAt(10, 30), groundAt(20, 20)});
        QVERIFY(only(Kind::Portal).link == Cell(20, ground + 1, 20) &&
                wordAt(level(), {10, ground + 1, 30}) == "air_portal");
        click(groundAt(25, 25), Qt::ShiftModifier);
        QVERIFY(only(Kind::Portal).link == Cell(25, ground + 1, 25));
        QTRY_COMPARE(find<QSpinBox>("portals-dock/exit/x").value(), 25);
        type("portals-dock/level", "Hub");
        QCOMPARE(*only(Kind::Portal).data, "hub");
        press("portals-dock/remove");
        QVERIFY(document().state().attachments->empty() && level().at({10, ground + 1, 30}) == tile::air);

        choose("portal-options/kind", "Message");
        click(groundAt(12, 30));
        QTRY_VERIFY(find<QWidget>("portals-dock/text").isVisible());
        type("portals-dock/text", "<h1>%1");
        hover(centreOf({12, ground + 1, 30}));
        QVERIFY(*only(Kind::Message).data == "<h1>%1" && find<QLabel>("aim").text().endsWith("<h1>%1"));

        choose("portal-options/kind", "Zone");
        drag({groundAt(15, 25), groundAt(20, 20)});
        QTRY_VERIFY(find<QWidget>("portals-dock/rank").isVisible());
        choose("portals-dock/rank", "Operators");
        type("zone-to/y", "30");
        QVERIFY((zoneSetting(only(Kind::Zone), "PerBuild") == "80" &&
                 only(Kind::Zone).cells() == CellBox::between({15, ground, 20}, {20, 30, 25})));
        choose("portal-options/kind", "Portal");
    }

    void aLevelRemembersItsPack()
    {
        const TestServer server;
        const auto isRed = [this] { return (*bench().user.atlas)->at(0, 0) == Colour(255, 0, 0, 255); };
        openFile(server.path());
        answering({pack("red.png", Qt::red)}, [this] { trigger("level-textures"); });
        answering({"anyway"}, [&] { QVERIFY(isRed() && saveTo(file("a.cw"), classicWorldFormat)); });
        QVERIFY(!gunzipped(contentOf(file("a.cw"))).contains(file("").toUtf8()));
        for (const QString& path : {server.path(), file("a.cw")}) {
            restart();
            QVERIFY(!isRed());
            openFile(path);
            QTRY_VERIFY(isRed());
        }
        trigger("new");
        QTRY_VERIFY(!isRed());
    }

    void clearAndFaintTexelsAreDrawnAsTheyAre()
    {
        answering({pack("red.png", Qt::red)}, [this] { trigger("level-textures"); });
        for (const char* line :
             {"define 70 texture=300 to=16,8,16 shadow=off",
              "define 71 texture=301 draw=translucent shadow=off", "select 10,22,30 10,22,30", "fill 70",
              "select 12,22,30 12,22,30", "fill 71", "select none"}) {
            step(line);
        }
        lookAt({11.5f, 27, 34}, {11.5f, 22, 30.5f});
        const QColor clear = pixelAt({10.5f, 22.5f, 30.5f});
        const QColor faint = pixelAt({12.5f, 23, 30.9f});
        QVERIFY2(clear.red() > 240 && clear.blue() < 10, qPrintable(clear.name()));
        QVERIFY2(std::abs(faint.blue() - 60) < 15 && faint.red() > 170, qPrintable(faint.name()));
    }
};

LOAM_WINDOW_TEST_MAIN(ServerLevelTest)
#include "server_level_test.moc"
