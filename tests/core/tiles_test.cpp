#include "core/tiles/later_tiles.h"
#include "core/tiles/stand_ins.h"
#include "core/tiles/state_versions.h"
#include "core/tiles/tile_words.h"
#include "core/tiles/turned_tiles.h"
#include "tests/support/fixtures.h"

using namespace loam;
using namespace loam::test;

namespace {

Tile tileNamed(const std::string& word)
{
    return tileOf(parseTileKey(word));
}

std::string turnedWord(const std::string& word, const Turn& turn)
{
    return wordOf(turned(parseTileKey(word), turn, *TileTable::standard()));
}

} // namespace

class TilesTest : public QObject {
    Q_OBJECT

private slots:
    void wordsAreReadAsPeopleTypeThem()
    {
        for (const auto& [typed, word] : std::map<std::string, std::string>{
                 {" Stone_Brick ", "stone_brick"},
                 {"planks", "wood"},
                 {"767", "767"},
                 {"Op_Air", "op_air"},
                 {"35:14", "red_wool"},
                 {"53:1", "53:1"},
                 {"minecraft:stone", "rock"},
                 {"RGB:FF8800", "rgb:ff8800"},
                 {"Oak_Stairs[half=top,Facing=East]", "minecraft:oak_stairs[facing=east,half=top]"}}) {
            QCOMPARE(wordOf(parseTileKey(typed)), word);
        }
        for (const char* wrong : {"768", "35:256", "rgb:ff", "oak_stairs[facing", "rokc"}) {
            QVERIFY2(errorOf([&] { parseTileKey(wrong); }), wrong);
        }
    }

    void aNameFindsAllItsStatesAndNoOtherBlock()
    {
        TileTable table = *TileTable::standard();
        const TileId east = table.add(parseTileKey("oak_stairs[facing=east]"));
        const TileId west = table.add(parseTileKey("oak_stairs[facing=west]"));
        QVERIFY(TileQuery{"oak_stairs"}.in(table).contains(east) &&
                TileQuery{"oak_stairs"}.in(table).contains(west));
        QVERIFY(!TileQuery{"oak_stairs[facing=east]"}.in(table).contains(west));
        QVERIFY(!TileQuery{"wood"}.in(table).contains(east));
    }

    void laterBlocksLookLikeThemselves()
    {
        const Tile glass = tileNamed("minecraft:blue_stained_glass");
        QVERIFY(glass.draw == DrawClass::Translucent && glass.colour.b > glass.colour.r &&
                !glass.blocksLight);
        const Tile clay = tileNamed("minecraft:red_terracotta");
        QVERIFY(clay.isCube() && clay.colour.r > clay.colour.g + 40);
        QVERIFY(tileNamed("minecraft:lime_carpet").box.max.y < 0.2f);
        QVERIFY(!tileNamed("minecraft:barrier").isSeen() && tileNamed("minecraft:barrier").solid);
        QVERIFY(!tileNamed("minecraft:torch").solid && !tileNamed("minecraft:torch").isCube());
        QVERIFY(tileNamed("minecraft:cherry_sapling").draw == DrawClass::Cross);
        QCOMPARE(tileNamed("minecraft:birch_slab[type=top]").box.min.y, 0.5f);
        QVERIFY(tileNamed("80:0").isCube() && tileNamed("80:0").solid);
        QVERIFY(tileNamed("op_air").draw == DrawClass::Marker);
        QVERIFY(tileNamed("rgb:102030").colour == Rgb(0x10, 0x20, 0x30));
    }

    void standInsGoByKindAndColour()
    {
        for (const auto& [word, nearest] :
             std::map<std::string, std::string>{{"minecraft:barrier", "air"},
                                                {"minecraft:blue_stained_glass", "glass"},
                                                {"minecraft:spruce_leaves", "leaves"},
                                                {"minecraft:snow[layers=4]", "snow"},
                                                {"minecraft:cave_air", "air"}}) {
            QCOMPARE(wordOf(TileKey::id(nearestId(tileNamed(word)))), nearest);
        }
        const Rgb red = (*TileTable::standard())[nearestId(tileNamed("minecraft:red_concrete"))].colour;
        QVERIFY(red.r > red.g + 50);
        const Rgb grey = (*TileTable::standard())[nearestId(tileNamed("minecraft:deepslate"))].colour;
        QVERIFY(std::abs(grey.r - grey.b) < 12);
    }

    void statesGetTheDataValuesThatTheGameStores()
    {
        for (const auto& [word, number] :
             std::map<std::string, std::string>{{"lever[face=floor,facing=south]", "69:5"},
                                                {"lever[face=floor,facing=east]", "69:6"},
                                                {"hay_block", "170:0"},
                                                {"chest", "54:2"},
                                                {"torch", "50:5"},
                                                {"skeleton_skull", "144:1"},
                                                {"red_mushroom_block", "100:14"}}) {
            QCOMPARE(wordOf(TileKey::legacy(nearestLegacy(tileNamed(word)))), number);
        }
        QCOMPARE(nearestState(tileNamed("18:1"))["distance"], "1");
        QCOMPARE(dataVersionFor({"sea_lantern"}), dataVersionOf1dot13);
    }

    void blocksTurnWithTheirBuild()
    {
        const Turn quarter = Turn::rotation(1);
        const Turn mirror = Turn::flip(0);
        const std::vector<std::tuple<std::string, Turn, std::string>> cases{
            {"oak_stairs[facing=east,half=bottom]", quarter, "oak_stairs[facing=south,half=bottom]"},
            {"oak_stairs[facing=east,half=bottom]", Turn::flip(1), "oak_stairs[facing=east,half=top]"},
            {"oak_stairs[facing=east,half=top,shape=inner_left]", mirror,
             "oak_stairs[facing=west,half=top,shape=inner_right]"},
            {"birch_log[axis=x]", quarter, "birch_log[axis=z]"},
            {"oak_door[facing=north,hinge=left]", mirror, "oak_door[facing=north,hinge=right]"},
            {"oak_sign[rotation=13]", quarter, "oak_sign[rotation=1]"},
            {"oak_sign[rotation=3]", mirror, "oak_sign[rotation=13]"},
            {"rail[shape=north_east]", quarter, "rail[shape=south_east]"},
            {"oak_fence[east=false,north=true,south=false,west=false]", quarter,
             "oak_fence[east=true,north=false,south=false,west=false]"}};
        for (const auto& [before, turn, after] : cases) {
            QCOMPARE(turnedWord("minecraft:" + before, turn), "minecraft:" + after);
        }
        QCOMPARE(turnedWord("53:0", quarter), "53:2");
        QCOMPARE(turnedWord("17:4", quarter), "17:8");
        QCOMPARE(turnedWord("slab", Turn::flip(1)), "slab");
    }

    void turningBackRestoresEveryLegacyBlock()
    {
        for (int id = 0; id < 256; ++id) {
            for (int data = 0; data < 16; ++data) {
                const std::string word = wordOf(keyOfLegacy(id << 8 | data));
                for (const Turn& turn : {Turn::rotation(1), Turn::flip(0), Turn::flip(2)}) {
                    QCOMPARE(turnedWord(turnedWord(word, turn), turn.inverse()), word);
                }
            }
        }
    }
};

QTEST_GUILESS_MAIN(TilesTest)
#include "tiles_test.moc"
