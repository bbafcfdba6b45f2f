// What other programs demand of the files that Loam writes. These look at bytes, and use no reader of Loam's.

#include "tests/support/fixtures.h"

#include <QtEndian>

#include <zlib.h>

using namespace loam;
using namespace loam::test;
using namespace std::string_literals;

namespace {

/// A row of blocks along x, with a sign on the first if a data version is given.
QByteArray written(const Format& format, const std::vector<std::string>& words, std::optional<int> sign = {})
{
    std::string script = "spawn 0,1,0\n";
    for (int x = 0; const std::string& word : words) {
        script += "select " + cellText({x, 0, 0}) + ' ' + cellText({x, 0, 0}) + "\nfill " + word + '\n';
        ++x;
    }
    LevelFile file = edited({{Level(Size(std::ssize(words), 1, 1)), {}}}, script);
    if (sign) {
        file.scene.state.attachments = attachedTo(file.scene.level, {signAt(Cell(0), "Hello", *sign)});
    }
    return encode(file, format);
}

std::string inflated(QByteArray file)
{
    std::string plain(1 << 16, 0);
    z_stream stream{.next_in = std::bit_cast<Bytef*>(file.data()),
                    .avail_in = static_cast<uInt>(file.size()),
                    .next_out = std::bit_cast<Bytef*>(plain.data()),
                    .avail_out = static_cast<uInt>(plain.size())};
    inflateInit2(&stream, MAX_WBITS + 16);
    const bool isWhole = inflate(&stream, Z_FINISH) == Z_STREAM_END;
    inflateEnd(&stream);
    return plain.substr(0, isWhole ? stream.total_out : 0);
}

/// Each value of an NBT file by its path, as in "/Spawn/X", with its type in front: "short 3".
class Tags {
public:
    explicit Tags(const QByteArray& file) : m_rest(inflated(file))
    {
        const auto type = number<qint8>();
        m_values["root"] = take(number<quint16>());
        read(type, "");
    }

    std::string operator[](const std::string& path) const
    {
        return m_values.contains(path) ? m_values.at(path) : "none";
    }

private:
    std::string take(std::size_t count)
    {
        std::string taken = m_rest.substr(0, count);
        m_rest = m_rest.substr(count);
        return taken;
    }

    template <typename Number>
    Number number()
    {
        return qFromBigEndian<Number>(take(sizeof(Number)).data());
    }

    template <typename Number>
    std::string numbers(std::string text, int count)
    {
        for (int index = 0; index < count; ++index) {
            text += ' ' + std::to_string(number<Number>());
        }
        return text;
    }

    std::string valueOf(int type, const std::string& path)
    {
        switch (type) {
        case 1:
            return numbers<quint8>("byte", 1);
        case 2:
            return numbers<qint16>("short", 1);
        case 3:
            return numbers<qint32>("int", 1);
        case 4:
            return numbers<qint64>("long", 1);
        case 5:
            return numbers<float>("float", 1);
        case 6:
            return numbers<double>("double", 1);
        case 7:
            return numbers<quint8>("bytes", number<qint32>());
        case 8:
            return "string " + take(number<quint16>());
        case 9: {
            const auto elementType = number<qint8>();
            const auto count = number<qint32>();
            for (int index = 0; index < count; ++index) {
                read(elementType, path + '/' + std::to_string(index));
            }
            return "list " + std::to_string(count);
        }
        case 10:
            while (const auto childType = number<qint8>()) {
                read(childType, path + '/' + take(number<quint16>()));
            }
            return "compound";
        case 11:
            return numbers<qint32>("ints", number<qint32>());
        default:
            return numbers<qint64>("longs", number<qint32>());
        }
    }

    void read(int type, const std::string& path) { m_values[path] = valueOf(type, path); }

    std::string m_rest;
    std::map<std::string, std::string> m_values;
};

void expect(const Tags& tags, const std::map<std::string, std::string>& values)
{
    for (const auto& [path, value] : values) {
        QVERIFY2(tags[path] == value, (path + " is " + tags[path]).c_str());
    }
}

} // namespace

class LayoutTest : public QObject {
    Q_OBJECT

private slots:
    void worldEditFindsVersionTwosTags()
    {
        const Tags tags(written(spongeFormat, {"minecraft:oak_sign[rotation=3]", "rock"}, 2586));
        expect(tags, {{"root", "Schematic"},
                      {"/Version", "int 2"},
                      {"/DataVersion", "int 2586"},
                      {"/Width", "short 2"},
                      {"/Height", "short 1"},
                      {"/Length", "short 1"},
                      {"/PaletteMax", "int 2"},
                      {"/Blocks", "none"},
                      {"/BlockEntities/0/Id", "string minecraft:sign"},
                      {"/BlockEntities/0/Pos", "ints 0 0 0"},
                      {"/BlockEntities/0/Text1", "string Hello"}});
        QCOMPARE(tags["/BlockData"], "bytes" + tags["/Palette/minecraft:oak_sign[rotation=3]"].substr(3) +
                                         tags["/Palette/minecraft:stone"].substr(3));
    }

