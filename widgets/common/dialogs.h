#pragma once

#include <QMessageBox>

namespace loam {

struct Answer {
    const char* name; ///< Permanent and untranslated.
    QString text;
    QMessageBox::ButtonRole role;
};

/// The text stays plain. The first answer is the default; Esc and Cancel give an empty name.
std::string_view ask(const QString& question, std::initializer_list<Answer> answers);
void showError(const QString& text);

/// Runs `attempt`, and shows any error after `context`. Returns false if there was one.
bool reportingErrors(const QString& context, const std::function<bool()>& attempt);

/// Shows a form with OK and Cancel, and returns whether it was OK. It takes over the layout.
bool showForm(QWidget& parent, const QString& title, QLayout* form);

} // namespace loam
