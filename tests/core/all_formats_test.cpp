#include "core/formats/gzip.h"
#include "tests/support/fixtures.h"

#include <QTemporaryDir>

using namespace loam;
using namespace loam::test;

namespace {

/// A gzip file that starts with `head`, goes on with zeros, and ends with `tail`.
QByteArray bomb(const std::string& head, int megabytes, const std::string& tail = {})
{
    const Part zeros{1 << 20, [](std::span<std::uint8_t> out) { std::ranges::fill(out, 0); }};
    return gzipped(framed(head, Parts(megabytes, zeros), tail));
}

std::string voxFile(const std::string& chunks)
{
    std::string file("VOX \x96\0\0\0MAIN\0\0\0\0", 16);
    append(file, static_cast<std::int32_t>(chunks.size()), std::endian::little);
    return file + chunks;
}

} // namespace

class AllFormatsTest : public QObject {
    Q_OBJECT

private slots:
    void everyRealFileOpensAndRoundTrips()
    {
        SKIP_WITHOUT_SAMPLES();
        for (const Record& sample : samples({})) {
            const QString name = sample["file"];
            if (name.startsWith("heightmap")) {
                continue;
            }
            const LevelFile file = loadLevel(pathOf(sample["path"]));
            const Level& level = file.scene.level;
            const Format& format = *file.origin->format;
            QVERIFY2(name.contains("swapped") || sizeText(level.size()) == sample["size"].toStdString(),
                     qPrintable(name));
            const bool isMapped = !file.origin->notes.empty() || sample["blocks_sha256"] == "-" ||
                                  name.startsWith("schematic") || name.startsWith("mclevel") ||
                                  name.contains("palette");
            QVERIFY2(isMapped || name.contains("lvl/") || hashOf(level) == sample["blocks_sha256"],
                     qPrintable(name));
            QVERIFY2(&format != &voxFormat ||
                         level.bounds().volume() - countOf(level, tile::air) == sample["non_air"].toInt(),
                     qPrintable(name));
            if (format.write == nullptr) {
                continue;
            }
            QVERIFY2(format.losses({file.scene, file.origin}).blocks.empty(), qPrintable(name));
            const QByteArray saved = encode(file, format);
            const LevelFile again = decode(saved);
            QVERIFY2(hashOf(again.scene.level) == hashOf(level) && again.scene.state == file.scene.state,
                     qPrintable(name));
            if (&format == &galaxyFormat) {
                QCOMPARE(sha256(bytesOf(gunzipped(saved).mid(18, level.bounds().volume()).toStdString())),
                         sample["blocks_sha256"]);
                QCOMPARE(again.origin->extras.size(), file.origin->extras.size());
            } else if (&format != &classicFormat && &format != &voxFormat &&
                       name != "mclevel/minimal.mclevel" && file.origin->unsavable.empty()) {
                QVERIFY2(gunzipped(saved) == gunzipped(contentOf(sample["path"])), qPrintable(name));
            }
        }
    }

    void randomLevelsComeBackAsEachWriterSays()
    {
        Random random(1);
        for (const Format* format : writableFormats()) {
            std::vector<TileId> ids(format == &voxFormat ? narrowTiles : idCount);
            std::iota(ids.begin(), ids.end(), 0);
            for (const Size size : {Size(1), Size(17, 33, 5), Size(300, 3, 259), gameSize}) {
                if ((format == &rawFormat) != (size == gameSize)) {
                    continue;
                }
                const std::uint8_t yaw = format == &indevFormat ? 0 : 64; // Indev has none.
                const LevelFile file{{randomLevel(size, random, ids), {.spawn = Spawn{size - 1, yaw}}}};
                const Scene back = decode(encode(file, *format)).scene;
                const auto comesBack = [&](Cell cell) {
                    const Tile& was = file.scene.level.tileAt(cell);
                    return back.level.tileAt(cell).key ==
                           (format->standIn != nullptr ? format->standIn(was, *file.origin) : was.key);
                };
                for (int round = 0; round < 3000; ++round) {
                    QVERIFY2(comesBack(randomCell(back.level.bounds(), random)), format->name);
                }
                QCOMPARE(format->losses({file.scene, file.origin}).blocks.empty(),
                         hashOf(back.level) == hashOf(file.scene.level));
                QVERIFY2(!format->holds.spawn || size == Size(1) ||
                             back.state.spawn == file.scene.state.spawn,
                         format->name);
            }
        }
    }

