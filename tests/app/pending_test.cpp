// Whatever is pending, and whatever is asked of the window meanwhile, nothing on screen is lost unasked.

#include "core/edit/selection_operations.h"
#include "tests/support/editor_fixture.h"
#include "widgets/common/task.h"
#include "widgets/session/floating_paste.h"
#include "widgets/session/pending_playtest.h"

#include <QListView>
#include <QMessageBox>
#include <QSemaphore>
#include <QThread>

using namespace loam;
using namespace loam::test;

namespace {

enum class State : std::uint8_t { Nothing, Stroke, Shape, Paste, Preview, PreviewOverBuild, Playtest, Offer };

constexpr TileId gold = 41;

/// How the user treats the dialogs of one action.
struct Conduct {
    bool agrees = false;     ///< Takes each question's default, or else cancels it.
    int cancelsAtReport = 0; ///< Of progress, counted from 1 over all its tasks.
};

struct Trial {
    bool wasAsked = false;
    int reports = 0;
    int steps = 0; ///< That were made, runs apart.
};

} // namespace

class PendingTest : public EditorFixture {
    Q_OBJECT

private slots:
    void everyActionInEveryState()
    {
        std::set<std::string> editing;
        int cancelled = 0;
        for (const State state : {State::Nothing, State::Stroke, State::Shape, State::Paste, State::Preview,
                                  State::PreviewOverBuild, State::Playtest, State::Offer}) {
            for (const ActionRow& row : actionRows()) {
                if (row.key.empty()) {
                    continue;
                }
                Trial whole = attempt(state, row.key, {});
                whole = whole.wasAsked ? attempt(state, row.key, {.agrees = true}) : whole;
                if (state == State::Nothing && whole.steps > 0) {
                    editing.insert(row.key);
                }
                for (const int report : whole.reports > 0
                                            ? std::set{std::min(2, whole.reports), whole.reports}
                                            : std::set<int>()) {
                    const Trial cut = attempt(state, row.key, {true, report});
                    QVERIFY2(!editing.contains(row.key) || whole.steps == 0 || cut.steps < whole.steps,
                             qPrintable(m_trialName));
                    ++cancelled;
                }
                QVERIFY(!QTest::currentTestFailed());
            }
        }
        QVERIFY(editing.contains("delete") && cancelled > 200);
    }

    void aFloatingPasteIsSavedAndAskedAbout()
    {
        QVERIFY(saveTo(file("a.cw"), classicWorldFormat));
        step("box 5,22,5 7,24,9 brick");
        step("select 5,22,5 7,24,9");
        for (const Qt::Key letter : {Qt::Key_X, Qt::Key_V, Qt::Key_S}) {
            key(letter, Qt::ControlModifier);
        }
        QVERIFY(window().files().finishSaving());
        QCOMPARE(countOf(loadLevel(pathOf(file("a.cw"))).scene.level, 45), 45);
        key(Qt::Key_V, Qt::ControlModifier);
        answering({"cancel"}, [this] { QVERIFY(!window().close()); });
    }

    void aPasteThatWouldNotAllLandAsksAndEscapeEndsOnlyItsSlide()
    {
        prepare(State::Paste);
        const auto corner = [this] { return bench().session.pending<FloatingPaste>()->box().min; };
        const Cell before = corner();
        QTest::mousePress(&view(), Qt::LeftButton, {}, pointOf(groundAt(9, 30)));
        QVERIFY(corner() != before);
        key(Qt::Key_Escape);
        QTest::mouseRelease(&view(), Qt::LeftButton);
        QVERIFY(corner() == before);

        bench().view.settings.set(&ViewSettings::ceiling, 23);
        QVERIFY(answering({"cancel"}, [this] {
                    QVERIFY(!saveTo(file("a.cw"), classicWorldFormat));
                }).contains("keeps out 50 "));
        QVERIFY(bench().session.pending<FloatingPaste>() != nullptr);
    }

    void aClickOnTheSkyAppliesNothing()
    {
        prepare(State::Preview);
        QTest::mouseClick(&view(), Qt::LeftButton, {}, {3, 100});
        QVERIFY(bench().terrain.isPending() && document().canRedo());
    }

