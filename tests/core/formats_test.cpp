#include "core/formats/gzip.h"
#include "tests/support/fixtures.h"

#include <QTemporaryDir>

#include <unistd.h>

using namespace loam;
using namespace loam::test;

namespace {

using nbt::Tag;
using nbt::Type;
namespace fs = std::filesystem;

Tag smallWorld()
{
    Tag root{.name = "ClassicWorld"};
    for (const char* side : {"X", "Y", "Z"}) {
        root.set(Tag::number(side, std::int16_t{2}));
    }
    root.set({Type::ByteArray, "BlockArray", std::string("\1\2\3\4\5\6\7\310")});
    return root;
}

QByteArray fileOf(const Tag& root)
{
    return gzipped(nbt::serialise(root));
}

LevelFile busyLevel()
{
    LevelFile file{generateScene({.seed = 3, .size = {45, 50, 70}})};
    Scene& scene = file.scene;
    scene.level.set({44, 49, 69}, 201, Author::Hand);
    scene.state.properties = {"Caf\u00e9 \U0001F3DD", "me"};
    scene.state.environment.colours[Environment::Sky] = Rgb(1, 2, 3);
    scene.state.spawn = Spawn{{1, 300, 3}, 200, 5};
    scene.state.simulation.settings = {
        .density = 250, .rules = {.bushes = false}, .physics = physicsPresets()[1].physics};
    scene.state.simulation.scatterZombies(scene.level, 7, 1);
    for (int tick = 0; tick < 30; ++tick) {
        scene.state.simulation.tick(scene.level);
    }
    return file;
}

std::optional<ErrorCode> errorReading(const QByteArray& bytes)
{
    return errorOf([&] { decode(bytes); });
}

} // namespace

class FormatsTest : public QObject {
    Q_OBJECT

private slots:
    void otherProgramsQuirksAreRepaired()
    {
        SKIP_WITHOUT_SAMPLES();
        QCOMPARE(cellText(openSample("cw/spawn-in-32nds").scene.spawn().cell), "129,34,112");
        LevelFile hub = openSample("cw/swapped-hub");
        QCOMPARE(sizeText(hub.scene.level.size()), "128x64x128");
        hub.scene.level.set(Cell(1), 77, Author::Hand);
        QCOMPARE(sizeText(decode(encode(hub, classicWorldFormat)).scene.level.size()), "128x64x128");
    }

    void aSavedWorldHasTheSameFuture()
    {
        LevelFile file = busyLevel();
        LevelFile copy = decode(encode(file, classicWorldFormat));
        QVERIFY(copy.scene.level.snapshot().hasHandWork());
        for (int tick = 0; tick < 30; ++tick) {
            file.scene.state.simulation.tick(file.scene.level);
            copy.scene.state.simulation.tick(copy.scene.level);
        }
        QCOMPARE(hashOf(copy.scene.level), hashOf(file.scene.level));
        QVERIFY(copy.scene.state == file.scene.state);
    }

