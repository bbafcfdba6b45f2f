#include "app/editor/application.h"

#include "widgets/session/preferences.h"

#include <QAbstractButton>
#include <QAbstractSpinBox>
#include <QDir>
#include <QIcon>
#include <QKeyEvent>
#include <QLibraryInfo>
#include <QLineEdit>
#include <QRegularExpression>

namespace loam {
namespace {

/// Space and Enter are shortcuts of the window, but a control that was reached with Tab needs them more.
bool belongsToControl(const QObject* control, const QKeyEvent& key)
{
    if (key.key() == Qt::Key_Space) {
        return qobject_cast<const QAbstractButton*>(control) != nullptr;
    }
    return (key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter) &&
           (qobject_cast<const QLineEdit*>(control) != nullptr ||
            qobject_cast<const QAbstractSpinBox*>(control) != nullptr);
}

} // namespace

Application::Application(int& argc, char** argv) : QApplication(argc, argv)
{
    setOrganizationName("loam");
    setApplicationName("loam");
    setApplicationDisplayName("Loam");
    setDesktopFileName("org.loam_editor.Loam");
    setApplicationVersion(LOAM_VERSION);
    setWindowIcon(QIcon(":/textures/loam.png"));

    if (m_english.load(":/i18n/loam_en.qm")) {
        installTranslator(&m_english);
    }
    const QString chosen = Preferences::load().language;
    if (m_loam.load(chosen.isEmpty() ? QLocale() : QLocale(chosen), "loam", "_", ":/i18n")) {
        installTranslator(&m_loam);
        if (m_qt.load(QLocale(m_loam.language()), "qtbase", "_",
                      QLibraryInfo::path(QLibraryInfo::TranslationsPath))) {
            installTranslator(&m_qt);
        }
    }
}

QStringList Application::languages()
{
    return QDir(":/i18n").entryList().replaceInStrings(QRegularExpression(R"(^loam_|\.qm$)"), "");
}

QString Application::nameOfLanguage(const QString& code)
{
    QTranslator catalogue;
    //: The name of the catalogue's own language, in that language.
    const QString name = catalogue.load(":/i18n/loam_" + code)
                             ? catalogue.translate("Language", QT_TRANSLATE_NOOP("Language", "English"))
                             : QString();
    return name.isEmpty() ? "English" : name;
}

bool Application::notify(QObject* receiver, QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride &&
        belongsToControl(receiver, *static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    return QApplication::notify(receiver, event);
}

} // namespace loam
