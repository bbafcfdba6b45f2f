// A level in a server's folder. What Loam wrote is read back with SQLite and Qt, not with Loam.

#include "core/formats/server_folder.h"
#include "tests/support/test_server.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QScopeGuard>
#include <QTest>

#include <dlfcn.h>
#include <sqlite3.h>

using namespace loam;
using namespace loam::test;

namespace {

/// Hears of each sync before it is done, and returns whether the disk is full.
std::function<bool()> onSync;

int sync(const char* name, int descriptor)
{
    if (onSync && onSync()) {
        errno = ENOSPC;
        return -1;
    }
    return reinterpret_cast<int (*)(int)>(dlsym(RTLD_NEXT, name))(descriptor);
}

constexpr auto portals = "SELECT * FROM Portalsyard";
constexpr auto messages = "SELECT * FROM Messagesyard";
constexpr auto arrivals = "SELECT * FROM Portalshub";
constexpr auto properties = "levels/level properties/yard.properties";

/// Changes every file of the set.
constexpr auto everything = "extend -x 3\nenvironment weather=rain\ndefine 67 name=Gate";

/// All that a server would make of the level.
QString summaryOf(const TestServer& server)
{
    const Scene scene = server.load().scene;
    return QStringList{hashOf(scene.level),
                       QString::number(scene.state.environment.weather),
                       QString::fromStdString(scene.level.tiles().definitions()->at(67).name),
                       server.query(portals).join(' '),
                       server.query(messages).join(' '),
                       server.query(arrivals).join(' ')}
        .join('\n');
}

QJsonObject entryOf(const TestServer& server, int id)
{
    for (const QJsonValueRef entry :
         QJsonDocument::fromJson(contentOf(server.path("blockdefs/lvl_yard.json"))).array()) {
        if (entry.toObject()["BlockID"] == id) {
            return entry.toObject();
        }
    }
    return {};
}

void restore(const TestServer& server, const QMap<QString, QByteArray>& files)
{
    for (const QString& name : server.files().keys()) {
        QFile::remove(server.path(name));
    }
    for (const auto& [name, content] : files.asKeyValueRange()) {
        server.put(name, content);
    }
}

/// What the folder holds at each sync of a save, which is what a kill would leave.
QList<QMap<QString, QByteArray>> statesWhileSaving(const TestServer& server)
{
    QList<QMap<QString, QByteArray>> states;
    const QScopeGuard stop([] { onSync = nullptr; });
    onSync = [&] {
        states << server.files();
        return false;
    };
    server.edit(everything);
    return states;
}

} // namespace

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the C library's are reserved.
extern "C" int fsync(int descriptor)
{
    return sync("fsync", descriptor);
}

