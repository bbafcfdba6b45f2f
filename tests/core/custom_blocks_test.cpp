// Custom blocks and the environment: how they are read, drawn and felt, by ClassiCube's rules.

#include "core/edit/playtest.h"
#include "core/formats/definition_list.h"
#include "core/formats/png.h"
#include "core/formats/recovery.h"
#include "core/formats/texture_pack.h"
#include "core/mesh/blend_order.h"
#include "core/mesh/faces.h"
#include "core/tiles/swatches.h"
#include "core/world/ray_cast.h"
#include "tests/support/test_server.h"

#include <QTest>

using namespace loam;
using namespace loam::test;

namespace {

LevelFile made(QString script, Size size = {8, 8, 8})
{
    return edited({{Level(size), {}}}, script.replace(';', '\n').toStdString());
}

Tile defined(const QString& keys, int id = 70)
{
    return made(QString("define %1 %2").arg(id).arg(keys)).scene.level.tiles()[static_cast<TileId>(id)];
}

std::vector<Quad> quadsOf(const Level& level, int group, int waterLevel = 0)
{
    return meshChunk(level.snapshot(), 0, ChunkLight(level, 0, maxSide), maxSide, Detail::Full,
                     Pockets::Meshed, Floors::Exact, waterLevel)
        .groups.at(group);
}

/// How far a player gets along a floor of block 70, in 20 ticks of walking and 20 of standing.
glm::vec2 distancesOn(const QString& keys)
{
    Document document(made("define 70 " + keys + ";select 0,0,0 7,0,63;fill 70", {8, 8, 64}).scene);
    Playtest playtest(document, Spawn::standingAt({4, 1, 60}));
    glm::vec2 distances(0);
    for (int part = 0; part < 2; ++part) {
        const float start = playtest.player().body.feet().z;
        for (int tick = 0; tick < 20; ++tick) {
            playtest.tick({.back = part == 0 ? -1.0f : 0.0f});
        }
        distances[part] = start - playtest.player().body.feet().z;
    }
    return distances;
}

} // namespace

class CustomBlocksTest : public QObject {
    Q_OBJECT

private slots:
    void definitionsMeanWhatTheyDoInClassiCube()
    {
        const Tile odd = defined("from=-4,0,0 to=16,24,16");
        QVERIFY(
            (odd.box == wholeCell && odd.meshedBox() == Box{{-0.25f, 0, 0}, {1, 1.5f, 1}} && !odd.isCube()));
        const Tile sprite = defined("texture=1 east=500 sprite=on draw=invisible");
        QVERIFY(sprite.draw == DrawClass::Cross && sprite.texture(Face::North) == 500);
        QCOMPARE(defined("draw=opaque collide=none").draw, DrawClass::CutOut);
        QVERIFY(defined("draw=translucent collide=water").isLowered &&
                !defined("draw=translucent collide=liquid").isLowered);
        QVERIFY(defined("collide=liquid", tile::water).isLowered &&
                defined("collide=none", tile::rope).medium == Medium::Rope);
        QCOMPARE(defined("fog_density=63").fog.density, 0.5f);
        QVERIFY(defined("name=\"a#\" fog=102030").tint == Rgb(16, 32, 48) &&
                defined("name=a fog=102030").tint == Rgb(255));
        QVERIFY(defined("light=3").glows && !defined("light=0").glows);
    }

    void aFallbackIsWhatOlderFormatsGet()
    {
        QCOMPARE(wordAt(decode(encode(made("define 70 fallback=sponge;select all;fill 70"), classicFormat))
                            .scene.level,
                        Cell(0)),
                 "sponge");
    }

    void blocksSlowAndSlideThePlayer()
    {
        const glm::vec2 plain = distancesOn("speed=100");
        QVERIFY(std::abs(distancesOn("speed=50").x / plain.x - 0.5f) < 0.02f);
        QVERIFY(plain.y < 0.5f && distancesOn("collide=ice").y > 1.5f &&
                distancesOn("collide=slippery").y > 1.5f);
    }

    void aLevelWithAnOceanHasWalls()
    {
        Document document(made("environment water_level=default").scene);
        Playtest playtest(document, Spawn::standingAt({4, 1, 4}));
        for (int tick = 0; tick < 60; ++tick) {
            playtest.tick({.back = -1});
        }
        QVERIFY(playtest.player().body.box.min.z == 0 && playtest.player().body.box.min.y == 0);
    }

    void variantsTurnWithAPaste()
    {
        const Level level = made("variants 45 stairs;variants 45 stairs;select 0,0,0 0,0,0;fill "
                                 "66;copy;rotate 90;paste 1,0,0;flip y;paste 2,0,0")
                                .scene.level;
        QCOMPARE(level.tiles().definitions()->size(), 8);
        QCOMPARE(level.tileAt({0, 0, 0}).name, "Brick Stair-D-N");
        QVERIFY((level.tileAt({1, 0, 0}).box == Box{{0.5f, 0, 0}, {1, 0.5f, 1}}));
        QVERIFY((level.tileAt({2, 0, 0}).box == Box{{0.5f, 0.5f, 0}, {1, 1, 1}}));
    }

