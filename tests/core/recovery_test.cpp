#include "core/formats/recovery.h"
#include "tests/support/fixtures.h"

#include <QTemporaryDir>

using namespace loam;
using namespace loam::test;

class RecoveryTest : public QObject {
    Q_OBJECT

private slots:
    void aJournalCutAnywhereGivesAWholeMoment()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.journal");
        const QByteArray bytes = contentOf("tests/reference/garden.dat");
        Document document(decode(bytes).scene);
        RecoveryTracker tracker(
            {"garden.dat", "rd", std::make_shared<const Buffer>(bytesOf(bytes.toStdString()))},
            document.level().revision());

        std::map<std::uintmax_t, std::pair<QString, SceneState>> moments;
        for (const char* script : {"box 5,50,5 9,55,9 wood",
                                   "box 1,1,1 2,2,2 300,op_air,oak_stairs[facing=east],rgb:102030\nzombies "
                                   "4\ntick 50\nspawn 100,63,100",
                                   "select 0,9,0 99,63,80\ncrop\nselect none", "undo\nundo\nundo"}) {
            runSteps(document, script);
            const std::uintmax_t length = tracker.next(document.scene(), {}).value().write(pathOf(path));
            moments[length] = {hashOf(document.level()), document.state()};
            QVERIFY(!tracker.next(document.scene(), {}));
        }
        QVERIFY(moments.begin()->first < static_cast<std::uintmax_t>(bytes.size()) + 20'000);

        const QByteArray whole = contentOf(path);
        Random random(1);
        for (int round = 0; round < 30; ++round) {
            const auto first = static_cast<int>(moments.begin()->first);
            const qsizetype length =
                round == 0 ? whole.size() : first + random.nextInt(static_cast<int>(whole.size()) - first);
            writeBytes(path, whole.left(length));
            const Recovered recovered = recover(pathOf(path));
            const auto& [hash, state] = std::prev(moments.upper_bound(length))->second;
            QCOMPARE(hashOf(recovered.file.scene.level), hash);
            QVERIFY(recovered.file.scene.state.spawn == state.spawn &&
                    recovered.file.scene.state.simulation.tickCount == state.simulation.tickCount);
            QVERIFY(recovered.file.origin->format == &rawFormat && recovered.source.path == "garden.dat");
        }
    }

    void definitionsAndEntitiesAreRecoveredAndDamageCanBeSalvaged()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.journal");
        Scene scene{Level({40, 4, 4}), {}};
        scene.level.define(Definitions({{300, {.name = "Lamp"}}}));
        scene.level.set(Cell(1), 300, Author::Hand);
        scene.state.attachments = attachedTo(scene.level, {signAt(Cell(1), "Hello", 0)});
        Document document(std::move(scene));
        RecoveryTracker tracker({.path = "a.cw", .stamp = "as it was"}, {});
        const auto record = [&](const char* script) {
            runSteps(document, script);
            return static_cast<qsizetype>(tracker.next(document.scene(), {}).value().write(pathOf(path)));
        };
        const qsizetype first = record("select all\nmove 1,0,0");
        record("box 0,0,0 0,0,0 wood");
        record("box 39,0,0 39,0,0 wood");
        const Recovered whole = recover(pathOf(path));
        QCOMPARE(whole.file.scene.level.tileAt({2, 1, 1}).name, "Lamp");
        QVERIFY(whole.file.scene.state.attachments == document.state().attachments);
        QCOMPARE(whole.source.stamp, "as it was");

        const QByteArray sound = contentOf(path);
        writeBytes(path, QByteArray(sound).replace(first + 2, 1, "!"));
        QCOMPARE(hashOf(recover(pathOf(path)).file.scene.level), hashOf(document.level()));

        writeBytes(path, QByteArray(sound).replace(sound.indexOf("Extent", first) + 13, 1, "!"));
        QVERIFY(errorOf([&] { recover(pathOf(path)); }));
        QCOMPARE(recover(pathOf(path), {}, Reading::Salvage).file.scene.level.tileAt({2, 1, 1}).name, "Lamp");
    }

    void filesOfFormatVersionTwoStillOpen()
    {
        const Scene saved = loadLevel("tests/stored/version2.cw").scene;
        const Scene journalled = recover("tests/stored/version2.journal").file.scene;
        for (const Scene* scene : {&saved, &journalled}) {
            for (int x = 0;
                 const char* word : {"300", "op_air", "53:1", "minecraft:oak_log[axis=x]", "rgb:102030"}) {
                QCOMPARE(wordAt(scene->level, {x++, 1, 1}), word);
            }
            QCOMPARE(scene->level.tileAt({0, 1, 1}).name, "Lamp");
            QVERIFY(scene->state.attachments == attachedTo(scene->level, {signAt({3, 1, 1}, "Hello", 2586)}));
            QCOMPARE(cellText(scene->state.spawn.value().feet()), "2,2,2");
        }
    }

    void aSchematicInTheLayoutOfVersionOneIsRepaired()
    {
        const LevelFile file = loadLevel("tests/stored/version1.schem");
        QCOMPARE(countOf(file.scene.level, tile::wood), 27);
        const QByteArray saved = gunzipped(encode(file, spongeFormat));
        QVERIFY(saved.contains("BlockData") && !saved.contains("Blocks"));
    }

    void filesOfFormatVersionOneStillOpen()
    {
        const Scene saved = loadLevel("tests/stored/version1.cw").scene;
        const Scene journalled = recover("tests/stored/version1.journal").file.scene;
        for (const Scene* scene : {&saved, &journalled}) {
            QCOMPARE(recipeText(scene->state.recipe.value()), "seed=3 size=24x40x20 base=-10 bushes=5");
            QCOMPARE(countOf(scene->level, tile::wood), 27);
            QVERIFY(scene->level.isHandWork({2, 30, 2}));
            QCOMPARE(scene->state.simulation.zombies->size(), 2);
            QCOMPARE(scene->state.simulation.tickCount, 5);
            QCOMPARE(cellText(scene->state.spawn.value().cell), "3,34,3");
        }
    }
};

QTEST_GUILESS_MAIN(RecoveryTest)
#include "recovery_test.moc"