    void historyDropsAPreviewAndKeepsItsFuture()
    {
        for (int x = 5; x < 30; x += 5) {
            click(groundAt(x, 9));
        }
        const QString last = hashOf(level());
        bench().session.goTo(0);
        showDock("history-dock");
        auto& list = find<QListView>("history");
        QTRY_COMPARE(list.model()->rowCount(), 6);
        choose("preset", "Canyons");
        key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!bench().terrain.isPending() && document().canRedo());
        window().action("roll")->trigger();
        list.scrollToBottom();
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                          list.visualRect(list.model()->index(5, 0)).center());
        QCOMPARE(hashOf(level()), last);
    }

    void paintingIsNoConsentToReplaceABuiltLevel()
    {
        open({meadow().level, {}});
        const QString built = hashOf(level());
        key(Qt::Key_D, Qt::ControlModifier);
        QVERIFY(!bench().terrain.isPending());
        window().action("roll")->trigger();
        QVERIFY(answering({"cancel"}, [this] { click(groundAt(24, 24)); }).contains("no recipe made"));
        QVERIFY(bench().terrain.isPending() && hashOf(document().level()) == built);
    }

    void undoTakesBackOnlyTheStrokeOrThePaste()
    {
        step("box 5,22,5 7,24,9 brick");
        step("select 5,22,5 7,24,9");
        const QString before = hashOf(level());
        QTest::mousePress(&view(), Qt::LeftButton, {}, pointOf(groundAt(30, 30)));
        key(Qt::Key_Z, Qt::ControlModifier);
        moveMouse(view(), pointOf(groundAt(35, 30)), Qt::LeftButton);
        QTest::mouseRelease(&view(), Qt::LeftButton);
        for (const Qt::Key letter : {Qt::Key_C, Qt::Key_V, Qt::Key_Z}) {
            key(letter, Qt::ControlModifier);
        }
        QVERIFY(bench().session.pending() == nullptr && document().history().position() == 2);
        window().action("roll")->trigger();
        step("undo");
        QVERIFY(bench().session.pending() == nullptr && document().history().position() == 2);
        QCOMPARE(hashOf(level()), before);
    }

    void aReleaseThatADialogTookEndsTheStroke()
    {
        window().action("roll")->trigger();
        taskPacing() = {{}, [](double) { QThread::msleep(15); }};
        QTest::mousePress(&view(), Qt::LeftButton, {}, pointOf(groundAt(24, 24)));
        QVERIFY(bench().session.pending() == nullptr && document().history().position() == 2);
        const QString painted = hashOf(level());
        moveMouse(view(), pointOf(groundAt(10, 10)));
        QCOMPARE(hashOf(level()), painted);
        QTest::mouseRelease(&view(), Qt::LeftButton);
    }

    void playedBlocksAreKeptBeforeTheLevelIsResized()
    {
        enter(State::Offer);
        key(Qt::Key_Escape);
        answering({"keep"}, [this] { step("extend -x 10"); });
        QCOMPARE(level().at({19, ground + 1, 30}), gold);
    }

    void theDocumentIsOutOfReachWhileLentButWhatIsPublishedIsNot()
    {
        const QString before = hashOf(level());
        QSemaphore written;
        QSemaphore read;
        bool wasFree = false;
        SceneTimer timer(bench().session, [&] { wasFree = !bench().session.isBusy(); });
        timer.start({});
        QString published;
        QTimer::singleShot(20, this, [&] {
            written.acquire();
            published = hashOf(Level(bench().session.blocks()));
            read.release();
        });
        QVERIFY(bench().apply({"Slow", [&](Edit& edit, EditContext&) {
                                   edit.level().set(Cell(0), gold, Author::Hand);
                                   written.release();
                                   read.acquire();
                               }}));
        QCOMPARE(published, before);
        QTRY_VERIFY(wasFree);
    }

    void changesSayTheirKind()
    {
        Changes heard;
        const QObject context;
        connect(&bench().session, &Session::changed, &context, [&](Changes kinds) { heard |= kinds; });
        bench().apply(op::SelectAll());
        QCOMPARE(std::exchange(heard, {}), Change::Selection | Change::History);
        bench().apply(op::Fill{gold});
        QCOMPARE(std::exchange(heard, {}), Change::Blocks | Change::State | Change::History);
        bench().runStep("extend +x 1");
        QVERIFY(heard.testFlag(Change::Level));
    }

