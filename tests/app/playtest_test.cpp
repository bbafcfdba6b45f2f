#include "tests/support/editor_fixture.h"

using namespace loam;
using namespace loam::test;

class PlaytestTest : public EditorFixture {
    Q_OBJECT

private slots:
    void keysWalkAndFireNoShortcuts()
    {
        QTest::keyClick(&view(), Qt::Key_F5);
        const glm::vec3 start = player().body.feet();
        QTest::keyPress(&view(), Qt::Key_W);
        QTRY_VERIFY(player().body.feet().z < start.z - 1);
        QTest::keyRelease(&view(), Qt::Key_W);
        QTest::keyClick(&view(), Qt::Key_Space);
        QTRY_VERIFY(player().body.feet().y > start.y + 0.5f);
        QTest::keyClick(&view(), Qt::Key_Z);
        QTest::keyClick(&view(), Qt::Key_G);
        QCOMPARE(*bench().view.tool, "paint");
        QCOMPARE(simulation().zombies->size(), 1);
        QVERIFY(!bench().transport.isPlaying());

        QTest::keyPress(&view(), Qt::Key_L);
        QTRY_VERIFY(player().angles.yaw > 5);
        QFocusEvent lost(QEvent::FocusOut);
        QApplication::sendEvent(&view(), &lost);
        QTest::mouseClick(&view(), Qt::LeftButton);
        const float yaw = player().angles.yaw;
        QTest::qWait(150);
        QCOMPARE(player().angles.yaw, yaw);

        leave();
        QVERIFY(std::ranges::count(bench().session.walkedPath->points(), WalkedPath::Gait::Jump,
                                   &WalkedPath::Point::gait) > 0);
        QVERIFY(simulation().zombies->empty() && simulation().tickCount == 0);
        QVERIFY(!window().isWindowModified());
    }

    void keysGoByTheirPlace()
    {
        QTest::keyClick(&view(), Qt::Key_F5);
        const float start = player().body.feet().z;
        QKeyEvent azerty(QEvent::KeyPress, Qt::Key_Z, {}, 25, 0, 0);
        QApplication::sendEvent(&view(), &azerty);
        QTRY_VERIFY(player().body.feet().z < start - 1);
    }

    void aBrokenBlockBurstsAndCanBeKept()
    {
        const Cell broken = breakBlock();
        QCOMPARE(level().at(broken), tile::air);
        QVERIFY(!view().mode().frame().debris.empty());
        const QImage shown = view().takePicture(); // On a busy machine a playtest never stops drawing.
        QCOMPARE(shown.pixelColor(shown.rect().center()), QColor(Qt::white));

        leave();
        QCOMPARE(level().at(broken), tile::grass);
        QVERIFY(answering({"cancel"}, [this] { QTest::keyClick(&view(), Qt::Key_F5); }).contains("1 block "));
        press("offer/keep");
        QCOMPARE(level().at(broken), tile::air);
        QCOMPARE(document().history().position(), 1);
    }

    void enterKeepsAndSaves()
    {
        QVERIFY(saveTo(file("a.cw"), classicWorldFormat));
        const Cell broken = breakBlock();
        QTest::keyClick(&view(), Qt::Key_Return);
        QTRY_COMPARE(loadLevel(pathOf(file("a.cw"))).scene.level.at(broken), tile::air);
    }

private:
    const Player& player() { return view().playing()->playtest().player(); }

    Cell breakBlock()
    {
        Scene scene = meadow();
        scene.state.spawn = Spawn{{24, ground + 2, 24}, 0, 32};
        open(std::move(scene));
        QTest::keyClick(&view(), Qt::Key_F5);
        const Cell aimed = view().mode().aim().value().cell;
        QTest::mouseClick(&view(), Qt::RightButton);
        return aimed;
    }

    void leave()
    {
        QTest::keyClick(&view(), Qt::Key_Escape);
        QTRY_VERIFY(view().playing() == nullptr);
    }
};

LOAM_WINDOW_TEST_MAIN(PlaytestTest)
#include "playtest_test.moc"
