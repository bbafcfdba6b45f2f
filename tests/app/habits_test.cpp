// What people do without thinking works.

#include "tests/support/editor_fixture.h"
#include "widgets/panels/tile_grid.h"

#include <QDockWidget>
#include <QDropEvent>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QTableView>

using namespace loam;
using namespace loam::test;

class HabitsTest : public EditorFixture {
    Q_OBJECT

    static void keyToFocus(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::keyClick(QApplication::focusWidget(), key, modifiers);
    }

    static void dropTile(QWidget& target, QPoint point, const std::string& word)
    {
        QMimeData data;
        data.setData(tileMimeType, QByteArray::fromStdString(word));
        QDragEnterEvent enter(point, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop(point, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&target, &enter);
        QApplication::sendEvent(&target, &drop);
    }

    void startTyping(const QString& field, const QString& text)
    {
        find<QWidget>(field).setFocus();
        keyToFocus(Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(QApplication::focusWidget(), text);
    }

    void chooseFromMenu(const char* name)
    {
        auto* const menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(menu != nullptr);
        const QList<QAction*> actions = menu->actions();
        const auto found = std::ranges::find(actions, name, &QObject::objectName);
        QVERIFY2(found != actions.end(), name);
        menu->setActiveAction(*found);
        QTest::keyClick(menu, Qt::Key_Return);
    }

    QStringList rowsOf(const QString& list)
    {
        const QAbstractItemModel& model = *find<QAbstractItemView>(list).model();
        QStringList rows;
        for (int row = 0; row < model.rowCount(); ++row) {
            rows << model.index(row, 0).data().toString();
        }
        return rows;
    }

private slots:
    void typedCornersStandAndAButtonTakesTheLastOne()
    {
        showDock("selection-dock");
        type("from/x", "30");
        type("from/z", "40");
        QTest::qWait(150);
        type("to/x", "35");
        type("to/y", "6");
        startTyping("to/z", "45");
        press("selection-dock/delete");
        QVERIFY(document().state().selection.box() == CellBox::between({30, 0, 40}, {35, 6, 45}));
        QCOMPARE(countOf(level(), tile::air) - countOf(meadow().level, tile::air), 6 * 7 * 6);
        QVERIFY(view().hasFocus());
    }

    void undoAndToolKeysWorkFromANumberField()
    {
        click(groundAt(9, 9));
        startTyping("paint-options/lift", "3");
        keyToFocus(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!document().canUndo() && find<QSpinBox>("lift").text() == "0");
        showDock("selection-dock");
        startTyping("from/x", "7");
        keyToFocus(Qt::Key_Y, Qt::ControlModifier);
        QVERIFY(document().isModified() && document().state().selection.empty());
        startTyping("paint-options/lift", "4");
        keyToFocus(Qt::Key_T);
        QCOMPARE(*bench().view.tool, "sculpt");

        startTyping("sculpt-options/radius", "5");
        QEnterEvent pointing({}, {}, {});
        QApplication::sendEvent(&view(), &pointing);
        keyToFocus(Qt::Key_BracketRight);
        QVERIFY(view().hasFocus() && find<QSpinBox>("sculpt-options/radius/number").value() == 6);
    }

    void theEyedropperHasAToolAKeyAndAMenuEntry()
    {
        step("box 5,21,5 15,21,15 brick");
        key(Qt::Key_T);
        key(Qt::Key_I);
        click(groundAt(9, 9));
        QVERIFY(bench().hand.hotbar.tile() == 45 && *bench().view.tool == "sculpt");
        moveMouse(view(), pointOf(groundAt(30, 30)));
        key(Qt::Key_Q);
        QCOMPARE(bench().hand.hotbar.tile(), tile::grass);
        QTest::mouseClick(&view(), Qt::RightButton, {}, pointOf(groundAt(9, 9)));
        chooseFromMenu("pick");
        QCOMPARE(bench().hand.hotbar.tile(), 45);
        QCOMPARE(document().history().position(), 1);

        dragPixels(Qt::RightButton, {}, {{200, 200}, {240, 200}});
        QVERIFY(QApplication::activePopupWidget() == nullptr);
    }

    void theHotbarTakesDropsAndIsRemembered()
    {
        step("box 0,0,0 0,0,0 oak_stairs[facing=east]");
        const std::string word = wordAt(level(), Cell(0));
        auto& hotbar = find<QWidget>("hotbar");
        dropTile(hotbar, hotbar.findChildren<QWidget*>("slot").at(1)->geometry().center(), word);
        bench().session.undo();
        restart();
        QCOMPARE(bench().hand.hotbar.currentSlot(), 1);
        click(groundAt(9, 9));
        QCOMPARE(wordAt(level(), {9, ground + 1, 9}), word);
    }

    void tilesAreFoundByEnterByUseAndByLevel()
    {
        type("search", "sand");
        QCOMPARE(wordOf(level().tiles()[bench().hand.hotbar.tile()].key), "sand");
        find<QLineEdit>("search").clear();
        key(Qt::Key_4);
        choose("group", "In this level");
        QTRY_COMPARE(rowsOf("tiles"), QStringList({"Rock", "Grass"}));
        choose("group", "Recent");
        QCOMPARE(rowsOf("tiles").mid(0, 2), QStringList({"Wood", "Sand"}));

        auto& grid = find<QListWidget>("tiles");
        const QSize roomy = grid.gridSize();
        press("dense");
        QVERIFY(grid.gridSize().height() < roomy.height() * 2 / 3);
        QContextMenuEvent rightClick(QContextMenuEvent::Mouse, grid.visualItemRect(grid.item(1)).center(),
                                     {});
        QApplication::sendEvent(grid.viewport(), &rightClick);
        chooseFromMenu("mix");
        QCOMPARE(textOf(bench().hand.hotbar.pattern(), level().tiles()), "wood,sand");
    }

    void docksHideAndComeBackAndAreStoredShown()
    {
        find<QWidget>("map-dock").close();
        key(Qt::Key_F9);
        QVERIFY(!find<QWidget>("tiles-dock").isVisible());
        restart();
        QVERIFY(find<QWidget>("tiles-dock").isVisible() && !find<QWidget>("map-dock").isVisible());
        find<QDockWidget>("terrain-dock").setFloating(true);
        QVERIFY(!window().dockOptions().testFlag(QMainWindow::GroupedDragging));
        window().action("reset-layout")->trigger();
        QCOMPARE(std::ranges::count(window().tabifiedDockWidgets(&find<QDockWidget>("terrain-dock")), false,
                                    &QWidget::isHidden),
                 3);
        window().action("full-screen")->trigger();
        QVERIFY(window().isFullScreen());
    }

    void thePaletteRecallsStepsAndSaysWhenNothingMatches()
    {
        step("box 5,22,5 5,22,5 wood");
        bench().session.undo();
        restart();
        key(Qt::Key_K, Qt::ControlModifier);
        QVERIFY(find<QWidget>("command-palette").height() > find<QWidget>("matches").height() + 40);
        keyToFocus(Qt::Key_Return);
        QCOMPARE(level().at({5, 22, 5}), tile::wood);
        reactivate();
        key(Qt::Key_K, Qt::ControlModifier);
        QTest::keyClicks(QApplication::focusWidget(), "xyzzy");
        QVERIFY(!find<QWidget>("matches").isVisible() &&
                find<QLabel>("usage").text().startsWith("No action"));
    }

    void enterInThePresetListOnlyPreviews()
    {
        find<QComboBox>("preset").showPopup();
        for (const Qt::Key each : {Qt::Key_Up, Qt::Key_Return}) {
            QTest::keyClick(window().windowHandle(), each);
        }
        QVERIFY(bench().terrain.isPending() && !document().canUndo());
    }

    void historyNamesWhatWasDoneAndFoldsSelections()
    {
        for (const char* line : {"select all", "select 0,22,0 1,22,1", "select 0,22,0 4,23,2",
                                 "fill 3*wood,sand", "copy", "paste 9,22,9", "zombies 12"}) {
            bench().runStep(line);
        }
        showDock("history-dock");
        QTRY_COMPARE(rowsOf("history"),
                     QStringList({"Start", "Select: 5 × 2 × 3 (3 steps)", "Fill: Wood + Sand",
                                  "Paste: 5 × 2 × 3", "Place zombies: 12"}));
    }

    void aFrenchKeyboardHasItsShortcutsAndItsOwnLetters()
    {
        const auto send = [this](Qt::Key label, quint32 code, Qt::KeyboardModifiers modifiers) {
            for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease}) {
                QKeyEvent event(type, label, modifiers, code, 0, 0);
                QApplication::sendEvent(&view(), &event);
            }
        };
        send(Qt::Key_Eacute, 11, Qt::ControlModifier);
        QVERIFY(camera().parallelHeight && bench().hand.hotbar.currentSlot() == 0);
        send(Qt::Key_Eacute, 11, {});
        QCOMPARE(bench().hand.hotbar.currentSlot(), 1);
        key(Qt::Key_F5);
        send(Qt::Key_Z, 25, {});
        send(Qt::Key_Q, 38, {});
        QVERIFY(view().mode().hint().startsWith("Z Q S D"));
    }