    void theRawFileIsNoLargerThanTheGames()
    {
        QVERIFY(encode({generateScene({.seed = 1})}, rawFormat).size() <= 48'723);
    }

    void unknownIdsStayInARawLevelButAreNotAddedToOne()
    {
        LevelFile file = decode(QByteArray(volumeOf(gameSize), 1).replace(0, 1, "\x11"));
        QVERIFY(rawFormat.losses({file.scene, file.origin}).empty());
        file.scene.level.set(Cell(5), 20, Author::Hand);
        QCOMPARE(rawFormat.losses({file.scene, file.origin}).blocks.size(), 1);
        QCOMPARE(decode(encode(file, rawFormat)).scene.level.at(Cell(0)), 17);

        const LevelFile foreign = decode(encode(file, classicWorldFormat));
        QCOMPARE(rawFormat.losses({foreign.scene, foreign.origin}).blocks.size(), 2);
        QCOMPARE(decode(encode(foreign, rawFormat)).scene.level.at(Cell(0)), tile::wood);
        QVERIFY(errorOf([] { encode(busyLevel(), rawFormat); }) == ErrorCode::WrongSizeForFormat);
    }

    void idsAbove255SurviveUntilPaintedOver()
    {
        Tag root = smallWorld();
        root.set({Type::ByteArray, "BlockArray2", std::string("\1\2\0\0\0\0\0\0", 8)});
        LevelFile file = decode(fileOf(root));
        QCOMPARE(gunzipped(encode(file, classicWorldFormat)), gunzipped(fileOf(root)));
        file.scene.level.set({0, 0, 0}, tile::rock, Author::Hand);
        const LevelFile again = decode(encode(file, classicWorldFormat));
        QCOMPARE(wordAt(again.scene.level, {1, 0, 0}), "514");
        QCOMPARE(again.scene.level.at({0, 0, 0}), tile::rock);
    }

    void aWorldAsLongAsARawLevelIsNotTakenForOne()
    {
        Tag root = smallWorld();
        root.set({Type::ByteArray, "Padding"});
        root.set({Type::ByteArray, "Padding",
                  std::string(volumeOf(gameSize) - gunzipped(fileOf(root)).size(), 0)});
        QCOMPARE(sizeText(decode(fileOf(root)).scene.level.size()), "2x2x2");
    }

    void anyValidGzipWillDo()
    {
        const QByteArray plain = gunzipped(fileOf(smallWorld()));
        const QByteArray twoMembers =
            gzipped({partOf(plain.left(20).toStdString())}) + gzipped({partOf(plain.mid(20).toStdString())});
        for (const QByteArray& bytes : {plain, twoMembers, twoMembers + QByteArray(100, 0)}) {
            QCOMPARE(decode(bytes).scene.level.at({1, 1, 1}), 200);
        }
    }

    void badFilesNameTheirCause()
    {
        using enum ErrorCode;
        const QByteArray good = encode(busyLevel(), classicWorldFormat);
        for (const qsizetype length : {qsizetype{2}, qsizetype{10}, good.size() / 2, good.size() - 1}) {
            QVERIFY(errorReading(good.left(length)) == CutShort);
        }
        QVERIFY(errorReading(QByteArray(good).replace(good.size() - 8, 4, "oops")) == Damaged);
        QVERIFY(errorReading("Dear diary") == NotALevel);
        QVERIFY(errorReading(gzipped({})) == EmptyFile);

        const auto with = [](const Tag& tag) {
            Tag root = smallWorld();
            root.set(tag);
            return errorReading(fileOf(root));
        };
        QVERIFY(with(Tag::number("X", std::int16_t{3})) == BlockCountMismatch);
        QVERIFY(with(Tag::number("X", std::int16_t{-1})) == SizePastLimits);
        QVERIFY(with(Tag::number("X", 2.0f)) == BadTag);
        QVERIFY(with({.name = "Metadata",
                      .children = {{.name = "Loam", .children = {Tag::number("Version", 99)}}}}) ==
                NewerVersion);
        QVERIFY(errorReading(fileOf({.children = {{.name = "Data"}}})) == ModernLevel);
        QVERIFY(errorReading(QByteArray("\x0A\0\0", 3).repeated(500)) == NestedTooDeep);
    }

    void aFailedSaveLeavesTheOldFileAndNothingElse()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("level.cw");
        writeBytes(path, "old");
        const LevelFile file = busyLevel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, saveLevel(pathOf(path), {file.scene, file.origin},
                                                      classicWorldFormat, [](double) { throw Cancelled(); }));
        QCOMPARE(contentOf(path), "old");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), {"level.cw"});
        QVERIFY(errorOf([&] { writeFile(pathOf(folder.filePath("no/such")), {}); }) ==
                ErrorCode::CannotWrite);
        QVERIFY(errorOf([&] { writeFile(pathOf(folder.path()), {}); }) == ErrorCode::NotAFile);
    }

    void draftsThatNobodyIsWritingAreSweptAway()
    {
        const QTemporaryDir folder;
        const auto drafts = [&] {
            return QDir(folder.path()).entryList({".loam-*"}, QDir::Files | QDir::Hidden);
        };
        writeBytes(folder.filePath(".loam-123.part"), "left by a kill");
        fs::last_write_time(pathOf(folder.filePath(".loam-123.part")),
                            fs::file_time_type::clock::now() - std::chrono::hours(1));
        writeFile(pathOf(folder.filePath("slow")), [&](const Sink& sink) {
            writeFile(pathOf(folder.filePath("quick")), [](const Sink& other) { other(bytesOf("b")); });
            QCOMPARE(drafts().size(), 1);
            sink(bytesOf("a"));
        });
        QCOMPARE(contentOf(folder.filePath("slow")), "a");
        QVERIFY(drafts().isEmpty());
    }

    void aSaveKeepsTheGroup()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("level");
        writeBytes(path, "old");
        std::vector<gid_t> groups(getgroups(0, nullptr));
        getgroups(static_cast<int>(groups.size()), groups.data());
        groups.push_back(1); // Root may choose any.
        const auto other = std::ranges::find_if(groups, [&](gid_t group) {
            return group != getegid() && chown(pathOf(path).c_str(), geteuid(), group) == 0;
        });
        if (other == groups.end()) {
            QSKIP("This user is in only one group.");
        }
        writeFile(pathOf(path), [](const Sink& sink) { sink(bytesOf("new")); });
        QCOMPARE(QFileInfo(path).groupId(), *other);
    }

    void aSaveKeepsLinksAndPermissions()
    {
        const QTemporaryDir folder;
        const fs::path target = pathOf(folder.filePath("target"));
        const fs::path link = pathOf(folder.filePath("link"));
        writeBytes(folder.filePath("target"), "old");
        fs::permissions(target, fs::perms::owner_all);
        fs::create_symlink("target", link);
        writeFile(link, [](const Sink& sink) { sink(bytesOf("new")); });
        QVERIFY(fs::is_symlink(link));
        QCOMPARE(contentOf(folder.filePath("target")), "new");
        QVERIFY(fs::status(target).permissions() == fs::perms::owner_all);
    }
};

QTEST_GUILESS_MAIN(FormatsTest)
#include "formats_test.moc"
