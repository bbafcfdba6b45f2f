#include "tests/support/editor_fixture.h"

#include "widgets/common/task.h"

#include <QAbstractItemModelTester>
#include <QAbstractItemView>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>

namespace loam::test {

Scene EditorFixture::meadow()
{
    return generateScene({.size = {48, 32, 48}, .flat = 1});
}

void EditorFixture::init()
{
    QSettings().clear();
    QSettings().setValue(Hints::settingsKey, 99); // They would cover part of the viewport.
    QCursor::setPos(0, 0);
    m_folder = std::make_unique<QTemporaryDir>();
    openWindow();
}

void EditorFixture::restart(const std::function<void()>& between)
{
    QVERIFY(m_window->close());
    m_modelTesters.reset();
    m_window.reset();
    between();
    openWindow();
}

void EditorFixture::openWindow()
{
    m_window = std::make_unique<MainWindow>(meadow());
    m_modelTesters = std::make_unique<QObject>();
    for (const QAbstractItemView* list : m_window->findChildren<QAbstractItemView*>()) {
        new QAbstractItemModelTester(list->model(), m_modelTesters.get());
    }
    m_window->setGeometry(40, 40, 1280, 720);
    m_window->show();
    m_window->activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
    connect(&m_dialogWatch, &QTimer::timeout, this, &EditorFixture::watchDialogs, Qt::UniqueConnection);
    m_dialogWatch.start(5);
}

void EditorFixture::cleanup()
{
    taskPacing() = {};
    m_dialogWatch.stop();
    m_modelTesters.reset();
    m_window.reset();
}

void EditorFixture::open(Scene scene)
{
    bench().session.open(std::move(scene), *bench().session.source);
    QTest::qWait(150); // For the docks.
}

bool EditorFixture::saveTo(const QString& path, const Format& format)
{
    return window().files().saveTo({path, &format}) && window().files().finishSaving();
}

void EditorFixture::step(const QString& line)
{
    QTest::keyClick(&view(), Qt::Key_K, Qt::ControlModifier);
    QTest::keyClicks(&widget("command"), line);
    QTest::keyClick(&widget("command"), Qt::Key_Return);
    QVERIFY2(!widget("command-palette").isVisible(), qPrintable(line));
    reactivate();
}

QImage EditorFixture::hover(glm::vec3 place, Qt::KeyboardModifiers modifiers)
{
    moveMouse(view(), pointOf(place), {}, modifiers);
    return view().takePicture();
}

void EditorFixture::filling(const std::function<void()>& fill, const std::function<void()>& action)
{
    m_fillForm = fill;
    action();
    QVERIFY(!m_fillForm);
    reactivate();
}

void EditorFixture::reactivate()
{
    if (m_window->isVisible()) {
        m_window->activateWindow();
        std::ignore = QTest::qWaitForWindowActive(m_window.get());
    }
}

void EditorFixture::lookAt(glm::vec3 from, glm::vec3 at)
{
    view().editing().viewpoint().set(Camera::looking(from, at));
}

QPoint EditorFixture::pointOf(glm::vec3 place)
{
    const glm::vec2 seen = camera().placeOf(place).value();
    return QPointF((seen.x + 1.0) / 2 * view().width(), (1.0 - seen.y) / 2 * view().height()).toPoint();
}

QImage EditorFixture::picture()
{
    view().mode().mouseLeave();

    if (!QTest::qWaitFor([this] { return view().isCurrent(); }, 20'000)) {
        throw std::runtime_error("the viewport never caught up");
    }
    return view().grabFramebuffer();
}

QColor EditorFixture::pixelAt(glm::vec3 place, int reach)
{
    const QPoint middle = pointOf(place) * view().devicePixelRatioF();
    const QRect patch = QRect(middle, middle).adjusted(-reach, -reach, reach, reach);
    return picture()
        .copy(patch)
        .scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
        .pixelColor(0, 0);
}

void EditorFixture::moveMouse(QWidget& widget, QPoint point, Qt::MouseButtons held,
                              Qt::KeyboardModifiers modifiers)
{
    QMouseEvent event(QEvent::MouseMove, point, widget.mapToGlobal(point), Qt::NoButton, held, modifiers);
    QApplication::sendEvent(&widget, &event);
}

void EditorFixture::click(glm::vec3 place, Qt::KeyboardModifiers modifiers)
{
    // No window manager does this, and the progress dialog of a slow machine leaves no window active.
    m_window->activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(m_window.get()));

    drag({place}, modifiers);
}

void EditorFixture::drag(const std::vector<glm::vec3>& places, Qt::KeyboardModifiers modifiers)
{
    std::vector<QPoint> points;
    std::ranges::transform(places, std::back_inserter(points),
                           [this](glm::vec3 place) { return pointOf(place); });
    dragPixels(Qt::LeftButton, modifiers, points);
}

void EditorFixture::dragPixels(Qt::MouseButton button, Qt::KeyboardModifiers modifiers,
                               const std::vector<QPoint>& points)
{
    QTest::mousePress(&view(), button, modifiers, points.front());
    for (const QPoint point : std::span(points).subspan(1)) {
        moveMouse(view(), point, button, modifiers);
    }
    QTest::mouseRelease(&view(), button, modifiers, points.back());
}

void EditorFixture::wheel(QPoint point, int notches, Qt::KeyboardModifiers modifiers)
{
    QWheelEvent event(point, view().mapToGlobal(point), {}, {0, notches * 120}, {}, modifiers,
                      Qt::NoScrollPhase, false);
    QApplication::sendEvent(&view(), &event);
}

QWidget& EditorFixture::widget(const QString& path)
{
    QWidget* found = m_window.get();
    for (const QString& name : path.split('/')) {
        found = found->findChild<QWidget*>(name);
        if (found == nullptr) {
            throw std::runtime_error("no widget is named " + path.toStdString());
        }
    }
    return *found;
}

void EditorFixture::press(const QString& button)
{
    auto& found = find<QAbstractButton>(button);
    QTRY_VERIFY2(found.isVisible() && found.isEnabled(), qPrintable(button));
    QTest::mouseClick(&found, Qt::LeftButton, {}, {8, found.height() / 2});
}

void EditorFixture::type(const QString& field, const QString& text)
{
    widget(field).setFocus();
    QWidget* const focused = widget(field).window()->focusWidget();
    QTest::keyClick(focused, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(focused, text);
    QTest::keyClick(focused, focused->window() == m_window.get() ? Qt::Key_Return : Qt::Key_Tab);
    view().setFocus();
}

void EditorFixture::choose(const QString& comboBox, const QString& text)
{
    auto& box = find<QComboBox>(comboBox);
    const int wanted = box.findText(text);
    QVERIFY2(wanted >= 0, qPrintable(text));
    for (int left = box.count(); left > 0 && box.currentIndex() != wanted; --left) {
        QTest::keyClick(&box, box.currentIndex() < wanted ? Qt::Key_Down : Qt::Key_Up);
    }
}

void EditorFixture::showDock(const QString& name)
{
    widget(name).show();
    widget(name).raise();
    QTest::qWait(50);
}

QString EditorFixture::answering(const QStringList& answers, const std::function<void()>& action)
{
    m_answers = answers;
    m_said.clear();
    action();
    if (!QTest::qWaitFor([this] { return m_answers.isEmpty(); }, 2000)) {
        throw std::runtime_error("no dialog took the answer " + m_answers.first().toStdString());
    }
    reactivate();
    return m_said;
}

void EditorFixture::watchDialogs()
{
    if (auto* const dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
        answerDialog(*dialog);
    }
}

void EditorFixture::answerDialog(QDialog& dialog)
{
    auto* const message = qobject_cast<QMessageBox*>(&dialog);
    auto* const chooser = qobject_cast<QFileDialog*>(&dialog);
    if (message == nullptr && chooser == nullptr) {
        if (m_fillForm && dialog.objectName() != "progress") {
            std::exchange(m_fillForm, nullptr)();
            dialog.accept();
        }
        return;
    }
    const QString answer = m_answers.isEmpty() ? "none" : m_answers.takeFirst();
    m_said += message != nullptr ? message->text() : QString();
    if (auto* const button = dialog.findChild<QPushButton*>(answer)) {
        QTest::mouseClick(button, Qt::LeftButton);
    } else if (chooser != nullptr && answer != "none") {
        chooser->findChild<QLineEdit*>("fileNameEdit")->setText(answer);
        dialog.accept();
    } else {
        dialog.reject();
        QFAIL(qPrintable("unexpected dialog: " + m_said));
    }
}

int runWindowTest(int argc, char** argv, const std::function<std::unique_ptr<QObject>()>& make)
{
    const QTemporaryDir home;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"}) {
        qputenv(variable, QFile::encodeName(home.path()));
    }
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("LANGUAGE");
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    prepareOpenGl();
    const Application application(argc, argv);
    return QTest::qExec(make().get(), argc, argv);
}

} // namespace loam::test
