#include "core/edit/document.h"
#include "tests/support/browser.h"
#include "tests/support/cli_runner.h"

#include <QRegularExpression>
#include <QTest>

using namespace loam;
using namespace loam::test;

class PageTest : public QObject {
    Q_OBJECT

    void exportPage(const Scene& scene)
    {
        saveLevel(pathOf(m_shell.path("level.cw")), {scene, std::make_shared<const Origin>()},
                  classicWorldFormat);
        const Outcome outcome = m_shell.run("loam-cli export-web level.cw -o page.html");
        QVERIFY2(outcome.status == 0, qPrintable(outcome.err));
    }

    void show(Browser& browser) const
    {
        browser.open(m_shell.path("page.html"));
        browser.waitUntil("performance.getEntriesByName('first frame').length");
    }

    static void play(Browser& browser)
    {
        browser.click(middle);
        browser.waitUntil("document.pointerLockElement");
    }

    static Scene download(Browser& browser)
    {
        browser.key("Escape", true);
        browser.waitUntil("!document.pointerLockElement");
        browser.press("download");
        return loadLevel(pathOf(browser.downloaded())).scene;
    }

    static bool isGrass(QColor colour)
    {
        return colour.green() > colour.red() + 15 && colour.green() > colour.blue() + 30;
    }

    static constexpr QPoint middle{400, 300};
    Shell m_shell;

private slots:
    void init()
    {
        if (!QFile::exists(qEnvironmentVariable("LOAM_PROGRAMS") + "/../share/loam/player.html")) {
            QVERIFY(m_shell.run("loam-cli export-web level.cw -o page.html").failedWith(1, {"./dev build"}));
            QSKIP("The web player has not been built; ./dev test builds it.");
        }
    }

