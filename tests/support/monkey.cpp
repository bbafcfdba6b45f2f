#include "tests/support/monkey.h"

#include <QAbstractButton>
#include <QColorDialog>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QScopedValueRollback>
#include <QTabBar>
#include <QTest>
#include <QThread>

namespace loam::test {
namespace {

constexpr std::array plainKeys{Qt::Key_Escape, Qt::Key_Return, Qt::Key_Tab,    Qt::Key_Up,
                               Qt::Key_Down,   Qt::Key_Left,   Qt::Key_PageUp, Qt::Key_Space,
                               Qt::Key_Delete, Qt::Key_2,      Qt::Key_5,      Qt::Key_R,
                               Qt::Key_G,      Qt::Key_C,      Qt::Key_W,      Qt::Key_Y};

bool takesInput(const QWidget& widget)
{
    const bool isControl = std::ranges::any_of(
        std::array{"QAbstractButton", "QAbstractSlider", "QAbstractSpinBox", "QComboBox", "QLineEdit",
                   "QAbstractItemView", "QTabBar", "QMenuBar", "loam::MapPanel"},
        [&](const char* kind) { return widget.inherits(kind); });
    return isControl && widget.isEnabled() && !widget.visibleRegion().isEmpty();
}

} // namespace

void Monkey::makeGestures(int count)
{
    m_gesturesLeft = count;
    QTimer::singleShot(0, this, &Monkey::takeTurn);
    m_loop.exec();
}

void Monkey::takeTurn()
{
    constexpr int mostWaits = 500;
    const int depth = QThread::currentThread()->loopLevel();
    const bool isInner = depth > 1;
    const bool hasOpened =
        QApplication::activeModalWidget() != nullptr || QApplication::activePopupWidget() != nullptr;
    if (m_gesturesLeft <= 0 && m_events.empty() && m_sendingAt == 0 && !isInner && !hasOpened) {
        m_loop.quit();
        return;
    }
    QTimer::singleShot(1, this, &Monkey::takeTurn); // Now, since the event may open a dialog.
    if (depth == m_sendingAt) {
        return; // Qt Test handles events in the middle of a click.
    }
    // A loop with no dialog holds input back, unless it is that of a dragged tile.
    m_turnsWaited = isInner && !hasOpened ? m_turnsWaited + 1 : 0;
    if (m_turnsWaited > 0 && (m_turnsWaited < mostWaits || m_window.bench().session.isBusy())) {
        return;
    }
    if (m_events.empty()) {
        plan();
    }
    if (!m_events.empty()) {
        const std::function<void()> send = std::move(m_events.front());
        m_events.pop_front();
        const QScopedValueRollback sending(m_sendingAt, depth);
        send();
    }
}

void Monkey::plan()
{
    if (QWidget* const popup = QApplication::activePopupWidget()) {
        for (int left = m_random.nextInt(9); left > 0; --left) {
            queueKey(*popup, Qt::Key_Down);
        }
        queueKey(*popup, oneIn(3) ? Qt::Key_Escape : Qt::Key_Return);
    } else if (auto* const dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
        planInDialog(*dialog);
    } else if (QApplication::activeWindow() != &m_window) {
        m_window.activateWindow(); // As a window manager would.
    } else {
        --m_gesturesLeft;
        const std::array<std::function<void()>, 9> plans{[this] { planInViewport(); },
                                                         [this] { planInViewport(); },
                                                         [this] { planOnControl(m_window); },
                                                         [this] { planOnControl(m_window); },
                                                         [this] { planOnControl(m_window); },
                                                         [this] { planShortcut(); },
                                                         [this] { planShortcut(); },
                                                         [this] { planStep(); },
                                                         [this] { queueKey(m_window, oneOf(plainKeys)); }};
        oneOf(plans)();
    }
}

void Monkey::planInDialog(QDialog& dialog)
{
    const auto* const message = qobject_cast<QMessageBox*>(&dialog);
    if (dialog.objectName() == "progress") {
        if (oneIn(40)) {
            queueKey(dialog, Qt::Key_Escape);
        }
    } else if (message != nullptr) {
        m_messages.insert(message->text());
        queueDrag(*oneOf(message->buttons()), Qt::LeftButton, {}, 0);
    } else if (auto* const name = dialog.findChild<QLineEdit*>("fileNameEdit"); name != nullptr && oneIn(2)) {
        name->setText(m_folder + "/level" + oneOf(std::array{".cw", ".cw", ".lvl", ".schem"}));
        m_events.emplace_back(
            [chooser = QPointer(&dialog)] { chooser.isNull() ? void() : chooser->accept(); });
    } else if (name != nullptr || qobject_cast<QColorDialog*>(&dialog) != nullptr || oneIn(4)) {
        dialog.reject();
    } else {
        planOnControl(dialog);
    }
}

void Monkey::planInViewport()
{
    const Qt::MouseButton button =
        oneOf(std::array{Qt::LeftButton, Qt::LeftButton, Qt::LeftButton, Qt::RightButton, Qt::MiddleButton});
    queueDrag(m_window.viewport(), button, oneIn(4) ? Qt::ShiftModifier : Qt::NoModifier,
              m_random.nextInt(4));
    if (oneIn(4)) {
        const std::function<void()> release = m_events.back();
        m_events.pop_back();
        planShortcut();
        m_events.push_back(release);
    }
}

void Monkey::planOnControl(QWidget& root)
{
    QList<QWidget*> controls = root.findChildren<QWidget*>();
    controls.removeIf([&](const QWidget* each) { return !takesInput(*each) || each->window() != &root; });
    if (controls.isEmpty()) {
        return;
    }
    const QList<QTabBar*> tabs = root.findChildren<QTabBar*>();
    QWidget& control = !tabs.isEmpty() && oneIn(6) ? *oneOf(tabs) : *oneOf(controls);
    const bool slides = control.inherits("QAbstractSlider");
    queueDrag(control, oneIn(8) ? Qt::RightButton : Qt::LeftButton,
              oneIn(8) ? Qt::ControlModifier : Qt::NoModifier, slides ? 2 : 0);
    if (control.inherits("QAbstractSpinBox") || control.inherits("QLineEdit")) {
        queueKey(control, QKeyCombination(Qt::ControlModifier, Qt::Key_A));
        queueText(control, QString::number(m_random.nextInt(70)) + oneOf(std::array{"", "\r", "\t"}));
    } else if (oneIn(4)) {
        queueKey(control, oneIn(3) ? QKeyCombination(Qt::ControlModifier, Qt::Key_C)
                                   : QKeyCombination(oneOf(plainKeys)));
    }
}

void Monkey::planShortcut()
{
    const ActionRow& row = oneOf(actionRows());
    const std::string key =
        oneIn(3) ? oneOf(std::array{"undo", "redo", "copy", "paste", "select-all", "frame"}) : row.key;
    if (!key.empty() && !m_window.action(key)->shortcut().isEmpty()) {
        queueKey(m_window, m_window.action(key)->shortcut()[0]);
    }
}

void Monkey::planStep()
{
    queueKey(m_window, QKeyCombination(Qt::ControlModifier, Qt::Key_K));
    queueText(
        m_window,
        oneOf(std::array{"extend -x 3\r", "crop\r", "move 1,2,0\r", "fill 300,op_air\r", "tick 9\r", "undo\r",
                         "redo\r", "mask off\r", "mask slope 20 90 or not lit\r", "fill layers(grass,rock)\r",
                         "fill clipboard\r", "rotate 90\r", "select 3,9,3 30,25,30\r", "zombies 5\r", "\r"}));
}

void Monkey::queueDrag(QWidget& widget, Qt::MouseButton button, Qt::KeyboardModifiers modifiers, int moves)
{
    const auto queue = [&](QTest::MouseAction action, QPoint point) {
        m_events.emplace_back([=, target = QPointer(widget.window()->windowHandle())] {
            if (!target.isNull()) {
                QTest::mouseEvent(action, target.data(), action == QTest::MouseMove ? Qt::NoButton : button,
                                  modifiers, point);
            }
        });
    };
    QPoint point = pointIn(widget);
    queue(QTest::MouseMove, point);
    queue(QTest::MousePress, point);
    for (; moves > 0; --moves) {
        queue(QTest::MouseMove, point = pointIn(widget));
    }
    queue(QTest::MouseRelease, point);
}

void Monkey::queueKey(QWidget& widget, QKeyCombination keys)
{
    m_events.emplace_back([keys, target = QPointer(widget.window()->windowHandle())] {
        if (!target.isNull()) {
            QTest::keyClick(target.data(), keys.key(), keys.keyboardModifiers());
        }
    });
}

void Monkey::queueText(QWidget& widget, const QString& text)
{
    for (const char character : text.toLatin1()) {
        m_events.emplace_back([character, target = QPointer(widget.window()->windowHandle())] {
            if (!target.isNull()) {
                QTest::keyClick(target.data(), character);
            }
        });
    }
}

QPoint Monkey::pointIn(const QWidget& widget)
{
    const QRect area = widget.visibleRegion().boundingRect();
    const QPoint offset(m_random.nextInt(std::max(area.width(), 1)),
                        m_random.nextInt(std::max(area.height(), 1)));
    return widget.mapTo(widget.window(), area.topLeft() + offset);
}

} // namespace loam::test