    void aStateComesWithAVersionThatHasIt()
    {
        const auto versionFor = [](const std::string& word) {
            return std::stoi(Tags(written(spongeFormat, {word}))["/DataVersion"].substr(4));
        };
        QVERIFY(versionFor("slab") >= 1952);
        QVERIFY(versionFor("minecraft:deepslate") >= 2724);
        QVERIFY(versionFor("minecraft:cherry_planks") >= 3337);
    }

    void bothHalvesOfAnOldDoorOrPlantSayAllAboutIt()
    {
        const LevelFile file = edited(
            {{Level({2, 2, 1}), {}}},
            "box 0,0,0 0,0,0 64:5\nbox 0,1,0 0,1,0 64:9\nbox 1,0,0 1,0,0 175:4\nbox 1,1,0 1,1,0 175:10");
        const Tags tags(encode(file, spongeFormat));
        std::string data = "bytes";
        for (const std::string state :
             {"oak_door[facing=south,half=lower,hinge=right,open=true]", "rose_bush[half=lower]",
              "oak_door[facing=south,half=upper,hinge=right,open=true]", "rose_bush[half=upper]"}) {
            data += tags["/Palette/minecraft:" + state].substr(3);
        }
        QCOMPARE(tags["/BlockData"], data);
    }

    void aSchematicGetsAlphasOwnBlocks()
    {
        expect(Tags(written(schematicFormat, {"fire", "sandstone", "brown_wool", "leaves", "53:2"}, 0)),
               {{"root", "Schematic"},
                {"/Materials", "string Alpha"},
                {"/Width", "short 5"},
                {"/Blocks", "bytes 51 24 35 18 53"},
                {"/Data", "bytes 0 0 12 4 2"},
                {"/Entities", "list 0"},
                {"/TileEntities/0/id", "string minecraft:sign"},
                {"/TileEntities/0/x", "int 0"}});
    }

    void classiCubeFindsWideIdsAndTheFeet()
    {
        expect(Tags(written(classicWorldFormat, {"rock", "300", "767"})), {{"root", "ClassicWorld"},
                                                                           {"/FormatVersion", "byte 1"},
                                                                           {"/X", "short 3"},
                                                                           {"/Y", "short 1"},
                                                                           {"/BlockArray", "bytes 1 44 255"},
                                                                           {"/BlockArray2", "bytes 0 1 2"},
                                                                           {"/Spawn/Y", "short 1"}});
    }

    void classiCubeSeesStandInsForWhatOnlyLoamKnows()
    {
        expect(Tags(written(classicWorldFormat, {"op_air", "minecraft:blue_stained_glass"})),
               {{"/BlockArray", "bytes 0 20"}, {"/BlockArray2", "none"}});
    }

    void mcGalaxyFindsServerAndCustomBlocks()
    {
        const std::string plain = inflated(written(galaxyFormat, {"op_air", "200", "300", "767"}));
        QCOMPARE(plain.substr(0, 8), "\x52\7\4\0\1\0\1\0"s);
        QCOMPARE(plain.substr(18, 10), "\x69\xA3\xC6\xC7\xBD\1\0\xC8\x2C\xFF"s);
        QCOMPARE(plain.size(), 18 + 4 + 2 + 4096);
    }

    void magicaVoxelFindsTheColour()
    {
        const QByteArray file = written(voxFormat, {"air", "rgb:102030"});
        QVERIFY(file.startsWith("VOX ") && file.mid(8, 4) == "MAIN");
        QCOMPARE(qFromLittleEndian<qint32>(file.mid(16).constData()), file.size() - 20);
        const QByteArray voxels = file.mid(file.indexOf("XYZI") + 12, 8);
        QCOMPARE(qFromLittleEndian<qint32>(voxels.constData()), 1);
        const qsizetype entry = static_cast<std::uint8_t>(voxels[7]) - 1;
        QCOMPARE(file.mid(file.indexOf("RGBA") + 12 + 4 * entry, 4).toHex(), "102030ff");
    }

    void theGamesFindTheirHeaders()
    {
        const std::string classic = inflated(written(classicFormat, {"rock", "glass"}));
        QVERIFY(classic.starts_with("\x27\x1B\xB7\x88\2\xAC\xED\0\5\x73\x72\0\x20"s
                                    "com.mojang.minecraft.level.Level"));
        QVERIFY(classic.find("\0\0\0\2\1\x14"s) != std::string::npos);
    }
};

QTEST_GUILESS_MAIN(LayoutTest)
#include "layout_test.moc"
