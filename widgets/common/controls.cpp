#include "widgets/common/controls.h"

#include "widgets/common/art.h"
#include "widgets/common/text.h"

#include <QEvent>

namespace loam {
namespace {

class WheelGuard : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override
    {
        const bool stray = event->type() == QEvent::Wheel && !static_cast<QWidget*>(watched)->hasFocus();
        if (stray) {
            event->ignore();
        }
        return stray;
    }
};

template <typename Button, typename Handler>
Button* prepared(Button* button, const char* name, const Handler& clicked)
{
    button->setObjectName(name);
    button->setFocusPolicy(Qt::TabFocus);
    QObject::connect(button, &Button::clicked, button, clicked);
    return button;
}

} // namespace

QLabel* makeLabel(const QString& text)
{
    auto* const label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

QLabel* makeNote(const QString& text)
{
    QLabel* const label = makeLabel(text);
    label->setWordWrap(true);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QLabel* makeHeading(const QString& text)
{
    QLabel* const label = makeLabel(text);
    QFont font = label->font();
    font.setBold(true);
    label->setFont(font);
    label->setWordWrap(true);
    label->setContentsMargins(0, 6, 0, 0);
    return label;
}

QPushButton* makeButton(const char* name, const QString& text, const std::function<void()>& clicked)
{
    return prepared(new QPushButton(text), name, clicked);
}

QToolButton* makeIconButton(const char* name, const QString& iconName, const QString& tip,
                            const std::function<void()>& clicked)
{
    auto* const button = prepared(new QToolButton, name, clicked);
    button->setIcon(icon(iconName));
    button->setToolTip(tip);
    button->setAccessibleName(tip);
    button->setAutoRaise(true);
    return button;
}

QToolButton* makeActionButton(QAction* action, Qt::ToolButtonStyle style)
{
    auto* const button = new QToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(style);
    button->setFocusPolicy(Qt::TabFocus);
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    return button;
}

QLineEdit* makeTextField(const char* name, const QString& label, int longest,
                         const std::function<void(const std::string&)>& edited)
{
    auto* const field = new QLineEdit;
    field->setObjectName(name);
    field->setAccessibleName(label);
    field->setMaxLength(longest);
    QObject::connect(field, &QLineEdit::editingFinished, field, [field, edited] {
        if (field->isModified()) {
            field->setModified(false);
            edited(field->text().trimmed().toStdString());
        }
    });
    return field;
}

QCheckBox* makeCheckBox(const char* name, const QString& text, const std::function<void(bool)>& clicked)
{
    return prepared(new QCheckBox(text), name, clicked);
}

QSpinBox* makeSpinBox(const char* name, const QString& label, int min, int max,
                      const std::function<void(int)>& changed)
{
    auto* const box = new QSpinBox;
    box->setObjectName(name);
    box->setAccessibleName(label);
    box->setRange(min, max);
    box->setKeyboardTracking(false);
    box->setCorrectionMode(QSpinBox::CorrectToNearestValue);
    ignoreStrayWheel(box);
    if (changed) {
        QObject::connect(box, &QSpinBox::valueChanged, box, changed);
    }
    return box;
}

QComboBox* makeComboBox(const char* name, const QString& label, const QStringList& choices,
                        const std::function<void(int)>& chosen)
{
    auto* const box = new QComboBox;
    box->setObjectName(name);
    box->setAccessibleName(label);
    box->setToolTip(label);
    box->addItems(choices);
    ignoreStrayWheel(box);
    box->setFocusPolicy(Qt::TabFocus);
    QObject::connect(box, &QComboBox::activated, box, chosen);
    return box;
}

QWidget* makePercentBox(const char* name, const QString& label, int value,
                        const std::function<void(int)>& changed)
{
    QSpinBox* const box = makeSpinBox(name, label, 1, 100, changed);
    box->setSuffix(QLocale().percent());
    box->setSingleStep(5);
    showValue(box, value);
    return labelled(label, box, label);
}

QWidget* labelled(const QString& label, QWidget* control, const QString& help)
{
    QWidget* const row = makeRow({makeLabel(label), control});
    row->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Preferred);
    row->setToolTip(plainTooltip(help));
    row->setContentsMargins(4, 0, 0, 0);
    return row;
}

void showValue(QSpinBox* box, int value)
{
    if (box->value() != value) {
        const QSignalBlocker quiet(box);
        box->setValue(value);
    }
}

void showText(QLineEdit* field, const std::string& text)
{
    if (!field->isModified() && field->text().toStdString() != text) {
        field->setText(QString::fromStdString(text));
        field->setCursorPosition(0);
    }
}

void ignoreStrayWheel(QWidget* control)
{
    control->setFocusPolicy(Qt::StrongFocus);
    control->installEventFilter(new WheelGuard(control));
}

QWidget* makeRow(std::initializer_list<QWidget*> widgets)
{
    auto* const row = new QWidget;
    auto* const layout = new QHBoxLayout(row);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(4);
    for (QWidget* widget : widgets) {
        if (widget != nullptr) {
            layout->addWidget(widget);
        } else {
            layout->addStretch();
        }
    }
    return row;
}

} // namespace loam
