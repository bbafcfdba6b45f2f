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

} // namespace loam