    void blockDefinitionsAreUsed()
    {
        SKIP_WITHOUT_SAMPLES();
        const Level level = openSample("cw/palette").scene.level;
        QVERIFY(!level.tiles()[tile::grass].isStandard() &&
                level.tiles()[tile::grass].tick == TickRule::None);
        QVERIFY(!level.tiles()[200].name.empty());
    }

    void fcraftFilesOfBothVersionsOpen()
    {
        using namespace std::string_literals;
        const std::string blocks = "\1\2\3\4\5\x11";
        const std::string gzip = gzipped({partOf(blocks)}).toStdString();
        // Each is 1 by 2 by 3, with the spawn at 0,1,2 in 1/32.
        const std::string second = "\2\0\0\xFC\1\0\3\0\2\0\0\0\x40\0\x20\0\7\0\0\0"s + gzip;
        const std::string third = "\x40\xAF\xC2\x0F\x0D\1\0\2\0\3\0\0\0\0\0\x20\0\0\0\x40\0\0\0\7\0"s +
                                  std::string(29, 0) + gzip.substr(10, gzip.size() - 18);
        for (const std::string& bytes : {second, third}) {
            const Scene scene = decode(QByteArray::fromStdString(bytes)).scene;
            QCOMPARE(sizeText(scene.level.size()), "1x2x3");
            QCOMPARE(textOf(scene.level.blocks()), blocks);
            QVERIFY(scene.state.spawn == (Spawn{{0, 1, 2}, 7}));
        }
    }

    void anIndevLevelKeepsItsTorchesAndChests()
    {
        using nbt::Tag;
        using nbt::Type;
        const Tag map{.name = "Map",
                      .children = {Tag::number("Width", std::int16_t{3}),
                                   Tag::number("Height", std::int16_t{1}),
                                   Tag::number("Length", std::int16_t{1}),
                                   {Type::ByteArray, "Blocks", "\x15\x32\x36"},
                                   {Type::ByteArray, "Data", "\x0F\x5F\x0F"}}};
        const Tag chests{.type = Type::List,
                         .name = "TileEntities",
                         .children = {{.children = {Tag::number("Pos", 2), {Type::String, "id", "Chest"}}}},
                         .elementType = Type::Compound};
        const Scene scene =
            decode(gzipped(nbt::serialise({.name = "MinecraftLevel", .children = {map, chests}}))).scene;
        QCOMPARE(wordAt(scene.level, {0, 0, 0}), "red_wool");
        QCOMPARE(wordAt(scene.level, {1, 0, 0}), "50:5");
        QCOMPARE(cellText(scene.state.attachments->at(0).cells().min), "2,0,0");
    }

    void aCutFileIsRefusedButCanBeSalvaged()
    {
        Random random(2);
        const LevelFile file{{randomLevel(gameSize, random, {1, 1, 1, 2, 3}), {}}};
        for (const Format* format : writableFormats()) {
            const QByteArray whole = encode(file, *format);
            const QByteArray cut = whole.left(whole.size() / 2);
            QVERIFY2(errorOf([&] { decode(cut); }) == ErrorCode::CutShort, format->name);
            const LevelFile saved = decode(cut, Reading::Salvage);
            const auto blocks = saved.scene.level.blocks();
            // A .vox file's palette comes last, so there only the shape can survive.
            const auto isRight = [format](TileId got, TileId was) {
                return format == &voxFormat ? got != tile::air : got == was;
            };
            QVERIFY2(std::ranges::equal(blocks.first(1'500'000), file.scene.level.blocks().first(1'500'000),
                                        isRight),
                     format->name);
            QVERIFY2(blocks.back() == tile::air && !saved.origin->notes.empty(), format->name);
        }
    }

