#include "core/formats/png.h"
#include "tests/support/cli_runner.h"

#include <QJsonArray>
#include <QRegularExpression>

using namespace loam;
using namespace loam::test;

class CliTest : public QObject {
    Q_OBJECT

private slots:
    void generateMatchesTheGame()
    {
        const Shell shell;
        for (const Record& row : reference("terrain.tsv")) {
            QCOMPARE(shell
                         .run("loam-cli generate --seed " + row["seed"] + " --size " + row["size"] +
                              " -o 'my wörld.CW'")
                         .status,
                     0);
            QCOMPARE(hashOf(shell.load("my wörld.CW").level), row["sha256"]);
        }
    }

    void simulateMatchesTheGameAndGoesOnFromAFile()
    {
        const Shell shell;
        writeBytes(shell.path("garden.txt"), contentOf("tests/reference/garden.dat"));
        QCOMPARE(shell
                     .run("loam-cli simulate garden.txt --ticks 20 --seed 1 -o a.cw && loam-cli simulate "
                          "a.cw --ticks 380 -o b.dat")
                     .status,
                 0);
        QCOMPARE(hashOf(shell.load("b.dat").level), reference("ticks.tsv")[3]["sha256"]);
        QCOMPARE(shell.run("loam-cli simulate b.dat --ticks 1 --seed 5 -o b.dat").status, 0);
    }

    void infoFollowsTheContract()
    {
        const Shell shell;
        shell.run("loam-cli generate --flat --size 4x3x5 --set a.fuzz=2 --seed 7 -o flat.cw");
        const QJsonObject info = shell.run("loam-cli info flat.cw --json").json();
        QCOMPARE(info["format"].toString(), "cw");
        QCOMPARE(info["size"].toArray(), (QJsonArray{4, 3, 5}));
        QCOMPARE(info["spawn"].toArray(), (QJsonArray{2, 3, 2}));
        QCOMPARE(info["counts"].toObject(), (QJsonObject{{"1", 40}, {"2", 20}}));
        QCOMPARE(info["recipe"].toString(), "seed=7 size=4x3x5 flat=1 a.fuzz=2");
        QVERIFY(shell.run("loam-cli info flat.cw").out.contains("4x3x5"));
    }

    void diffCountsAcrossFormatsAndSizes()
    {
        const Shell shell;
        shell.run(
            "loam-cli generate --flat --size 8x6x8 -o a.cw && loam-cli edit a.cw -e 'box 0,3,0 0,5,0 300' "
            "-e 'box 7,0,7 7,0,7 air' -o b.lvl && loam-cli edit a.cw -e 'select 0,0,0 6,5,7' -e crop -o "
            "c.cw");
        const QJsonObject diff = shell.run("loam-cli diff a.cw b.lvl --json").json();
        QCOMPARE((QJsonArray{diff["changed"], diff["added"], diff["removed"], diff["replaced"]}),
                 (QJsonArray{4, 1, 1, 2}));
        QCOMPARE(diff["places"][0]["to"].toArray(), (QJsonArray{7, 5, 7}));
        QCOMPARE(shell.run("loam-cli diff a.cw a.cw").out, "0 changed: 0 added, 0 removed, 0 replaced\n");
        const Outcome cropped = shell.run("loam-cli diff a.cw c.cw --json");
        QVERIFY(cropped.json()["removed"] == 40 && cropped.err.contains("7x6x8"));
        QVERIFY(shell.run("loam-cli diff a.cw none.cw").failedWith(1, {"none.cw"}));
    }