extern "C" int fdatasync(int descriptor)
{
    return sync("fdatasync", descriptor);
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

class ServerTest : public QObject {
    Q_OBJECT

private slots:
    void readsTheWholeLevel()
    {
        const LevelFile file = TestServer().load();
        const Tile& slab = file.scene.level.tileAt({8, 2, 8});
        QCOMPARE(slab.name, "Slab");
        QVERIFY(slab.box.max == glm::vec3(1, 0.5f, 1) &&
                file.scene.level.tileAt({27, 2, 18}).box.max == glm::vec3(1, 1, 0.25f));
        QVERIFY((slab.textures == FaceTextures{1, 2, 5, 6, 3, 300}));
        QCOMPARE(file.scene.level.tiles().definitions()->size(), 2);
        const Environment expected{.colours = {Rgb(0x33, 0x66, 0x99), Rgb(0xFF, 0xCC, 0x99)},
                                   .waterLevel = 2,
                                   .oceanBlock = 10,
                                   .sideOffset = -1};
        QVERIFY(file.scene.state.environment == expected);
        const Attachments& all = file.scene.state.attachments;
        QVERIFY(countOf(all, Attachment::Kind::Portal) == 2 && countOf(all, Attachment::Kind::Arrival) == 1);
        QCOMPARE(*std::ranges::find(*all, Attachment::Kind::Message, &Attachment::kind)->data, "It's ♥");
        QVERIFY(file.origin->notes.empty());
    }

    void anUnchangedLevelLeavesTheOtherFilesAlone()
    {
        const TestServer server;
        const auto before = server.files();
        QCOMPARE(server.losses(server.load()), QStringList());
        server.edit("");
        QCOMPARE(server.files(), before);
    }

    void rowsFollowTheirBlocks_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QStringList>("ownPortals");
        QTest::addColumn<QString>("arrival");
        const QString toHub = "27|2|18|hub|1|2|3";
        const QString within = "4|2|7|yard|25|2|20";
        const auto row = [](const char* script, const QStringList& rows, const char* arrival = "10|2|10") {
            QTest::newRow(script) << script << rows << arrival;
        };
        row("select 4,2,7 4,2,7;move 1,1,0", {toHub, "5|3|7|yard|25|2|20"});
        row("select 25,1,20 25,1,20;move 0,3,1", {toHub, "4|2|7|yard|25|5|21"});
        row("select 9,0,9 11,4,11;move 2,0,0", {toHub, within}, "12|2|10");
        row("extend -x 3;extend -y 1", {"30|3|18|hub|1|2|3", "7|3|7|yard|28|3|20"}, "13|3|10");
        row("select 2,0,0 20,15,23;crop", {"2|2|7|yard|18|2|20"}, "8|2|10");
        row("select all;copy;rotate 180;paste 0,0,0", {"27|2|16|yard|6|2|3", "4|2|5|hub|1|2|3"});
        row("select 4,2,7 4,2,7;copy;paste 5,2,7", {toHub, within, "5|2|7|yard|25|2|20"});
        row("select 0,0,7 26,3,20;stack 1 +y", {toHub, within, "4|6|7|yard|25|6|20"});
        row("select 24,0,19 26,3,21;cut;paste 0,8,0", {toHub, "4|2|7|yard|1|10|1"});
        row("select 9,0,9 11,3,11;cut;paste 0,8,0", {toHub, within}, "1|10|1");
        row("select 9,0,9 11,3,11;copy;paste 0,8,0", {toHub, within});
        row("select all;replace blue_portal orange_portal", {toHub, within});
        row("select all;delete", {});
        row("select all;delete;undo", {toHub, within});
        row("portal 4,2,7 1,2,1 Hub", {toHub, "4|2|7|hub|1|2|1"});
    }

    void rowsFollowTheirBlocks()
    {
        QFETCH(QString, script);
        QFETCH(const QStringList, ownPortals);
        QFETCH(const QString, arrival);
        const TestServer server;
        server.edit(script.replace(';', '\n').toStdString());
        QCOMPARE(server.query(portals), ownPortals);
        QCOMPARE(server.query(arrivals), QStringList({"5|5|5|Yard|" + arrival, "6|6|6|hub|10|2|10"}));
        QVERIFY(server.load().origin->notes.empty()); // Each row has its block.
    }

    void aCropSaysWhichExitsItCutOff()
    {
        Document document(TestServer().load().scene);
        QVERIFY(textsOf(runSteps(document, "select 0,0,0 8,15,23\ncrop"))
                    .join(' ')
                    .startsWith("2 of the portals"));
    }

    void messagesAreStoredAsTheServerDoes()
    {
        const TestServer server;
        const LevelFile file = edited(server.load(), "message 1,2,1 \"&aé 'x' \"\"#1\"\" 日\" # A comment");
        QVERIFY(server.losses(file).join(' ').contains("characters that the server's chat does not have"));
        server.save(file);
        QCOMPARE(server.query(messages),
                 QStringList({"12|3|5|It\\'s \x03", "1|2|1|&a\xC2\x82 \\'x\\' \"#1\" ?"}));
    }

    void changesGoToTheLevelsOwnFiles()
    {
        const TestServer server;
        const auto before = server.files();
        server.edit("define 67 top=9\ndefine 700 name=New tint=ff8000 to=16,4,8\nenvironment sky=default "
                    "fog=102030 sides=700 cloud_height=-1");
        const auto after = server.files();
        for (const char* shared : {"blockdefs/global.json", "blockprops/default.txt",
                                   "properties/server.properties", "MCGalaxy.db"}) {
            QCOMPARE(after[shared], before[shared]);
        }
        QVERIFY(entryOf(server, 66)["OfAPlugin"] == "kept" && entryOf(server, 67)["OfAPlugin"] == "kept" &&
                entryOf(server, 67)["TopTex"] == 9);
        const QJsonObject made = entryOf(server, 700);
        QVERIFY(made["Name"] == "#New" && made["FogG"] == 128 && made["MaxZ"] == 4 && made["MaxY"] == 8);
        // The server would no longer give the level's own block its role.
        QVERIFY(after["blockprops/_yard.txt"].startsWith("323:False:False:False:False:True:"));
        QCOMPARE(after[properties], QByteArray(before[properties])
                                        .replace("skycolor = 336699", "SkyColor = 99CCFF")
                                        .replace("FogColor = ", "FogColor = 102030")
                                        .replace("EdgeBlock = 255", "EdgeBlock = 956")
                                        .replace("CloudsHeight = -1", "CloudsHeight = -1.0"));
    }

    void aDefinitionOfAllLevelsCannotBeRemoved()
    {
        const TestServer server;
        QVERIFY(server.losses(edited(server.load(), "undefine 67"))
                    .join(' ')
                    .contains("gives to all its levels"));
    }

    void whatTheServerChangedMeanwhileStays()
    {
        const TestServer server;
        const LevelFile file =
            edited(server.load(), "environment weather=snow\nselect 12,3,5 12,3,5\nmove 0,1,0");
        server.query("UPDATE Portalsyard SET ExitX = 9");
        server.put(properties, contentOf(server.path(properties)).replace("336699", "112233"));
        server.put("blockdefs/global.json",
                   contentOf(server.path("blockdefs/global.json")).replace("Wall", "Fence"));
        server.save(file);
        QCOMPARE(server.query("SELECT DISTINCT ExitX FROM Portalsyard"), QStringList("9"));
        QCOMPARE(server.query("SELECT Y FROM Messagesyard"), QStringList("4"));
        QVERIFY(contentOf(server.path(properties)).contains("112233") &&
                contentOf(server.path(properties)).endsWith("Weather = 2\r\n"));
        QVERIFY(entryOf(server, 67).isEmpty());
    }

    void aCopyThatWasEditedAloneTakesNothingAway()
    {
        const TestServer server;
        auto before = server.files();
        const LevelFile alone =
            edited(decode(before.take("levels/yard.lvl")), "select 0,5,0 1,5,1\nfill rock");
        QCOMPARE(server.losses(alone), QStringList());
        server.save(alone);
        auto after = server.files();
        after.remove("levels/yard.lvl");
        QCOMPARE(after, before);
        QVERIFY(server.losses(edited(decode(contentOf(server.path())), "extend -x 1"))
                    .join(' ')
                    .contains("whose blocks are not in this level (3)"));
    }

    void aCwCarriesItAllToAnotherServer()
    {
        const TestServer server;
        const LevelFile first =
            edited(server.load(), "environment fog_distance=40 cloud_speed=-512 "
                                  "texture_address=\"http://a.invalid/b.zip#c\"\nzone 1,1,1 3,3,3 A zone");
        const LevelFile carried = decode(encode(first, classicWorldFormat));
        const QTemporaryDir other;
        QDir(other.path()).mkdir("levels");
        const std::filesystem::path path = pathOf(other.filePath("levels/copy.lvl"));
        saveLevel(path, {carried.scene, carried.origin}, galaxyFormat);
        const Scene last = loadLevel(path).scene;
        QVERIFY(last.level.tiles().definitions() == first.scene.level.tiles().definitions());
        QVERIFY(last.state.environment == first.scene.state.environment &&
                last.state.blockProperties == first.scene.state.blockProperties);
        ServerRows rows = rowsOf(*first.scene.state.attachments);
        std::erase_if(rows, [](const auto& row) { return row.second.kind == Attachment::Kind::Arrival; });
        QVERIFY(rows.size() == 3 && rowsOf(*last.state.attachments) == rows &&
                countOf(last.state.attachments, Attachment::Kind::Zone) == 1);
        QVERIFY(
            textsOf(galaxyFormat.losses({carried.scene, carried.origin}, pathOf(other.filePath("alone.lvl")))
                        .data)
                .contains("where the portals lead (2)"));
    }

    void aKillAtAnyPointLeavesTheOldSetOrTheNew()
    {
        const TestServer server;
        const QString before = summaryOf(server);
        const auto states = statesWhileSaving(server);
        const QString after = summaryOf(server);
        QMap<QString, int> outcomes;
        for (const auto& state : states) {
            restore(server, state);
            ++outcomes[summaryOf(server)];
            server.edit("");
            QCOMPARE(server.files().keys().filter(".loam-s") + server.files().keys().filter(".loam-new"),
                     QStringList());
        }
        QCOMPARE(outcomes.size(), 2);
        QVERIFY(outcomes[before] > 3 && outcomes[after] > 3);
    }

    void aCutOffSaveNeverOverwritesLaterWork()
    {
        const TestServer server;
        const auto states = statesWhileSaving(server);
        restore(server, *std::ranges::find_if(states, [](const auto& state) {
                    return state.contains("levels/yard.lvl.loam-save");
                }));
        const QByteArray later =
            encode(edited(decode(contentOf(server.path())), "select 0,9,0 0,9,0\nfill rock"), galaxyFormat);
        server.put("levels/yard.lvl", later);
        QVERIFY(textsOf(server.load().origin->notes).join(' ').contains(".unsaved"));
        QCOMPARE(contentOf(server.path()), later);
        QCOMPARE(decode(contentOf(server.path("levels/yard.lvl.unsaved"))).scene.level.size().x, 35);
    }

    void aFullDiskAtAnyPointLeavesTheOldSetOrTheNew()
    {
        const TestServer server;
        const auto start = server.files();
        const QString before = summaryOf(server);
        const qsizetype syncs = statesWhileSaving(server).size();
        const QString after = summaryOf(server);
        int failures = 0;
        for (int first = 0; first < syncs; ++first) {
            restore(server, start);
            onSync = [left = first]() mutable { return left-- <= 0; };
            const bool failed = errorOf([&] { server.edit(everything); }).has_value();
            onSync = nullptr;
            QCOMPARE(summaryOf(server), failed ? before : after);
            failures += failed ? 1 : 0;
        }
        QVERIFY(failures > 3);
    }

    void aLockedDatabaseChangesNothing()
    {
        const TestServer server;
        const LevelFile file = edited(server.load(), everything);
        const auto before = server.files();
        sqlite3* other = nullptr;
        sqlite3_open(pathOf(server.path("MCGalaxy.db")).c_str(), &other);
        QCOMPARE(sqlite3_exec(other, "BEGIN IMMEDIATE", nullptr, nullptr, nullptr), SQLITE_OK);
        QCOMPARE(errorOf([&] { server.save(file); }), ErrorCode::DatabaseLocked);
        sqlite3_close(other);
        QCOMPARE(server.files(), before);
    }

    void aDamagedFileIsNamedAndNeverReplaced()
    {
        for (const QString name : {"blockdefs/lvl_yard.json", "blockdefs/global.json", "MCGalaxy.db"}) {
            const TestServer server;
            server.put(name, "[{\"BlockID\": 66, this is neither JSON nor a database");
            const auto before = server.files();
            QCOMPARE(errorOf([&] { server.load(); }), ErrorCode::ServerFile);
            const LevelFile rest = server.load(Reading::Salvage);
            QVERIFY(textsOf(rest.origin->notes).join(' ').contains(QFileInfo(name).fileName()));
            QCOMPARE(rest.scene.state.environment.oceanBlock, 10);
            QCOMPARE(errorOf([&] { server.save(rest); }), ErrorCode::ServerFile);
            QCOMPARE(server.files(), before);
        }
    }

    void textInUtf16IsRefused()
    {
        const TestServer server;
        server.put(properties, QByteArray::fromHex("fffe41003d003100"));
        QCOMPARE(errorOf([&] { server.load(); }), ErrorCode::ServerFile);
    }

    void takesFilesAsWindowsLeavesThem()
    {
        const TestServer server;
        const QString plain = summaryOf(server);
        for (const QString name :
             {"blockdefs/global.json", "blockdefs/lvl_yard.json", "blockprops/default.txt", properties}) {
            server.put(name, "\xEF\xBB\xBF" + contentOf(server.path(name))
                                                  .replace("\r", "")
                                                  .replace("\n", " \r\n")
                                                  .replace("BlockID", "blockid"));
        }
        QVERIFY(QDir().rename(server.path("blockdefs"), server.path("BlockDefs")) &&
                QDir().rename(server.path("MCGalaxy.db"), server.path("mcgalaxy.DB")));
        server.edit("define 66 top=1");
        QVERIFY(!QFileInfo::exists(server.path("blockdefs")) &&
                QDir().rename(server.path("mcgalaxy.DB"), server.path("MCGalaxy.db")));
        QCOMPARE(summaryOf(server), plain);
        QCOMPARE(server.load().scene.level.tileAt({8, 2, 8}).texture(Face::Up), 1);
    }

    void takesWholeNumbersWithAPoint()
    {
        const TestServer server;
        server.put(
            "blockdefs/lvl_yard.json",
            R"([{"BlockID": 66.0, "Name": "Pointed", "TopTex": 7.0, "Shape": 16, "MaxX": 16, "MaxY": 16, "MaxZ": 16}])");
        QCOMPARE(server.load().scene.level.tileAt({8, 2, 8}).texture(Face::Up), 7);
    }

    void saysWhatIsOutOfReach()
    {
        const TestServer server;
        server.query("INSERT INTO Messagesyard VALUES (0, 0, 0, 'stale')");
        QVERIFY(textsOf(server.load().origin->notes).join(' ').contains("1 of the portals and messages"));
        server.put("properties/server.properties", "UseMySQL = True");
        QVERIFY(textsOf(server.load().origin->notes).join(' ').contains("MySQL"));
        QVERIFY(server.losses(edited(server.load(), "message 1,2,1 hi")).join(' ').contains("MySQL"));
    }

    void aCopyHoldsTheSetAndNoSecrets()
    {
        const TestServer server;
        const QString before = summaryOf(server);
        const TestServer backup;
        restore(backup, {});
        ServerFolder::of(pathOf(server.path())).value().copyTo(pathOf(backup.path("")));
        const QByteArray all = backup.files().values().join();
        QVERIFY(!all.contains("secret") && !all.contains("somebody"));
        server.edit(everything);
        server.save(backup.load());
        QCOMPARE(summaryOf(server), before);
    }

    void opensTheSampleServers()
    {
        SKIP_WITHOUT_SAMPLES();
        const QDir samples(qEnvironmentVariable("LOAM_SAMPLE_LEVELS") + "/../samples");
        if (!samples.exists("server-made-gates")) {
            QSKIP("The sample servers are not beside the sample levels.");
        }
        const Scene gates = loadLevel(pathOf(samples.filePath("server-made-gates/levels/gates.lvl"))).scene;
        QCOMPARE(gates.level.tiles().definitions()->at(66).name, "Level Slab");
        QVERIFY(gates.state.environment.weather == Environment::Snow &&
                gates.state.environment.sideOffset == -1 && gates.state.attachments->size() == 3);
        const Scene tree = loadLevel(pathOf(samples.filePath("server-tree/levels/tree.lvl"))).scene;
        QVERIFY(tree.state.environment.oceanBlock == tile::grass && tree.state.blockProperties->contains(5));
    }
};

QTEST_GUILESS_MAIN(ServerTest)
#include "server_test.moc"