    void bombsAndFalseSizesAreRefused()
    {
        using namespace std::string_literals;
        const auto errorIn = [](const QByteArray& bytes) { return errorOf([&] { decode(bytes); }); };
        QVERIFY(errorIn(bomb({}, 200)) == ErrorCode::Bomb);
        QVERIFY(errorIn(bomb("\x52\7\2\0\2\0\2\0"s, 200)) == ErrorCode::Bomb);
        QVERIFY(errorIn(bomb("\x0A\0\0\7\0\12BlockArray\x0C\x80\0\0"s, 200,
                             "\2\0\1X\0\1\2\0\1Y\0\1\2\0\1Z\0\1\0"s)) == ErrorCode::Bomb);
        QVERIFY(errorIn(bomb("\x52\7\0\4\0\4\0\4"s, 1)) == ErrorCode::CutShort);
        QVERIFY(errorIn(bomb("\x52\7\xFF\xFF\xFF\xFF\xFF\xFF"s, 1)) == ErrorCode::SizePastLimits);
        QVERIFY(errorIn(QByteArray::fromStdString("\x0A\0\0\x09\0\0\x0A\x7F\xFF\xFF\xFF"s +
                                                  std::string(2'000'000, 0))) == ErrorCode::TooManyTags);
        const std::string selfParent = "nGRP\x10\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\1\0\0\0\0\0\0\0"s;
        QVERIFY(errorIn(QByteArray::fromStdString(voxFile(selfParent))) == ErrorCode::NestedTooDeep);
    }

    void aLargeLevelWithTwoBytesABlockComesBack()
    {
        const LevelFile file{generateScene({.size = {1024, 70, 1024}})};
        const QByteArray whole = encode(file, schematicFormat);
        QVERIFY(std::ranges::equal(decode(whole).scene.level.blocks(), file.scene.level.blocks()));
        QByteArray damaged = whole;
        damaged[whole.size() - 6] = static_cast<char>(~whole[whole.size() - 6]);
        QVERIFY(errorOf([&] { decode(damaged); }) == ErrorCode::Damaged);
    }

    void aLongFileIsInflatedInPiecesWithProgress()
    {
        const Size size{512, 128, 512};
        Buffer blocks(volumeOf(size));
        std::ranges::generate(blocks.bytes(), [random = Random(1)]() mutable { return random.nextInt(128); });
        const LevelFile file{{Level(size, std::move(blocks)), {}}};
        const QByteArray whole = encode(file, classicWorldFormat);
        QVERIFY(whole.size() > 28'000'000);
        const QByteArray plain = gunzipped(whole);
        const QByteArray members = gzipped({partOf(plain.chopped(9).toStdString())}) +
                                   gzipped({partOf(plain.right(9).toStdString())}) + QByteArray(9, 0);
        int reports = 0;
        const LevelFile read =
            decodeLevel(Buffer(bytesOf(members.toStdString())), [&](double) { ++reports; });
        QVERIFY(std::ranges::equal(read.scene.level.blocks(), file.scene.level.blocks()));
        QVERIFY(reports > 8);
        QVERIFY(errorOf([&] { decode(whole.chopped(1000)); }) == ErrorCode::CutShort);
    }

    void aVoxFileIsReadInPiecesAndCanBeCancelled()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.dat");
        const LevelFile file{generateScene({.size = {300, 40, 70}})};
        const QByteArray whole = encode(file, voxFormat);
        writeBytes(path, whole);
        QVERIFY(isReadInPieces(pathOf(path)));
        QCOMPARE(hashOf(loadLevel(pathOf(path)).scene.level), hashOf(file.scene.level));
        const auto stopHalfway = [](double fraction) {
            if (fraction > 0.5) {
                throw Cancelled();
            }
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled, loadLevel(pathOf(path), stopHalfway));
        writeBytes(path, whole.chopped(2000));
        QVERIFY(errorOf([&] { loadLevel(pathOf(path)); }) == ErrorCode::CutShort);
    }

    void aLargeLevelMayStateItsSizeAfterItsBlocks()
    {
        using namespace std::string_literals;
        const QByteArray file =
            bomb("\x0A\0\0\7\0\12BlockArray\x0A\0\0\0"s, 160, "\2\0\1X\4\0\2\0\1Y\0\xA0\2\0\1Z\4\0\0"s);
        QCOMPARE(sizeText(decode(file).scene.level.size()), "1024x160x1024");
    }
};

QTEST_GUILESS_MAIN(AllFormatsTest)
#include "all_formats_test.moc"