    void lossesAreRefusedOrNamed()
    {
        const Shell shell;
        LevelFile file{generateScene({})};
        writeBytes(shell.path("plain.cw"), encode(file, classicWorldFormat));
        fill(file.scene.level, Cell(0), Cell(2), 20);
        writeBytes(shell.path("glass.cw"), encode(file, classicWorldFormat));

        QVERIFY(shell.run("loam-cli convert glass.cw out.dat").failedWith(1, {"out.dat", "27", "--lossy"}));
        QVERIFY(!QFile::exists(shell.path("out.dat")));
        QCOMPARE(shell.run("loam-cli convert glass.cw out.dat --lossy").status, 0);
        const Outcome named = shell.run("loam-cli convert plain.cw out.dat");
        QVERIFY(named.status == 0 && named.err.contains("recipe"));
        QVERIFY(shell.run("loam-cli convert plain.cw ./plain.cw --format rd")
                    .failedWith(1, {"plain.cw", "recipe"}));
    }

    void editRunsStepsOrWritesNothing()
    {
        const Shell shell;
        writeBytes(shell.path("good.txt"), "select 0,0,0 1,1,1\r\nFILL wood\r\nfill air\r\nundo\r\n");
        writeBytes(shell.path("bad.txt"), "select all\nfill wod\n");
        shell.run("loam-cli generate --size 8x8x8 -o a.cw");
        QCOMPARE(shell
                     .run("loam-cli edit a.cw -o b.cw -f good.txt && loam-cli edit b.cw -o b.cw -e 'select "
                          "all' -e 'replace wood brick'")
                     .status,
                 0);
        QCOMPARE(countOf(shell.load("b.cw").level, 45), 8);
        QVERIFY(shell.run("loam-cli edit a.cw -o c.cw -f bad.txt")
                    .failedWith(1, {"bad.txt", "line 2", "wod", "wood"}));
        QVERIFY(!QFile::exists(shell.path("c.cw")));
    }

    void picturesAreDrawnAndHeightsComeBack()
    {
        const Shell shell;
        QCOMPARE(shell
                     .run("loam-cli generate --seed 2 --size 50x64x30 -o a.cw; for v in top iso height; do "
                          "loam-cli render a.cw --view $v -o $v.png; done;"
                          "loam-cli generate --seed 2 --heightmap height.png -o b.cw")
                     .status,
                 0);
        QCOMPARE(hashOf(shell.load("b.cw").level), hashOf(shell.load("a.cw").level));
        const Image top = decodePng(readFile(pathOf(shell.path("top.png"))).bytes());
        const Image iso = decodePng(readFile(pathOf(shell.path("iso.png"))).bytes());
        QVERIFY(top.width == 50 && top.height == 30 && top.at(9, 9).g > top.at(9, 9).r);
        QVERIFY(iso.at(0, 0).a == 0 && iso.at(iso.width / 2, iso.height * 3 / 4).a == 255);
        QVERIFY(shell.run("loam-cli generate --heightmap a.cw -o c.cw").failedWith(1, {"a.cw", "PNG"}));
    }

    void realHeightMapsImport()
    {
        SKIP_WITHOUT_SAMPLES();
        const Shell shell;
        for (const Record& sample : samples("heightmap/")) {
            QCOMPARE(shell.run("loam-cli generate --heightmap '" + sample["path"] + "' -o a.cw").status, 0);
            QCOMPARE(sizeText(shell.load("a.cw").level.size()),
                     QString(sample["size"]).replace("x1x", "x64x").toStdString());
        }
    }

    void reachAndSettlingAnswer()
    {
        const Shell shell;
        shell.run("loam-cli generate --flat --size 20x30x20 -o a.cw; loam-cli edit a.cw -o a.cw -e 'box "
                  "9,21,9 9,22,9 wood'");
        QCOMPARE(shell.run("loam-cli reach a.cw --from 1,21,1 --to 18,21,18 --json").json()["reachable"],
                 true);
        QCOMPARE(shell.run("loam-cli reach a.cw --from 1,21,1 --to 9,23,9 --physics FLOATY --json")
                     .json()["reachable"],
                 false);
        QVERIFY(shell.run("loam-cli reach a.cw --from 1,5,1 --to 9,23,9")
                    .failedWith(1, {"1,5,1", "inside a block"}));
        QVERIFY(shell
                    .run("loam-cli simulate a.cw --until-settled --csv a.csv -o b.cw; head -2 a.csv; tail -1 "
                         "a.csv | cut -d, -f2-")
                    .out.endsWith("tick,grass,dirt,bushes,zombies\n0,400,0,0,0\n399,1,0,0\n"));
    }

