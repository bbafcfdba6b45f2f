#pragma once

#include "app/editor/desktop/input_habits.h"

#include <QApplication>
#include <QTranslator>

namespace loam {

/// The names, language and keyboard habits that the editor, its tests and its benchmark share.
class Application : public QApplication {
    Q_OBJECT

public:
    /// Call prepareOpenGl first.
    Application(int& argc, char** argv);

    /// The codes of those that have a catalogue.
    static QStringList languages();
    /// In that language.
    static QString nameOfLanguage(const QString& code);

    bool notify(QObject* receiver, QEvent* event) override;

private:
    QTranslator m_english; ///< Its plurals serve any language that has no catalogue.
    QTranslator m_loam;
    QTranslator m_qt;
    InputHabits m_habits;
};

} // namespace loam