    void newBlocksLeaveUsedIdsAlone()
    {
        const Definitions all = made("select all;fill 66;variants rock copy;variants rock copy")
                                    .scene.level.tiles()
                                    .definitions();
        QVERIFY(!all->contains(66) && all->at(67).name == "Rock 2" && all->at(68).name == "Rock 3");
    }

    void liquidsJoinEachOtherAndTheOcean()
    {
        const Level level = made("select 0,0,0 7,3,7;fill water;select 0,0,0 3,3,7;fill still_water;select "
                                 "2,4,2 2,4,2;fill rock")
                                .scene.level;
        const auto areaOf = [&](int waterLevel, int axis) {
            int area = 0;
            for (const Quad& quad : quadsOf(level, ChunkMesh::translucentGroup, waterLevel)) {
                const Size size = (Cell(quad.max) - Cell(quad.min)) / quadUnits;
                area += axisOf(quad.face) == axis ? size.x * size.y * size.z / size[axis] : 0;
            }
            return area;
        };
        QCOMPARE(areaOf(0, 0), 2 * 8 * 4);
        QCOMPARE(areaOf(3, 0), 2 * 8);
        QCOMPARE(areaOf(3, 1), 2 * 8 * 8); // Also under the rock.
        QVERIFY(textureDown(Face::Down) == textureDown(Face::Up));
    }

    void anUpperSlabShadesTheFloorUnderIt()
    {
        const Level level = made("define 70 from=0,8,0;define 71 to=16,8,16;select 1,1,1 1,1,1;fill "
                                 "70;select 2,1,1 2,1,1;fill 71")
                                .scene.level;
        const ChunkLight light(level, 0, maxSide);
        QVERIFY(!light.isLit({1, 1, 1}) && light.isLit({1, 2, 1}) && light.isLit({2, 1, 1}));
    }

    void translucentFacesAreSortedExactly()
    {
        Random random(5);
        Level level(Size(8));
        const TileMap glass =
            level.addTiles(std::array{TileKey{TileKey::Kind::State, 0, "minecraft:red_stained_glass"},
                                      TileKey{TileKey::Kind::State, 0, "minecraft:blue_stained_glass"}});
        for (int box = 0; box < 14; ++box) {
            fill(level, randomCell(level.bounds(), random), randomCell(level.bounds(), random),
                 std::array{glass[0], glass[1], tile::air}.at(box % 3));
        }
        std::vector<Quad> quads = cutForSorting(quadsOf(level, ChunkMesh::translucentGroup));
        int layered = 0;
        for (int trial = 0; trial < 300; ++trial) {
            const glm::vec3 eye =
                centreOf(randomCell(level.bounds().grown(4), random)) + glm::vec3(0.11f, 0.23f, -0.37f);
            const Ray ray{eye, glm::normalize(centreOf(randomCell(level.bounds(), random)) - eye)};
            sortFarToNear(quads, cellAt(eye));
            std::vector<float> distances;
            for (const Quad& quad : quads) {
                const auto through =
                    crossing(ray, {glm::vec3(quad.min) / 16.0f, glm::vec3(quad.max) / 16.0f});
                if (through && through->enter > 0 && through->face == quad.face) {
                    distances.push_back(through->enter);
                }
            }
            QVERIFY(std::ranges::is_sorted(distances, std::greater()));
            layered += distances.size() > 1 ? 1 : 0;
        }
        QVERIFY(layered > 50);
    }

    void packsKeepTheirRowsAndTheirClearCells()
    {
        const QTemporaryDir folder;
        const std::filesystem::path path = pathOf(folder.filePath("terrain.png"));
        const Image own(256, 96, Colour(9, 9, 9, 255));
        const auto loaded = [&](const Image& pack) {
            writeFile(path, [&](const Sink& sink) { encodePng(pack, sink); });
            return loadAtlas(path, own);
        };
        Image pack(512, 1024, Colour(0));
        pack.at(511, 1023) = Colour(1, 2, 3, 4);
        const Image old = loaded(pack);
        QVERIFY(cellImage(old, 511).at(31, 31) == Colour(1, 2, 3, 4) && cellImage(old, 100).at(0, 0).a == 0 &&
                cellImage(old, 1).at(0, 0).a == 0);
        QVERIFY(cellImage(old, 50).at(0, 0) == own.at(0, 0)); // It is from before CPE's snow.
        pack.at(32 * 3, 32 * 3) = Colour(255);                // It has CPE's ice.
        QCOMPARE(cellImage(loaded(pack), 50).at(0, 0).a, 0);
        QVERIFY(cellImage(own, 300) == cellImage(own, cellOf(Swatch::Missing)));
        QVERIFY(packBeside(folder.filePath("a.cw").toStdString(), "/elsewhere/terrain.png") == path);
    }

