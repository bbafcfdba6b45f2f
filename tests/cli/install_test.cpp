#include "tests/support/cli_runner.h"

#include <QTest>

using namespace loam;
using namespace loam::test;

class InstallTest : public QObject {
    Q_OBJECT

    QString succeed(const QString& command) const
    {
        const Outcome outcome = m_shell.run(command);
        if (outcome.status != 0) {
            throw std::runtime_error((command + '\n' + outcome.out + outcome.err).toStdString());
        }
        return outcome.out;
    }

    /// The manual's example, with its `which`th way of finding Loam.
    void buildExample(int which, const QString& options) const
    {
        const QString page = contentOf("docs/library.md");
        const auto blocks = [&](const QString& language) {
            QStringList found;
            for (const QString& rest : page.split("```" + language + '\n').mid(1)) {
                found << rest.section("```", 0, 0);
            }
            return found;
        };
        const QStringList cmake = blocks("cmake");
        succeed("rm -rf example; mkdir example");
        writeBytes(m_shell.path("example/main.cpp"), blocks("cpp").at(0).toUtf8());
        writeBytes(m_shell.path("example/CMakeLists.txt"),
                   QString(cmake.at(0))
                       .replace("find_package(Loam 1 REQUIRED)",
                                which == 0 ? "find_package(Loam 1 REQUIRED)" : cmake.at(which))
                       .toUtf8());
        succeed("cmake -S example -B example/build -DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON -G '" +
                qEnvironmentVariable("LOAM_GENERATOR") + "' " + options +
                "; cmake --build example/build -j2; example/build/tower");
    }

    QString m_blocks;
    Shell m_shell;

private slots:
    void initTestCase()
    {
        // Moved afterwards, since nothing may depend on where it was installed.
        succeed("cmake --install '" + qEnvironmentVariable("LOAM_PROGRAMS") +
                "/..' --prefix \"$PWD/first\"; mv first 'a prefix'");
    }

    void theProgramsRunFromAnyPrefix()
    {
        QVERIFY(succeed("ldd 'a prefix/bin/loam' | grep loam-core").contains("a prefix"));
        succeed("'a prefix/bin/loam-cli' generate --size 16x16x16 -o a.cw");
        if (QFile::exists(qEnvironmentVariable("LOAM_PROGRAMS") + "/../share/loam/player.html")) {
            succeed("'a prefix/bin/loam-cli' export-web a.cw -o a.html");
        }
    }

    void theManPageAndTheCompletionKnowEveryOption()
    {
        const QString page = succeed("zcat 'a prefix/share/man/man1/loam-cli.1.gz'").remove('\\');
        const auto completions = [this](const QString& before, const QString& word) {
            return succeed(QString(". 'a prefix/share/bash-completion/completions/loam-cli'; "
                                   "COMP_WORDS=(loam-cli %1); COMP_CWORD=${#COMP_WORDS[@]}; "
                                   "_loam_cli loam-cli '%2' ${COMP_WORDS[-1]} || true; echo ${COMPREPLY[@]}")
                               .arg(before, word))
                .simplified()
                .split(' ');
        };
        QCOMPARE(completions("generate --preset", "m"), QStringList({"mountains", "mesas"}));
        QCOMPARE(completions("render a.cw --view", ""), QStringList({"top", "iso", "height"}));
        QCOMPARE(completions("generate --set", "a.f"), QStringList("a.fuzz="));
        const QStringList commands = completions("", "").mid(2);
        QVERIFY(commands.contains("export-web"));
        for (const QString& command : commands) {
            for (const QString& word : QStringList(command) + completions(command, "-")) {
                QVERIFY2(page.contains(word), qPrintable(word));
            }
        }
    }

    void theExampleBuildsAgainstTheInstalledPackage()
    {
        buildExample(0, "\"-DCMAKE_PREFIX_PATH=$PWD/a prefix\"");
        const Scene scene = m_shell.load("tower.cw");
        QVERIFY(countOf(scene.level, tile::stoneBrick) > 0 && scene.state.simulation.tickCount == 100);
        m_blocks = hashOf(scene.level);
    }

    void theExampleGivesTheSameBlocksFromSourceWithNoThreads()
    {
        succeed("rm -f tower.cw");
        buildExample(1, "-DLOAM_THREADS=OFF '-DFETCHCONTENT_SOURCE_DIR_LOAM=" + QDir::currentPath() + "'");
        QCOMPARE(hashOf(m_shell.load("tower.cw").level), m_blocks);
    }
};

QTEST_GUILESS_MAIN(InstallTest)
#include "install_test.moc"
