// A block stays the same block, and keeps what is attached to it, wherever it goes.

#include "core/edit/regenerate.h"
#include "core/edit/steps.h"
#include "tests/support/fixtures.h"

using namespace loam;
using namespace loam::test;
using Kind = Attachment::Kind;

namespace {

LevelFile reloaded(const LevelFile& file, const Format* format = nullptr)
{
    return decode(encode(file, format != nullptr ? *format : *file.origin->format));
}

QByteArray withChangedTree(const QByteArray& file, const std::function<void(nbt::Tag&)>& change)
{
    const std::string plain = gunzipped(file).toStdString();
    nbt::Tag root = nbt::parse(bytesOf(plain));
    change(root);
    return gzipped(nbt::serialise(root));
}

LevelFile emptyLevel()
{
    return {{Level({12, 8, 12}), {}}};
}

Document lampLevel(const std::string& name)
{
    Scene scene = emptyLevel().scene;
    scene.level.define(Definitions({{70, {.name = name}}}));
    scene.level.set(Cell(0), 70, Author::Hand);
    return Document(std::move(scene));
}

std::vector<Message> copyAcross(Document& from, Document& to)
{
    Workspace workspace;
    StepContext source{from, workspace};
    StepContext target{to, workspace};
    parseScript("select all\ncopy")(source);
    parseScript("paste 1,1,1")(target);
    return workspace.notes;
}

} // namespace

class IdentityTest : public QObject {
    Q_OBJECT

private slots:
    void realLevelsMoveWhole()
    {
        SKIP_WITHOUT_SAMPLES();
        for (const char* name : {"lvl/custom-blocks", "lvl/train", "lvl/physics", "schem/v2-house",
                                 "schematic/station", "vox/knight", "cw/palette"}) {
            const LevelFile before = openSample(name);
            const LevelFile after = reloaded(edited(openSample(name), "extend +y 1\nselect all\nmove 0,1,0"));
            QVERIFY2(hashOf(edited({{Level(after.scene.level.snapshot()), {}}},
                                   "select 0,1,0 " + cellText(before.scene.level.size()) + "\ncrop")
                                .scene.level) == hashOf(before.scene.level),
                     name);
            QCOMPARE(after.scene.state.attachments->size(), before.scene.state.attachments->size());
            for (std::size_t index = 0; const Attachment& each : *after.scene.state.attachments) {
                const glm::dvec3 moved = each.point - before.scene.state.attachments->at(index++).point;
                QVERIFY2(glm::length(moved - glm::dvec3(0, 1, 0)) < 1e-6, name);
            }
        }
    }