    void listsOfDefinitionsAreChecked()
    {
        const Definitions all = made("define 767 name=\"é \"\"x\"\"\" speed=30 light=7 from=-3,1,2 "
                                     "fog_density=9;define 5 sprite=on")
                                    .scene.level.tiles()
                                    .definitions();
        QVERIFY(parseDefinitionList(definitionListText(all)) == all);
        for (const QByteArray& bad : {QByteArray("{}"), QByteArray("[{"), QByteArray(100'000, '['),
                                      '[' + QByteArray("{},").repeated(1'000'000) + "0]"}) {
            QCOMPARE(errorOf([&] { parseDefinitionList(bad.toStdString()); }), ErrorCode::NotADefinitionList);
        }
    }

    void badStepsAreRefused()
    {
        for (const auto& [step, code] : {std::pair("environment sky=#123456", ErrorCode::BadColour),
                                         {"environment skye=123456", ErrorCode::UnknownWord},
                                         {"message 1,1,1 \"open", ErrorCode::UnclosedQuote},
                                         {"message 1,1,1 \"\"", ErrorCode::TextTooLong},
                                         {"portal 1,1,1 9,1,1", ErrorCode::PlaceOutside},
                                         {"portal 1,1,1 1,1,1 a/b", ErrorCode::BadName},
                                         {"define 70 top=512", ErrorCode::BadNumber},
                                         {"define 70 to=1,200,1", ErrorCode::BadNumber}}) {
            QCOMPARE(errorOf([script = step] { made(script); }), code);
        }
    }

    void eachFormatKeepsOrListsTheEnvironment()
    {
        for (const char* setting :
             {"sky=010203", "sun=888888", "shadow=010203", "water_level=1", "cloud_height=3", "ocean=lava",
              "sides=300", "side_offset=2", "weather=snow", "fog_distance=9", "exponential_fog=on",
              "skybox_turn=5", "texture_address=a.invalid"}) {
            const LevelFile file = made(QString("environment water_level=default ") + setting);
            const Environment& own = file.scene.state.environment;
            for (const Format* format : {&classicWorldFormat, &classicFormat, &indevFormat, &galaxyFormat}) {
                Environment back = decode(encode(file, *format)).scene.state.environment;
                for (int which = 0; std::optional<Rgb> & colour : back.colours) {
                    colour = colour == Environment().colour(static_cast<Environment::Colour>(which++))
                                 ? std::nullopt
                                 : colour;
                }
                back.cloudHeight =
                    back.cloudHeight == Environment::usualCloudHeight(8) ? std::nullopt : back.cloudHeight;
                QVERIFY2((back == own) == format->losses({file.scene, file.origin}).data.empty(),
                         qPrintable(QString(setting) + ' ' + format->name));
                QVERIFY(back == own || format != &classicWorldFormat);
            }
        }
    }

    void theVoidOf2009ComesBack()
    {
        const LevelFile classic =
            decode(encode(made("environment water_level=3 cloud_height=4"), classicWorldFormat));
        QVERIFY(classic.origin->extras.empty());
        const LevelFile plain = edited(decode(encode(classic, classicWorldFormat)),
                                       "environment water_level=none cloud_height=default");
        QVERIFY(decode(encode(plain, classicWorldFormat)).scene.state.environment == Environment());
    }

    void indevKeepsItsSurroundingsAndEntities()
    {
        SKIP_WITHOUT_SAMPLES();
        for (const Record& sample : samples("mclevel/")) {
            const LevelFile file = loadLevel(pathOf(sample["path"]));
            const LevelFile grown = edited(loadLevel(pathOf(sample["path"])), "extend -y 2");
            const Scene back = decode(encode(grown, indevFormat)).scene;
            QCOMPARE(hashOf(back.level), hashOf(grown.scene.level));
            QCOMPARE(back.state.environment.waterLevel,
                     file.scene.state.environment.waterLevel.value_or(0) + 2);
            QVERIFY(back.state.environment.sideOffset == file.scene.state.environment.sideOffset &&
                    back.state.environment.sideBlock == file.scene.state.environment.sideBlock);
            QVERIFY(std::ranges::equal(*back.state.attachments, *grown.scene.state.attachments, {},
                                       &Attachment::cells, &Attachment::cells));
        }
    }

    void theJournalKeepsAServersLevel()
    {
        const TestServer server;
        LevelFile file = server.load();
        RecoveryTracker tracker(
            {.file = std::make_shared<const Buffer>(readFile(pathOf(server.path()))), .hasServerFiles = true},
            file.scene.level.revision());
        file =
            edited(std::move(file), "environment fog_distance=9 weather=rain ocean=default\ndefine 66 top=3");
        tracker.next(file.scene, {}).value().write(pathOf(server.path("journal")));
        const LevelFile recovered = recover(pathOf(server.path("journal"))).file;
        server.save(recovered);
        QVERIFY(server.load().scene.state.environment == file.scene.state.environment);
        const Scene& back = recovered.scene;
        QVERIFY(back.state == file.scene.state &&
                back.level.tiles().definitions() == file.scene.level.tiles().definitions());
    }
};

QTEST_GUILESS_MAIN(CustomBlocksTest)
#include "custom_blocks_test.moc"
