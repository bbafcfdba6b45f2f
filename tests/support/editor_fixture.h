#pragma once

#include "app/editor/desktop/application.h"
#include "app/editor/main_window.h"
#include "tests/support/fixtures.h"

#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QPushButton>
#include <QSignalSpy>
#include <QSpinBox>
#include <QTemporaryDir>

namespace loam::test {

/// Gives each test a real window on a small flat meadow, and ways to use it as a person would.
class EditorFixture : public QObject {
    Q_OBJECT

protected:
    /// The y of the meadow's grass.
    static constexpr int ground = 21;
    static Scene meadow();
    static glm::vec3 groundAt(int x, int z) { return centreOf({x, ground, z}) + glm::vec3(0, 0.5f, 0); }

    MainWindow& window() { return *m_window; }
    Viewport& view() { return m_window->viewport(); }
    Workbench& bench() { return m_window->bench(); }
    const Document& document() { return bench().session.document(); }
    const Level& level() { return bench().session.level(); }
    const Simulation& simulation() { return bench().session.state().simulation; }
    Camera camera() { return view().mode().camera(); }
    QString file(const QString& name) const { return m_folder->filePath(name); }

    /// Closes the window, and opens another with the settings that it left.
    void restart(const std::function<void()>& between = [] {});
    void open(Scene scene);
    /// And waits for the save to end.
    bool saveTo(const QString& path, const Format& format);
    /// Types it into the command palette.
    void step(const QString& line);
    void lookAt(glm::vec3 from, glm::vec3 at);
    QPoint pointOf(glm::vec3 place);

    /// The finished frame, with the pointer out of the way.
    QImage picture();

    /// The mean of the pixels within `reach` of a place in the level.
    QColor pixelAt(glm::vec3 place, int reach = 1);

    static void moveMouse(QWidget& widget, QPoint point, Qt::MouseButtons held = {},
                          Qt::KeyboardModifiers modifiers = {});
    /// Moves the pointer there, and draws.
    QImage hover(glm::vec3 place, Qt::KeyboardModifiers modifiers = {});
    void click(glm::vec3 place, Qt::KeyboardModifiers modifiers = {});
    void drag(const std::vector<glm::vec3>& places, Qt::KeyboardModifiers modifiers = {});
    void dragPixels(Qt::MouseButton button, Qt::KeyboardModifiers modifiers,
                    const std::vector<QPoint>& points);
    void wheel(QPoint point, int notches, Qt::KeyboardModifiers modifiers = {});

    /// Widgets go by their names, with those of ancestors in front where needed: "paint-options/radius".
    template <typename Widget>
    Widget& find(const QString& path)
    {
        return dynamic_cast<Widget&>(widget(path));
    }
    void press(const QString& button);
    void type(const QString& field, const QString& text);
    void choose(const QString& comboBox, const QString& text);
    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) { QTest::keyClick(&view(), key, modifiers); }
    void showDock(const QString& name);

    /// Fills in the next form dialog and accepts it.
    void filling(const std::function<void()>& fill, const std::function<void()>& action);
    /// Runs `action`, and answers the dialogs that it opens: each answer is a button's name, or a path for a
    /// file dialog. Returns all that the message boxes said. Any other dialog fails the test.
    QString answering(const QStringList& answers, const std::function<void()>& action);

    void reactivate();
    /// Called for any modal dialog, again and again until it has gone.
    virtual void answerDialog(QDialog& dialog);

private slots:
    void init();
    void cleanup();

private:
    void openWindow();
    QWidget& widget(const QString& path);
    void watchDialogs();

    std::unique_ptr<QTemporaryDir> m_folder;
    std::unique_ptr<MainWindow> m_window;
    std::unique_ptr<QObject> m_modelTesters;
    QTimer m_dialogWatch;
    QStringList m_answers;
    QString m_said;
    std::function<void()> m_fillForm;
};

/// Runs a test class with settings and data kept in a folder of its own.
int runWindowTest(int argc, char** argv, const std::function<std::unique_ptr<QObject>()>& make);

} // namespace loam::test

#define LOAM_WINDOW_TEST_MAIN(Test)                                                                          \
    int main(int argc, char** argv)                                                                          \
    {                                                                                                        \
        return loam::test::runWindowTest(argc, argv, [] { return std::make_unique<Test>(); });               \
    }