    void deletingLeavesNothingBehind()
    {
        SKIP_WITHOUT_SAMPLES();
        QCOMPARE(census(openSample("lvl/train").scene.level)["op_air"], 19'134);
        QCOMPARE(countOf(openSample("schem/v2-house").scene.state.attachments, Kind::BlockEntity), 72);
        for (const char* name : {"lvl/train", "schem/v2-house"}) {
            const Scene scene = reloaded(edited(openSample(name), "select all\ndelete")).scene;
            QCOMPARE(countOf(scene.level, tile::air), scene.level.bounds().volume());
            QVERIFY(scene.state.attachments->empty());
        }
    }

    void everyKindOfBlockIsMaskedAndReplacedByItself()
    {
        for (const std::string word : {"300", "op_air", "53:1", "minecraft:barrier", "rgb:102030"}) {
            const LevelFile file = edited(
                emptyLevel(), Message("box 0,0,0 3,0,0 %1\nbox 0,1,0 0,1,0 555\nselect 0,0,0 0,1,0\nreplace "
                                      "%1 wood\nmask tiles %1\nselect 1,0,0 1,1,0\nfill rock",
                                      word)
                                  .text());
            auto counts = census(file.scene.level);
            QVERIFY2(counts[word] == 2 && counts["wood"] == 1 && counts["rock"] == 1 && counts["555"] == 1,
                     word.c_str());
        }
    }

    void aPasteBringsItsDefinitionsUnderFreeIds()
    {
        Document source = lampLevel("Lamp");
        Document plain(emptyLevel().scene);
        copyAcross(source, plain);
        QCOMPARE(wordAt(plain.level(), Cell(1)), "70");
        QCOMPARE(plain.level().tileAt(Cell(1)).name, "Lamp");

        Document clashing = lampLevel("Barrel");
        QVERIFY(copyAcross(source, clashing).at(1).text().find(": 70 → ") != std::string::npos);
        const Level saved =
            reloaded({{Level(clashing.level().snapshot()), {}}}, &classicWorldFormat).scene.level;
        QVERIFY(saved.tileAt(Cell(0)).name == "Barrel" && saved.tileAt(Cell(1)).name == "Lamp");
        copyAcross(source, clashing);
        QCOMPARE(clashing.level().tiles().definitions()->size(), 2);
        clashing.goTo(0);
        QCOMPARE(clashing.level().tiles().definitions()->size(), 1);
    }

    void moveAndStackObeyTheMaskAndTheSlice()
    {
        const std::string pillar = "box 0,0,0 0,3,0 rock\nselect 0,0,0 0,3,0\n";
        const Level moved = edited(emptyLevel(), pillar + "mask height 0 1\nmove 2,0,0").scene.level;
        QVERIFY(moved.at({2, 1, 0}) == tile::rock && moved.at({0, 2, 0}) == tile::rock &&
                countOf(moved, tile::rock) == 4);
        QCOMPARE(
            countOf(edited(emptyLevel(), pillar + "mask height 0 1\nstack 2 +x").scene.level, tile::rock), 8);

        Document document(edited(emptyLevel(), pillar).scene);
        Workspace workspace;
        StepContext sliced{.document = document, .workspace = workspace, .ceiling = 2};
        parseStep("move 2,0,0")(sliced);
        QCOMPARE(hashOf(document.level()), hashOf(moved));
    }

    void aBlockThatStaysHoldsUpThoseBehindIt()
    {
        const Level level =
            edited(emptyLevel(), "box 0,0,0 0,0,0 rock\nbox 0,1,0 0,1,0 dirt\nbox 0,2,0 0,2,0 wood\n"
                                 "box 1,0,0 1,0,0 rock\nselect all\nmask height 0 2\nmove 0,1,0")
                .scene.level;
        QVERIFY(level.at({0, 0, 0}) == tile::rock && level.at({0, 1, 0}) == tile::dirt &&
                level.at({0, 2, 0}) == tile::wood);
        QVERIFY(level.at({1, 0, 0}) == tile::air && level.at({1, 1, 0}) == tile::rock);
    }

    void anEntityOutsideTheLevelGoesByTheNearestCell()
    {
        const auto countAfter = [](const char* script) {
            LevelFile file = emptyLevel();
            file.scene.state.attachments =
                attachedTo(file.scene.level, {{.kind = Kind::Entity, .point = {1.5, 40, 1.5}}});
            return edited(std::move(file), script).scene.state.attachments->size();
        };
        QCOMPARE(countAfter("extend -x 3"), 1);
        QCOMPARE(countAfter("select all\nmove 0,1,0"), 1);
        QCOMPARE(countAfter("select all\ncut\npaste 0,0,0"), 1);
        QCOMPARE(countAfter("select 4,0,4 11,7,11\ncrop"), 0);
    }

    void pastingInPlaceDoublesNothingAndZonesObeyTheMask()
    {
        const auto countAfter = [](const std::string& script) {
            LevelFile file = emptyLevel();
            file.scene.state.attachments =
                attachedTo(file.scene.level, {{.kind = Kind::Entity, .point = {1.5, 2.5, 1.5}},
                                              Attachment::zone({Cell(0), Cell(3)})});
            return edited(std::move(file), "select 0,0,0 3,3,3\ncopy\n" + script)
                .scene.state.attachments->size();
        };
        QCOMPARE(countAfter("paste 0,0,0 noair"), 2);
        QCOMPARE(countAfter("paste 6,0,6"), 4);
        QCOMPARE(countAfter("mask height 0 1\npaste 6,0,6"), 2);
    }

    void terrainOfAnotherSizeDropsWhatLiesOutsideAndKeepsAUsualOcean()
    {
        const Level old({64, 64, 64});
        const SceneState state{.environment = {.waterLevel = 32, .cloudHeight = 50},
                               .attachments = attachedTo(old, {Attachment::zone({Cell(40), Cell(44)}),
                                                               {.kind = Kind::Entity, .point = {50, 5, 5}}})};
        const SceneState now = regenerate({.size = Size(32)}, old.snapshot(), state).state;
        QVERIFY(now.attachments->empty() && now.environment.waterLevel == 16 &&
                now.environment.cloudHeight == 50);
    }

    void whatAnotherProgramChangedInOurFileWins()
    {
        LevelFile file = edited(emptyLevel(), "box 1,0,0 1,0,0 oak_sign");
        file.scene.state.attachments = attachedTo(file.scene.level, {signAt({1, 0, 0}, "Hello", 2586)});
        const auto changed =
            [saved = encode(file, classicWorldFormat)](const std::function<void(nbt::Tag&)>& change) {
                return decode(withChangedTree(saved, change));
            };
        const auto setBlocks = [](nbt::Tag& root, int height) {
            root.set(nbt::Tag::number("Y", static_cast<std::int16_t>(height)));
            root.set({nbt::Type::ByteArray, "BlockArray", std::string(volumeOf({12, height, 12}), 1)});
        };
        QCOMPARE(changed([](nbt::Tag&) {}).scene.state.attachments->size(), 1);
        QCOMPARE(changed([&](nbt::Tag& root) { setBlocks(root, 8); }).scene.state.attachments->size(), 0);
        const LevelFile resized = changed([&](nbt::Tag& root) { setBlocks(root, 4); });
        QCOMPARE(countOf(resized.scene.level, tile::rock), 12 * 4 * 12);
        QCOMPARE(resized.origin->notes.size(), 1);

        const LevelFile foreign = changed([](nbt::Tag& root) {
            root.compound("Metadata").remove("Loam");
            root.compound("Metadata")
                .compound("CPE")
                .compound("EnvMapAspect")
                .set(nbt::Tag::number("EdgeHeight", -1));
        });
        QCOMPARE(foreign.scene.state.environment.waterLevel, 4);
        QCOMPARE(reloaded(edited(reloaded(foreign), "select 0,5,0 11,7,11\ncrop"))
                     .scene.state.environment.waterLevel,
                 -2);
    }

    void aSchematicsPendingTicksFollowAnExtension()
    {
        const QByteArray ticking = withChangedTree(encode(emptyLevel(), schematicFormat), [](nbt::Tag& root) {
            const nbt::Tag tick{
                .children = {nbt::Tag::number("x", 1), nbt::Tag::number("y", 2), nbt::Tag::number("z", 3)}};
            root.set({.type = nbt::Type::List,
                      .name = "TileTicks",
                      .children = {tick},
                      .elementType = nbt::Type::Compound});
        });
        const nbt::Tag root = reloaded(edited(decode(ticking), "extend -y 16")).origin->tree.value();
        QCOMPARE(root.get("TileTicks", nbt::Type::List).children.at(0).get<std::int32_t>("y"), 18);
    }

    void theOceanAndThePasteOriginFollowAnExtension()
    {
        for (const Format* format : {&classicWorldFormat, &classicFormat, &spongeFormat, &schematicFormat}) {
            LevelFile file = emptyLevel();
            file.scene.state.environment = {.waterLevel = 3, .cloudHeight = 20};
            file.scene.state.pasteOrigin = Cell(1, 2, 3);
            const SceneState state = reloaded(edited(reloaded(file, format), "extend -y 16")).scene.state;
            QVERIFY2(format->holds.environment == nullptr || state.environment.waterLevel == 19,
                     format->name);
            QVERIFY2(format->holds.environment == nullptr || format == &classicFormat ||
                         state.environment.cloudHeight == 36,
                     format->name);
            QVERIFY2(!format->holds.pasteOrigin || state.pasteOrigin == Cell(1, 18, 3), format->name);
        }
    }

    void aCropCutsZonesAndDropsThoseOutside()
    {
        LevelFile file = emptyLevel();
        file.scene.state.attachments = attachedTo(
            file.scene.level, {Attachment::zone({Cell(0), Cell(2)}), Attachment::zone({Cell(3), Cell(7)})});
        const Attachments zones =
            edited(std::move(file), "select 4,4,4 11,7,11\ncrop").scene.state.attachments;
        QVERIFY(zones->size() == 1 && zones->front().cells() == (CellBox{Cell(0), Cell(3)}));
    }

    void aPaintingTurnsWithItsWallAndGoesWithIt()
    {
        LevelFile file = edited(emptyLevel(), "box 0,0,0 0,0,0 wood");
        file.scene.state.attachments =
            attachedTo(file.scene.level,
                       {{.kind = Kind::Entity, .point = {1.03, 0.5, 0.5}, .yaw = 270, .facing = Face::East}});
        file = edited(std::move(file), "select 0,0,0 1,0,0\ncut\nrotate 90\npaste 5,5,5");
        QCOMPARE(file.scene.state.attachments->size(), 1);
        const Attachment painting = file.scene.state.attachments->front();
        QVERIFY(painting.facing == Face::South && painting.cells().min == Cell(5, 5, 6));
        QVERIFY(edited(std::move(file), "box 5,5,5 5,5,5 air").scene.state.attachments->empty());
    }
};

QTEST_GUILESS_MAIN(IdentityTest)
#include "identity_test.moc"