private:
    void enter(State state)
    {
        bench().hand.hotbar.take(state == State::Stroke || state == State::Shape ? gold : tile::dirt);
        bench().chooseTool(state == State::Shape ? "shape" : "paint");
        if (state == State::Stroke || state == State::Shape) {
            QTest::mousePress(&view(), Qt::LeftButton, {}, pointOf(groundAt(9, 30)));
        } else if (state == State::Paste) {
            window().action("paste")->trigger();
        } else if (state == State::Preview || state == State::PreviewOverBuild) {
            bench().terrain.show({{.seed = 7, .size = level().size()}});
            QVERIFY(QTest::qWaitFor([this] { return !bench().terrain.isGenerating(); }));
        } else if (state != State::Nothing) {
            view().startPlaytest(false);
            PendingPlaytest::inPlay(bench().session)->play([](Playtest& game) {
                game.place({{9, ground, 30}}, gold);
            });
        }
        if (state == State::Offer) {
            PendingPlaytest::leave(bench().session);
        }
    }

    /// With gold on the clipboard, a selection, one step done and one undone. Returns the blocks after that
    /// one.
    QString prepare(State state)
    {
        Scene scene = meadow();
        scene.state.selection = Selection(CellBox{{20, 19, 20}, {25, 25, 25}});
        scene.state.recipe = state == State::PreviewOverBuild ? std::nullopt : scene.state.recipe;
        bench().session.open(std::move(scene));
        bench().comparer.start(Clip::of(document().scene()), "first");
        for (const char* line : {"fill 41", "copy", "undo", "fill wood", "fill brick"}) {
            bench().runStep(line);
        }
        const QString future = hashOf(level());
        bench().session.undo();
        enter(state);
        return future;
    }

    Trial attempt(State state, const std::string& action, Conduct conduct)
    {
        m_trialName = QString("%1 in state %2, agreeing %3, cancelling at %4")
                          .arg(action.c_str())
                          .arg(static_cast<int>(state))
                          .arg(conduct.agrees ? "yes" : "no")
                          .arg(conduct.cancelsAtReport);
        const QString future = prepare(state);
        m_conduct = conduct;
        m_trial = {};
        std::atomic<int> reports = 0;
        taskPacing() = {{}, [&](double) {
                            if (++reports == conduct.cancelsAtReport) {
                                m_awaitsCancel = true;
                                m_wasCancelled.acquire();
                            }
                        }};
        window().action(action)->trigger();
        taskPacing() = {};
        m_trial.reports = reports;
        check(state, action, future);
        m_conduct.reset();
        tidy();
        return m_trial;
    }

    void check(State state, const std::string& action, const QString& future)
    {
        Session& session = bench().session;
        const History& history = document().history();
        const bool isHeld = session.pending() != nullptr && session.pending()->holdsWork();
        const bool wasAnswered = m_trial.wasAsked && m_conduct.value().agrees;
        const bool wasToldToDrop = action == "undo" || action == "cancel";
        const bool wasItsOwnTask = state == State::Shape && m_conduct.value().cancelsAtReport > 0;
        bench().transport.setPlaying(false);
        const bool hasLaterPending = history.position() > 1;
        session.cancelPending();

        const int done = history.position();
        const auto isNew = [](const HistoryStep& step) { return step.kind != HistoryStep::Kind::Run; };
        const bool isRedone = action == "redo" && state == State::Nothing;
        m_trial.steps =
            done > 1 && !isRedone
                ? static_cast<int>(std::count_if(history.steps().begin() + 1, history.steps().end(), isNew))
                : 0;
        if (done <= 1) {
            session.goTo(2);
            QVERIFY2(hashOf(level()) == future, qPrintable(m_trialName + " lost the undone step"));
        }
        if (state == State::Nothing) {
            return;
        }
        QVERIFY2(!wasToldToDrop || done == 1, qPrintable(m_trialName + " did more than drop it"));
        session.goTo(2);
        const bool isApplied =
            countOf(level(), gold) > 0 || document().state().recipe.value_or(Recipe()).seed == 7;
        QVERIFY2((isHeld && !hasLaterPending) || isApplied || wasAnswered ||
                     (wasToldToDrop && state < State::Playtest) || wasItsOwnTask,
                 qPrintable(m_trialName + " lost it"));
        QVERIFY2(state != State::PreviewOverBuild || !isApplied,
                 qPrintable(m_trialName + " replaced the build"));
    }

    void tidy()
    {
        if (QGuiApplication::mouseButtons() != Qt::NoButton) {
            QTest::mouseRelease(&view(), Qt::LeftButton);
        }
        bench().view.settings.set({});
        for (const char* name : {"hide-docks", "full-screen"}) {
            if (window().action(name)->isChecked()) {
                window().action(name)->trigger();
            }
        }
        find<QWidget>("command-palette").hide();
        qDeleteAll(window().findChildren<QDialog*>());
    }

    void answerDialog(QDialog& dialog) override
    {
        const auto* const question = qobject_cast<QMessageBox*>(&dialog);
        if (!m_conduct) {
            EditorFixture::answerDialog(dialog);
        } else if (dialog.objectName() == "progress") {
            if (m_awaitsCancel.exchange(false)) {
                QTest::keyClick(&dialog, Qt::Key_Escape);
                m_wasCancelled.release();
            }
        } else if (question != nullptr && question->icon() == QMessageBox::Question) {
            m_trial.wasAsked = true;
            (m_conduct->agrees ? question->defaultButton() : question->button(QMessageBox::Cancel))->click();
        } else {
            dialog.reject();
        }
    }

    QString m_trialName;
    std::optional<Conduct> m_conduct;
    Trial m_trial;
    std::atomic<bool> m_awaitsCancel = false;
    QSemaphore m_wasCancelled;
};

LOAM_WINDOW_TEST_MAIN(PendingTest)
#include "pending_test.moc"
