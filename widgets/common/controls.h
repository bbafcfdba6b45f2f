#pragma once

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>
#include <QToolButton>

#include <QLineEdit>
#include <functional>

/// Standard controls, set up the way Loam's panels want them. Each takes a `name`, which is permanent and
/// untranslated. Buttons leave the keyboard's focus where it was, so that keys go on reaching the viewport.
namespace loam {

/// Set on a widget, a click on which drops what is half typed in a field, where others take it.
inline constexpr auto abandonsTypingProperty = "abandonsTyping";

/// Plain text, whatever it holds.
QLabel* makeLabel(const QString& text = {});
/// Quieter, and wrapped.
QLabel* makeNote(const QString& text = {});
QLabel* makeHeading(const QString& text);

QPushButton* makeButton(const char* name, const QString& text, const std::function<void()>& clicked);
QToolButton* makeIconButton(const char* name, const QString& iconName, const QString& tip,
                            const std::function<void()>& clicked);
/// For one of the window's actions, with its icon and its text.
QToolButton* makeActionButton(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonTextBesideIcon);
/// Reports its text when that is complete, if it has been edited.
QLineEdit* makeTextField(const char* name, const QString& label, int longest,
                         const std::function<void(const std::string&)>& edited);
QCheckBox* makeCheckBox(const char* name, const QString& text, const std::function<void(bool)>& clicked);
/// Reports a typed value when it is complete, not at each digit.
QSpinBox* makeSpinBox(const char* name, const QString& label, int min, int max,
                      const std::function<void(int)>& changed = {});
QComboBox* makeComboBox(const char* name, const QString& label, const QStringList& choices,
                        const std::function<void(int)>& chosen);

QWidget* makePercentBox(const char* name, const QString& label, int value,
                        const std::function<void(int)>& changed);
/// A control with its label before it, and a tooltip on both.
QWidget* labelled(const QString& label, QWidget* control, const QString& help);

/// Shows a value without reporting it back, and without disturbing typing if it is the same.
void showValue(QSpinBox* box, int value);
void showText(QLineEdit* field, const std::string& text);
/// The mouse wheel then scrolls the panel, unless the control has the focus.
void ignoreStrayWheel(QWidget* control);

/// Without margins. A null widget is a stretch.
QWidget* makeRow(std::initializer_list<QWidget*> widgets);

} // namespace loam
