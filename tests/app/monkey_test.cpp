// LOAM_MONKEY_SEED and LOAM_MONKEY_SECONDS make it another run, or a longer one.

#include "tests/support/editor_fixture.h"
#include "tests/support/monkey.h"
#include "widgets/common/task.h"

#include <QMessageBox>
#include <QThread>

using namespace loam;
using namespace loam::test;

class MonkeyTest : public EditorFixture {
    Q_OBJECT

private slots:
    void undoGivesTheFirstBytesAndASaveEqualsTheScreen()
    {
        constexpr int fewestRounds = 8;
        for (const char* name : {"quit", "manual"}) {
            disconnect(window().action(name), &QAction::triggered, nullptr, nullptr);
        }
        const QObject context;
        bench().session.watch(Change::Opened, &context, [this] { noteStart(); });
        noteStart();
        Monkey monkey(window(), qEnvironmentVariableIntValue("LOAM_MONKEY_SEED"), file(""));
        const QDeadlineTimer deadline(
            std::chrono::seconds(qEnvironmentVariableIntValue("LOAM_MONKEY_SECONDS")));
        int round = 0;
        for (; (round < fewestRounds || !deadline.hasExpired()) && !QTest::currentTestFailed(); ++round) {
            taskPacing() = {{}, [slow = round % 2 == 0](double fraction) {
                                thread_local QDeadlineTimer rest;
                                if (slow && (fraction == 0 || fraction == 1) && rest.hasExpired()) {
                                    QThread::msleep(15);
                                    rest.setRemainingTime(2);
                                }
                            }};
            m_isMonkeysTurn = true;
            monkey.makeGestures(60);
            m_isMonkeysTurn = false;
            QTest::qWait(150); // Buttons that a key pressed click after a delay.
            taskPacing() = {};
            checkSaveAndUndo();
        }
        qInfo() << round << "rounds, with" << m_stepsSeen << "steps undone";
        QVERIFY(m_stepsSeen > round);
        for (const QString& message : monkey.messages()) {
            QVERIFY2(!message.contains("is lent") && !message.contains("one Edit"), qPrintable(message));
        }
    }

private:
    void noteStart()
    {
        m_firstHash = hashOf(level());
        m_firstState = document().state();
    }

    void checkSaveAndUndo()
    {
        Session& session = bench().session;
        bench().transport.setPlaying(false);
        bench().terrain.setComparing(false);
        QTRY_VERIFY_WITH_TIMEOUT(!bench().terrain.isGenerating(), 60'000);
        const bool levelIsAllThatShows = session.pending() == nullptr || bench().terrain.isPending();
        const QString shown = hashOf(level());
        QVERIFY(saveTo(file("check.cw"), classicWorldFormat));
        const QString saved = hashOf(loadLevel(pathOf(file("check.cw"))).scene.level);
        QVERIFY(session.pending() == nullptr && !window().isWindowModified());
        QCOMPARE(saved, hashOf(level()));
        QVERIFY(!levelIsAllThatShows || saved == shown);

        const int position = document().history().position();
        m_stepsSeen += position;
        session.goTo(0);
        if (document().history().dropped() == 0) {
            QCOMPARE(hashOf(level()), m_firstHash);
            QVERIFY(document().state() == m_firstState);
        }
        session.goTo(position);
        QCOMPARE(hashOf(level()), saved);
        if (position > 30 || level().size() != meadow().level.size()) {
            session.open(meadow());
            bench().comparer.start(Clip::of(meadow()), "meadow");
            bench().view.mask.set({});
            window().action("reset-layout")->trigger();
        }
    }

    void answerDialog(QDialog& dialog) override
    {
        if (m_isMonkeysTurn || dialog.objectName() == "progress") {
            return;
        }
        for (const char* name : {"apply", "keep", "anyway", "overwrite", "proceed"}) {
            if (auto* const button = dialog.findChild<QPushButton*>(name)) {
                button->click();
                return;
            }
        }
        dialog.reject();
    }

    QString m_firstHash;
    SceneState m_firstState;
    int m_stepsSeen = 0;
    bool m_isMonkeysTurn = false;
};

LOAM_WINDOW_TEST_MAIN(MonkeyTest)
#include "monkey_test.moc"
