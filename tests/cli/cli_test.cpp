#include "tests/support/cli_runner.h"

#include <QJsonArray>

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
        QCOMPARE(info["spawn"].toArray(), (QJsonArray{2, 4, 2}));
        QCOMPARE(info["counts"].toObject(), (QJsonObject{{"1", 40}, {"2", 20}}));
        QCOMPARE(info["recipe"].toString(), "seed=7 size=4x3x5 flat=1 a.fuzz=2");
        QVERIFY(shell.run("loam-cli info flat.cw").out.contains("4x3x5"));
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

    void theEditorSaysWhenOpenGlIsTooOld()
    {
        const Outcome outcome = Shell().run("QT_QPA_PLATFORM=minimal timeout 3 loam");
        QVERIFY(outcome.err.contains("needs OpenGL 3.3"));
        QCOMPARE(outcome.status, 124); // Still showing its message, not crashed.
    }
};

QTEST_GUILESS_MAIN(CliTest)
#include "cli_test.moc"
