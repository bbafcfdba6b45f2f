#include "widgets/common/dialogs.h"

#include <QApplication>
#include <QPushButton>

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

} // namespace loam
