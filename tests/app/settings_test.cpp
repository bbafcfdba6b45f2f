#include "app/editor/desktop/application.h"
#include "tests/support/editor_fixture.h"

#include <QDockWidget>
#include <QKeySequenceEdit>
#include <QLineEdit>
#include <QSettings>
#include <QTabWidget>
#include <QTextBrowser>

using namespace loam;
using namespace loam::test;

class SettingsTest : public EditorFixture {
    Q_OBJECT

    void assignKey(const QString& action, Qt::Key key)
    {
        filling(
            [&] {
                find<QTabWidget>("pages").setCurrentIndex(1);
                QTest::keyClicks(&find<QLineEdit>("find-action"), action);
                QTest::keyClick(&find<QKeySequenceEdit>("keys"), key);
                m_warning = find<QLabel>("clash").text();
            },
            [this] { window().action("preferences")->trigger(); });
    }

    QString m_warning;

private slots:
    void aKeyInUseIsTakenFromItsActionWithAWarning()
    {
        assignKey("Sculpt", Qt::Key_B);
        QVERIFY(m_warning.contains("Paint"));
        assignKey("Sculpt", Qt::Key_3);
        QVERIFY(m_warning.contains("hotbar"));
        restart();
        QTest::keyClick(&view(), Qt::Key_B);
        QCOMPARE(*bench().view.tool, "sculpt");
        QVERIFY(window().action("tool-sculpt")->toolTip().contains("(B)"));
        QVERIFY(window().action("tool-paint")->shortcuts().isEmpty());
    }

    void toolOptionsAndDocksAreRemembered()
    {
        choose("paint-options/shape", "Cube");
        type("paint-options/radius", "3");
        find<QWidget>("map-dock").close();
        restart();
        click(groundAt(10, 10));
        QCOMPARE(level().at({13, ground + 4, 13}), tile::rock);
        QCOMPARE(level().at({14, ground + 1, 10}), tile::air);
        QVERIFY(!find<QWidget>("map-dock").isVisible());
        window().action("reset-layout")->trigger();
        QVERIFY(find<QWidget>("map-dock").isVisible());
    }

    void hintsComeOneByOneUntilDismissed()
    {
        window().action("hints")->trigger();
        const QLabel& text = *find<QWidget>("hints").findChild<QLabel*>();
        QVERIFY(text.text().contains("Ctrl+Z"));
        press("hints/next");
        QVERIFY(text.text().contains("wheel"));
        press("dismiss-hints");
        restart();
        QVERIFY(!find<QWidget>("hints").isVisible());
    }

    void theKeyboardNavigatesAndEnterLeavesAField()
    {
        auto& seed = find<QLineEdit>("seed");
        QTest::mouseClick(&seed, Qt::LeftButton);
        QTest::keyClick(&seed, Qt::Key_Return);
        QVERIFY(view().hasFocus());
        const Camera before = camera();
        QTest::keyClick(&view(), Qt::Key_Left);
        QVERIFY(camera().angles.yaw > before.angles.yaw);
        const float distance = glm::distance(camera().position, groundAt(24, 24));
        QTest::keyClick(&view(), Qt::Key_Plus);
        QVERIFY(glm::distance(camera().position, groundAt(24, 24)) < 0.9f * distance);
    }

    void everyControlHasANameAndCanBeReachedWithTab()
    {
        for (const QString name : {"tiles-dock", "history-dock", "terrain-dock", "simulation-dock",
                                   "zombies-dock", "selection-dock"}) {
            for (QWidget* control : find<QWidget>(name)
                                        .findChild<QWidget*>("qt_scrollarea_viewport")
                                        ->findChildren<QWidget*>()) {
                const bool takesInput = control->inherits("QAbstractButton") ||
                                        control->inherits("QAbstractSpinBox") ||
                                        control->inherits("QComboBox") || control->inherits("QSlider");
                if (takesInput && !control->parent()->inherits("QLineEdit") &&
                    !control->parent()->inherits("QTableView")) {
                    const QByteArray path = (name + '/' + control->objectName()).toUtf8();
                    QVERIFY2(!control->accessibleName().isEmpty() ||
                                 !control->property("text").toString().isEmpty(),
                             path);
                    QVERIFY2((control->focusPolicy() & Qt::TabFocus) != 0, path);
                }
            }
        }
    }

    void settingsOfVersionOneAreStillRead()
    {
        const QSettings stored("tests/stored/version1.conf", QSettings::IniFormat);
        for (const QString& key : stored.allKeys()) {
            QSettings().setValue(key, stored.value(key));
        }
        restart();
        const Preferences& read = *bench().user.preferences;
        QVERIFY(read.language == "de" && read.theme == Preferences::Dark && read.invertsLook &&
                read.fieldOfView == 90);
        QCOMPARE(document().history().budget(), 64'000'000);
        QCOMPARE(window().action("tool-sculpt")->shortcut(), QKeySequence("K"));
        QCOMPARE(find<QSpinBox>("paint-options/radius/number").value(), 7);
    }

    void aStoredGroupOfFloatingTabsIsDocked()
    {
        const QSettings stored("tests/stored/version1-floating-tabs.conf", QSettings::IniFormat);
        restart([&] { QSettings().setValue("window/layout", stored.value("window/layout")); });
        window().action("reset-layout")->trigger();
        QTest::qWait(50);
        QVERIFY(find<QWidget>("tiles-dock").isVisible() &&
                find<QWidget>("terrain-dock").window() == &window());
        QCOMPARE(std::ranges::count_if(QApplication::topLevelWidgets(), &QWidget::isVisible), 1);
    }

    void aDockThatAStoredLayoutLacksHasItsPlace()
    {
        find<QWidget>("compare-dock").setObjectName("unknown-dock");
        restart();
        const auto& dock = find<QDockWidget>("compare-dock");
        QVERIFY(!dock.isVisible());
        bench().comparer.start(Clip::of(meadow()), "meadow");
        QTRY_VERIFY(dock.isVisible() && dock.x() > view().x() && dock.height() > 300);
    }

    void everyCatalogueIsBuiltIn()
    {
        QCOMPARE(Application::languages(), QStringList({"de", "en", "es", "zh_CN"}));
        QCOMPARE(Application::nameOfLanguage("es"), "Español");
        QCOMPARE(Application::nameOfLanguage("en"), "English");
    }

    void theManualOpens()
    {
        window().action("manual")->trigger();
        QVERIFY(find<QWidget>("manual").findChild<QTextBrowser*>()->toPlainText().contains("playtest"));
    }
};

LOAM_WINDOW_TEST_MAIN(SettingsTest)
#include "settings_test.moc"
