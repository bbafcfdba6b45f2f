#include "app/editor/desktop/input_habits.h"

#include "widgets/common/controls.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAbstractSlider>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QDialog>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMainWindow>
#include <QPointer>

namespace loam {
namespace {

bool isNumberField(const QWidget* widget)
{
    return qobject_cast<const QAbstractSpinBox*>(widget) != nullptr;
}

bool isField(const QWidget* widget)
{
    return isNumberField(widget) || qobject_cast<const QLineEdit*>(widget) != nullptr;
}

bool isEnter(const QKeyEvent& key)
{
    return key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter;
}

/// Null for what is in a dialog or a popup.
QWidget* viewportOf(const QWidget* widget)
{
    for (; widget != nullptr && widget->windowType() != Qt::Popup &&
           qobject_cast<const QDialog*>(widget) == nullptr;
         widget = widget->parentWidget()) {
        if (const auto* const window = qobject_cast<const QMainWindow*>(widget)) {
            return window->centralWidget();
        }
    }
    return nullptr;
}

/// Space and Enter are shortcuts of the window, but a control that was reached with Tab needs them more. A
/// drop-down list closes at Enter, after which the window would take that for Apply.
bool keepsFromWindow(const QWidget& control, const QKeyEvent& key)
{
    if (key.key() == Qt::Key_Space) {
        return qobject_cast<const QAbstractButton*>(&control) != nullptr;
    }
    const bool isInList = qobject_cast<const QAbstractItemView*>(&control) != nullptr &&
                          control.window()->windowType() == Qt::Popup;
    return (isEnter(key) && isField(&control)) || (isInList && (isEnter(key) || key.key() == Qt::Key_Escape));
}

/// A number has no use for letters or brackets, and its own undo would hide the level's.
bool yieldsToWindow(const QWidget& control, const QKeyEvent& key)
{
    const bool isLetter = key.key() >= Qt::Key_A && key.key() <= Qt::Key_BracketRight &&
                          !key.modifiers().testFlag(Qt::ControlModifier);
    return isNumberField(&control) &&
           (isLetter || key.matches(QKeySequence::Undo) || key.matches(QKeySequence::Redo) ||
            key.keyCombination() == (Qt::CTRL | Qt::Key_Y));
}

/// Buttons take no focus, so a click on one would find the field beside it half typed.
bool clickEndsTyping(const QWidget& clicked)
{
    if (const auto* const button = qobject_cast<const QToolButton*>(&clicked);
        button != nullptr && button->defaultAction() != nullptr) {
        return false; // The action does it, in its own way.
    }
    const QWidget* const field = QApplication::focusWidget();
    const bool speaksForParent =
        isField(field) && !isNumberField(field) && field->parentWidget()->focusProxy() == field;
    return isField(field) && field != &clicked &&
           !(speaksForParent ? field->parentWidget() : field)->isAncestorOf(&clicked) &&
           viewportOf(&clicked) != nullptr;
}

} // namespace

void finishTyping()
{
    QWidget* const field = QApplication::focusWidget();
    if (QWidget* const viewport = isField(field) ? viewportOf(field) : nullptr) {
        if (field->window() != viewport->window()) {
            field->clearFocus();
        }
        viewport->setFocus();
    }
}

void abandonTyping()
{
    QWidget* const field = QApplication::focusWidget();
    if (auto* const line = qobject_cast<QLineEdit*>(field); line != nullptr && viewportOf(line) != nullptr) {
        while (line->isModified() && line->isUndoAvailable()) {
            line->undo();
        }
    } else if (isNumberField(field)) {
        const QSignalBlocker quiet(field);
        field->setProperty("value", field->property("value"));
    }
    finishTyping();
}

bool InputHabits::notify(QWidget& receiver, QEvent& event, const std::function<bool()>& deliver)
{
    switch (event.type()) {
    case QEvent::ShortcutOverride: {
        const auto& key = static_cast<QKeyEvent&>(event);
        const bool keeps = keepsFromWindow(receiver, key);
        if (keeps || !yieldsToWindow(receiver, key)) {
            deliver();
        }
        event.setAccepted(keeps || event.isAccepted());
        return true;
    }
    case QEvent::FocusIn:
        m_focusCameByMouse = static_cast<QFocusEvent&>(event).reason() == Qt::MouseFocusReason;
        m_hasTyped = false;
        break;
    case QEvent::KeyPress:
        m_hasTyped = true;
        // Someone who clicked a field is done with it at Enter, and their next key is meant for the viewport.
        if (m_focusCameByMouse && isEnter(static_cast<QKeyEvent&>(event)) && isField(&receiver)) {
            const bool isHandled = deliver();
            finishTyping();
            return isHandled;
        }
        break;
    case QEvent::MouseButtonPress:
        if (clickEndsTyping(receiver)) {
            const QPointer survivor(&receiver);
            receiver.property(abandonsTypingProperty).toBool() ? abandonTyping() : finishTyping();
            return survivor.isNull() || deliver();
        }
        break;
    case QEvent::Enter:
        if (m_hasTyped && isNumberField(QApplication::focusWidget()) && viewportOf(&receiver) == &receiver) {
            finishTyping();
        }
        break;
    case QEvent::WindowUnblocked:
        // The dialog took the release, so the slider would think that it is still held.
        if (qobject_cast<QAbstractSlider*>(&receiver) != nullptr) {
            QCoreApplication::postEvent(
                &receiver, new QMouseEvent(QEvent::MouseButtonRelease, {}, {}, Qt::LeftButton, {}, {}));
        }
        break;
    default:
        break;
    }
    return deliver();
}

} // namespace loam
