#include "core/edit/mask_text.h"
#include "tests/support/editor_fixture.h"

#include <QComboBox>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QSpinBox>
#include <QToolButton>

using namespace loam;
using namespace loam::test;

class PatternEditorsTest : public EditorFixture {
    Q_OBJECT

    std::string patternText() { return textOf(bench().hand.hotbar.pattern(), level().tiles()); }
    std::string maskText() { return textOf(*bench().view.mask); }
    void showMaskEditor() { find<QToolButton>("mask").menu()->popup({0, 0}); }

    /// Of the widgets of that name, the one at `position` among those on show.
    template <typename Widget>
    Widget& shown(const QString& name, qsizetype position)
    {
        QList<Widget*> all = window().findChildren<Widget*>(name);
        all.removeIf([](const Widget* each) { return !each->isVisible(); });
        return *all.at(position);
    }

    void answerDialog(QDialog& dialog) override
    {
        if (auto* const input = qobject_cast<QInputDialog*>(&dialog)) {
            input->setTextValue("<b>Mine");
            input->accept();
        } else {
            EditorFixture::answerDialog(dialog);
        }
    }

private slots:
    void aPatternIsBuiltWithTheMouseAndPainted()
    {
        bench().hand.hotbar.take(tile::wood);
        choose("pattern/kind", "Stripes");
        bench().hand.hotbar.addToPattern(tile::glass);
        choose("pattern/across", "Across x");
        QTRY_VERIFY(find<QSpinBox>("pattern/weight").isVisible());
        shown<QSpinBox>("weight", 1).setValue(2);
        QCOMPARE(patternText(), "stripes(wood,2*glass,across=x)");
        shown<QToolButton>("share", 1).menu()->actions().first()->trigger();
        QCOMPARE(find<QLineEdit>("pattern/text").text(), "stripes(2*glass,wood,across=x)");
        click(groundAt(21, 21));
        QVERIFY(level().at({20, ground + 1, 21}) == tile::wood &&
                level().at({21, ground + 1, 21}) == tile::glass);
    }

    void tilesThatASearchHidesStayInThePattern()
    {
        choose("pattern/presets", "Footpath");
        QTest::keyClicks(&find<QLineEdit>("search"), "obsidian");
        auto& list = find<QListWidget>("tiles");
        QTest::mouseClick(list.viewport(), Qt::LeftButton, Qt::ControlModifier,
                          list.visualItemRect(list.item(0)).center());
        QCOMPARE(patternText(), "noise(3*gravel,2*dirt,obsidian,scale=3)");
    }

    void aBadTextKeepsThePatternAndSaysWhy()
    {
        choose("pattern/presets", "Chessboard");
        type("pattern/text", "checks(rock,drit)");
        QCOMPARE(patternText(), "checks(white_wool,black_wool)");
        QVERIFY(
            std::ranges::any_of(find<QWidget>("pattern").findChildren<QLabel*>(), [](const QLabel* label) {
                return label->isVisible() && label->text().contains("dirt");
            }));
    }

    void aPatternOutlastsItsLevelAndAPresetTheWindow()
    {
        choose("pattern/kind", "Patches");
        type("pattern/text", "noise(rock,oak_stairs,scale=3)");
        const std::string typed = patternText();
        QVERIFY(typed.find("oak_stairs") != std::string::npos);
        open(meadow());
        QCOMPARE(patternText(), typed);
        find<QToolButton>("pattern/presets-menu").menu()->actions().first()->trigger();
        restart();
        choose("pattern/presets", "<b>Mine");
        QCOMPARE(patternText(), typed);
    }

    void everyPresetIsWholeAndKnowsItself()
    {
        for (const QString box : {"pattern/presets", "mask-editor/presets"}) {
            auto& presets = find<QComboBox>(box);
            for (int position = 0; position < presets.count(); ++position) {
                emit presets.activated((presets.setCurrentIndex(position), position));
                QCOMPARE(box.startsWith("mask") ? maskText() : patternText(),
                         presets.itemData(position).toString().toStdString());
            }
        }
    }

    void theClipboardPaintsFromTheDockAndThePalette()
    {
        step("box 0,25,0 0,25,0 glass");
        step("select 0,25,0 0,25,0");
        step("copy");
        step("box 1,25,0 2,25,0 clipboard");
        QCOMPARE(countOf(level(), tile::glass), 3);
        choose("pattern/kind", "Clipboard");
        click(groundAt(21, 21));
        QCOMPARE(level().at({21, ground + 1, 21}), tile::glass);
    }

    void steepGroundTakesTwoClicks()
    {
        step("box 20,22,20 26,27,26 dirt");
        showMaskEditor();
        press("mask-editor/shortcut");
        find<QToolButton>("mask").menu()->close();
        QCOMPARE(maskText(), "slope 45 90");
        step("brush 23,24,23 cube 9 recolour wood");
        QVERIFY(level().at({20, 24, 23}) == tile::wood && level().at({23, 27, 23}) == tile::dirt &&
                level().at({16, ground, 23}) == tile::grass);
    }

    void conditionsAreAddedChangedAndRemoved()
    {
        step("mask tiles minecraft:oak_stairs");
        showMaskEditor();
        auto& tiles = shown<QListWidget>("listed", 0);
        QTest::mouseClick(tiles.viewport(), Qt::LeftButton, {}, tiles.visualItemRect(tiles.item(0)).center());
        QCOMPARE(maskText(), "tiles minecraft:oak_stairs,rock");
        press("mask-editor/add");
        QTRY_COMPARE(window().findChildren<QWidget*>("condition").size(), 2);
        QTRY_VERIFY(window().findChildren<QWidget*>("condition").last()->isVisible());
        const auto& second = shown<QWidget>("condition", 1);
        for (const auto& [name, position] : {std::pair("join", 1), {"sense", 1}, {"kind", 5}}) {
            emit second.findChild<QComboBox*>(name)->activated(position);
        }
        second.findChild<QSpinBox*>("high")->setValue(30);
        QCOMPARE(maskText(), "tiles minecraft:oak_stairs,rock or not slope 30 30");
        press("condition/drop");
        QCOMPARE(maskText(), "not slope 30 30");
        find<QToolButton>("mask").menu()->close();
    }
};

LOAM_WINDOW_TEST_MAIN(PatternEditorsTest)
#include "pattern_editors_test.moc"
