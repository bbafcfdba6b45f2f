#include "widgets/common/dialogs.h"

#include "core/base/progress.h"
#include "widgets/common/text.h"

#include <QApplication>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QVBoxLayout>

namespace loam {
namespace {

void prepare(QMessageBox& box, QMessageBox::Icon icon, const QString& text)
{
    box.setWindowTitle(QApplication::applicationDisplayName());
    box.setIcon(icon);
    box.setTextFormat(Qt::PlainText);
    box.setText(text);
}

} // namespace

std::string_view ask(const QString& question, std::initializer_list<Answer> answers)
{
    QMessageBox box(QApplication::activeWindow());
    prepare(box, QMessageBox::Question, question);
    QHash<const QAbstractButton*, std::string_view> names;
    for (const Answer& answer : answers) {
        QPushButton* const button = box.addButton(answer.text, answer.role);
        button->setObjectName(answer.name);
        if (names.isEmpty()) {
            box.setDefaultButton(button);
        }
        names.insert(button, answer.name);
    }
    box.addButton(QMessageBox::Cancel)->setObjectName("cancel");
    box.exec();
    return names.value(box.clickedButton());
}

void showError(const QString& text)
{
    QMessageBox box(QApplication::activeWindow());
    prepare(box, QMessageBox::Warning, text);
    box.addButton(QMessageBox::Ok)->setObjectName("ok");
    box.exec();
}

bool reportingErrors(const QString& context, const std::function<bool()>& attempt)
{
    try {
        return attempt();
    } catch (const Cancelled&) {
        return false;
    } catch (const std::exception& error) {
        showError((context + "\n\n" + describe(error)).trimmed());
        return false;
    }
}

bool showForm(QWidget& parent, const QString& title, QLayout* form)
{
    QDialog dialog(&parent);
    dialog.setWindowTitle(title);
    auto* const buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setObjectName("ok");
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, [&dialog, buttons] {
        buttons->setFocus(); // So that a number still being typed is taken.
        dialog.accept();
    });
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* const column = new QVBoxLayout(&dialog);
    column->addLayout(form);
    column->addWidget(buttons);
    return dialog.exec() == QDialog::Accepted;
}

} // namespace loam