    void aStoredShortcutWinsOverANewDefault()
    {
        bench().user.preferences.set(&Preferences::shortcuts, {{"grid", "Q"}});
        key(Qt::Key_Q);
        QVERIFY(bench().view.settings->grid);
    }

    void resetFollowsARunOnAModifiedLevel()
    {
        click(groundAt(9, 9));
        key(Qt::Key_Space);
        QTRY_VERIFY(window().action("reset")->isEnabled());
    }

    void copyingFromAnEmptyZombieListDoesNoHarm()
    {
        showDock("zombies-dock");
        auto& table = find<QTableView>("zombies");
        QTest::mouseClick(table.viewport(), Qt::LeftButton);
        QTest::keyClick(&table, Qt::Key_C, Qt::ControlModifier);
        QVERIFY(!table.model()->data({}).isValid());
    }

    void aLevelWithoutARecipeShowsNoPicturesOfOne()
    {
        open({meadow().level, {}});
        QTRY_VERIFY(!find<QWidget>("pictures").isVisible() && find<QWidget>("no-recipe").isVisible());
        window().action("roll")->trigger();
        QTRY_VERIFY(find<QWidget>("pictures").isVisible());
    }
};

LOAM_WINDOW_TEST_MAIN(HabitsTest)
#include "habits_test.moc"