    void aPlayerWalksBreaksABlockAndDownloadsTheLevel()
    {
        // The wall is out of reach from the spawn.
        Scene scene = generateScene({.size = {48, 32, 48}, .flat = 1});
        fill(scene.level, {20, 22, 10}, {28, 25, 10}, 21);
        scene.state.spawn = Spawn::standingAt({24, 22, 18});
        scene.state.simulation.settings.rules.grass = false;
        exportPage(scene);
        Browser browser;
        show(browser);
        QVERIFY(isGrass(browser.picture().pixelColor(420, 240)));
        QCOMPARE(browser.picture().pixelColor(790, 10), QColor(128, 204, 255));

        play(browser);
        browser.click(middle, "right");
        QCOMPARE(browser.evaluate("game.changeCount()").toInt(), 0);
        browser.key("KeyW", true);
        QVERIFY(QTest::qWaitFor(
            [&] {
                const QColor corner = browser.picture().pixelColor(20, 20);
                return corner.red() > corner.blue();
            },
            60'000));
        browser.key("KeyW", false);
        browser.key("Digit4", true);
        browser.click(middle, "right");
        const QString asksFirst = "!dispatchEvent(new Event('beforeunload', {cancelable: true}))";
        QVERIFY(browser.evaluate(asksFirst).toBool());

        const Scene changed = download(browser);
        scene.level.set({24, 23, 10}, tile::air, Author::Hand);
        QCOMPARE(hashOf(changed.level), hashOf(scene.level));
        QVERIFY(!browser.evaluate(asksFirst).toBool());
        QCOMPARE(browser.complaints, QStringList());
    }

    void ticksGiveTheSameBlocksAsTheNativeBuild()
    {
        Document document(generateScene({.seed = 5, .size = {75, 64, 90}, .bushes = 20}));
        runSteps(
            document,
            "box 0,62,0 40,62,89 wood\nselect 50,0,0 60,63,89\nreplace grass dirt\nselect none\nzombies 20");
        Scene scene{Level(document.level().snapshot()), document.state()};
        scene.state.simulation.settings.density = 2000;
        exportPage(scene);
        Browser browser;
        show(browser);
        play(browser);
        browser.evaluate("for (let ticks = 0; ticks < 40;) ticks += game.advance(1000, 0, 0, false)");
        const Scene played = download(browser);
        QVERIFY(played.state.simulation.tickCount >= 40 && hashOf(played.level) != hashOf(scene.level));
        while (scene.state.simulation.tickCount < played.state.simulation.tickCount) {
            scene.state.simulation.tick(scene.level);
        }
        QCOMPARE(hashOf(played.level), hashOf(scene.level));
        QVERIFY(played.state.simulation.random == scene.state.simulation.random);
        QVERIFY(glm::distance(played.state.simulation.zombies->front().body.feet(),
                              scene.state.simulation.zombies->front().body.feet()) < 0.001f);
    }

    void itFollowsTheWindowAndSurvivesALostContext()
    {
        Scene scene = generateScene({.seed = 1});
        scene.state.properties = {"</script><b>x</b> & \xC3\xA9", "<img src=x onerror=alert(1)>"};
        exportPage(scene);
        QVERIFY(contentOf(m_shell.path("page.html")).size() < 700'000);
        Browser browser;
        show(browser);
        QCOMPARE(browser.evaluate("document.title").toString().toStdString(), scene.state.properties.name);
        QCOMPARE(browser.evaluate("element('author').innerText").toString(),
                 "by <img src=x onerror=alert(1)>");
        QCOMPARE(browser.evaluate("document.querySelectorAll('b, img').length").toInt(), 0);

        browser.resize({900, 500}, 1.5);
        browser.waitUntil("view.width === 1350 && view.height === 750");
        browser.evaluate("var losing = view.getContext('webgl2').getExtension('WEBGL_lose_context'); "
                         "losing.loseContext()");
        browser.waitUntil("element('message').textContent");
        browser.evaluate("losing.restoreContext()");
        browser.waitUntil("!element('message').textContent");
        QVERIFY(QTest::qWaitFor([&] { return browser.picture().pixelColor(700, 400).blue() < 150; }, 60'000));
        QCOMPARE(browser.complaints, QStringList());
    }

    void aBrowserWithoutWebGl2IsToldSo()
    {
        exportPage(generateScene({.size = Size(16)}));
        Browser browser({"--disable-webgl2"});
        browser.open(m_shell.path("page.html"));
        browser.waitUntil("element('message').textContent.includes('needs WebGL 2')");
        QCOMPARE(browser.evaluate("document.title").toString(), "page");
    }

    void itCarriesOnlyWhatPlayNeeds()
    {
        LevelFile file = decode(encode({generateScene({.size = Size(16)})}, classicWorldFormat));
        auto origin = std::make_shared<Origin>(*file.origin);
        nbt::Tag& metadata = origin->tree.value().compound("Metadata");
        metadata.compound("Server").set({nbt::Type::String, "Owner", "/home/secret"});
        nbt::Tag& definition = metadata.compound("CPE").compound("BlockDefinitions").compound("Block70");
        definition.children = {nbt::Tag::number("ID", std::int8_t{70}),
                               {nbt::Type::String, "Name", "Lamp"},
                               {nbt::Type::String, "Note", "secret"}};
        file.scene.level.define(Definitions({{70, {.name = "Lamp"}}}));
        file = edited(std::move(file), "box 1,1,1 1,1,1 oak_stairs[facing=east]\nbox 2,1,1 2,1,1 300");
        file.scene.state.attachments = attachedTo(file.scene.level, {signAt(Cell(1), "secret", 0)});
        saveLevel(pathOf(m_shell.path("secret.cw")), {file.scene, origin}, classicWorldFormat);
        QCOMPARE(m_shell.run("loam-cli export-web secret.cw -o page.html").status, 0);

        const QString page = contentOf(m_shell.path("page.html"));
        const QByteArray level = QByteArray::fromBase64(
            QRegularExpression(R"(id="level">([^<]*))").match(page).captured(1).toLatin1());
        QCOMPARE(decode(level).scene.level.tiles()[70].name, "Lamp");
        QCOMPARE(hashOf(decode(level).scene.level), hashOf(file.scene.level));
        QVERIFY(!page.contains("secret") && !gunzipped(level).contains("secret") &&
                !gunzipped(level).contains("seed="));
    }

    void aLevelTooLargeForABrowserIsRefused()
    {
        QVERIFY(m_shell
                    .run("loam-cli generate --flat --size 1024x129x1024 -o big.cw; loam-cli export-web "
                         "big.cw -o big.html")
                    .failedWith(1, {"big.cw", "134217728"}));
        QVERIFY(!QFile::exists(m_shell.path("big.html")));
    }
};

QTEST_GUILESS_MAIN(PageTest)
#include "page_test.moc"