    void salvageLeavesTheDamagedFileAlone()
    {
        const Shell shell;
        writeBytes(shell.path("cut.dat"), contentOf("tests/reference/garden.dat").left(30'000));
        QVERIFY(
            shell.run("loam-cli convert cut.dat a.cw").failedWith(1, {"cut.dat", "cut short", "--salvage"}));
        QVERIFY(shell.run("loam-cli convert cut.dat cut.dat --salvage").failedWith(1, {"cut.dat", "input"}));
        QVERIFY(shell.run("loam-cli convert cut.dat a.cw --salvage").failedWith(0, {"missing"}));
    }

    void killsAndShortWritesLeaveTheOldFileOrTheNew()
    {
        const Outcome outcome = Shell().run(R"(
            loam-cli generate --seed 1 -o old.dat; loam-cli generate --seed 2 -o new.dat
            for round in $(seq 300); do
                cp old.dat a.dat
                if ((round % 3)); then timeout -s KILL 0.00$((round % 9 + 1))$round loam-cli convert new.dat a.dat || true
                else (ulimit -f $((round / 6)); loam-cli convert new.dat a.dat || true); fi
                cmp -s a.dat old.dat || cmp a.dat new.dat
            done)");
        QVERIFY2(outcome.status == 0, qPrintable(outcome.out));
    }

    void theManualsCommandsWork()
    {
        const Shell shell;
        int blocks = 0;
        const QRegularExpression commands("```sh\n(.*?)```", QRegularExpression::DotMatchesEverythingOption);
        const QFileInfoList pages = QDir("docs").entryInfoList({"*.md"}) << QFileInfo("README.md");
        for (const QFileInfo& page : pages) {
            const QString text = contentOf(page.filePath());
            for (const auto& match : commands.globalMatch(text)) {
                if (match.captured(1).contains("loam-cli ")) {
                    const Outcome outcome = shell.run(match.captured(1));
                    QVERIFY2(outcome.status == 0, qPrintable(page.fileName() + ": " + outcome.err));
                    ++blocks;
                }
            }
        }
        QVERIFY(blocks >= 4);
    }

    void errorsAreOneLineWithTheRightStatus()
    {
        const Shell shell;
        writeBytes(shell.path("empty.dat"), {});
        QVERIFY(shell.run("loam-cli info empty.dat").failedWith(1, {"empty.dat", "is empty"}));
        QVERIFY(shell.run("loam-cli info gone.dat").failedWith(1, {"gone.dat", "No such file"}));
        QVERIFY(shell.run("loam-cli generate -o no/such.cw").failedWith(1, {"no/such.cw", "No such file"}));
        QVERIFY(shell.run("loam-cli generate --size 9000x1x1 -o a.cw").failedWith(2, {"9000x1x1", "8192"}));
        QVERIFY(shell.run("loam-cli generate --set a.fuz=1 -o a.cw").failedWith(2, {"a.fuz", "a.fuzz"}));
        QVERIFY(shell.run("loam-cli generate -o a.txt").failedWith(2, {"a.txt", ".cw"}));
        QVERIFY(shell.run("loam-cli simulate empty.dat --ticks -1 -o a.cw").failedWith(2, {"--ticks"}));
        QVERIFY(shell.run("loam-cli frobnicate").failedWith(2, {"frobnicate"}));
        QVERIFY(shell.run("loam-cli").failedWith(2, {"--help"}));
        QVERIFY(shell.run("loam-cli --help").out.contains("simulate"));
        QVERIFY(shell.run("loam-cli --version").out.startsWith("loam-cli "));
    }

    void aWriteThatRunsOutOfRoomLeavesTheOldFile()
    {
        const Shell shell;
        writeBytes(shell.path("level.cw"), "old");
        QVERIFY(
            shell.run("ulimit -f 8; loam-cli generate -o level.cw").failedWith(1, {"level.cw", "too large"}));
        QCOMPARE(contentOf(shell.path("level.cw")), "old");
        QCOMPARE(shell.run("ls -A").out, "level.cw\n");
    }

    void aFileKeepsItsFormatWhereTheExtensionIsShared()
    {
        const Shell shell;
        const Outcome outcome = shell.run(R"sh(
            loam-cli generate --flat --size 20x20x20 --format classic -o server_level.dat
            loam-cli edit server_level.dat -e "box 1,1,1 1,1,1 glass" -o server_level.dat
            loam-cli info --json server_level.dat)sh");
        QCOMPARE(outcome.json()["format"].toString(), "classic");
        const Outcome refused = shell.run("loam-cli convert server_level.dat other.dat");
        QVERIFY(refused.failedWith(1, {"--format classic"}) && !refused.err.contains("--lossy"));
    }

    void blocksAreCountedAndRefusedByName()
    {
        const Shell shell;
        const Outcome outcome = shell.run(R"sh(
            loam-cli generate --flat --size 8x8x8 -o a.cw
            echo "box 0,0,0 2,0,0 300" | loam-cli edit a.cw -f - -o a.cw
            loam-cli edit a.cw -f <(echo "box 0,1,0 1,1,0 minecraft:red_terracotta") -o a.cw
            loam-cli info --json a.cw)sh");
        QCOMPARE(outcome.json()["counts"].toObject()["300"].toInt(), 3);
        QVERIFY(shell.run("loam-cli convert a.cw a.lvl").failedWith(1, {"red_terracotta", "--lossy"}));
    }

    void theOutputIsCheckedBeforeTheWork()
    {
        const Shell shell;
        shell.run("loam-cli generate --size 40x64x40 -o a.cw");
        for (const char* output : {"no/such.cw", "wrong-size.dat"}) {
            QVERIFY(shell.run(QString("timeout 20 loam-cli simulate a.cw --ticks 1000000000 -o ") + output)
                        .failedWith(1, {output}));
        }
    }

    void aRecipeMayHaveComments()
    {
        const Shell shell;
        shell.run(
            R"sh(printf '# Hills\nseed=4 # the best\r\nsize=9x9x9\n' >r; loam-cli generate --recipe "$(cat r)" -o a.cw)sh");
        QCOMPARE(recipeText(shell.load("a.cw").state.recipe.value()), "seed=4 size=9x9x9");
    }

    void aBedrockStructureIsCalledThat()
    {
        const Shell shell;
        QVERIFY(shell.run(R"(printf '\n\0\0\t\026\0structure_world_origin\3\0\0\0\0\0' >a; loam-cli info a)")
                    .failedWith(1, {"Bedrock"}));
    }

    void anInterruptLeavesNoDraft()
    {
        const Outcome outcome = Shell().run(R"sh(
            loam-cli generate -o level.cw
            loam-cli simulate level.cw --ticks 100000000 --csv counts.csv -o out.cw &
            until compgen -G '.loam-*' >/dev/null; do sleep 0.01; done
            kill -TERM $!; wait $! || echo $?; ls -A)sh");
        QCOMPARE(outcome.out, "143\nlevel.cw\n");
    }

    void theEditorSaysWhenThereIsNoDisplay()
    {
        const Shell shell;
        QVERIFY(shell.run("loam --version").out.startsWith("loam 1."));
        const Outcome outcome = shell.run("loam");
        QVERIFY(outcome.status == 1 && outcome.err.contains("needs a display"));
    }

    void theEditorSaysWhenOpenGlIsTooOld()
    {
        const Outcome outcome = Shell().run("QT_QPA_PLATFORM=minimal timeout 3 loam");
        QVERIFY(outcome.err.contains("needs OpenGL 3.3"));
        QCOMPARE(outcome.status, 124); // Still showing its message, not crashed.
    }
};

QTEST_GUILESS_MAIN(CliTest)
#include "cli_test.moc"
