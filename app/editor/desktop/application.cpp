#include "app/editor/desktop/application.h"

#include "core/base/priority.h"
#include "widgets/session/preferences.h"

#include <QDir>
#include <QIcon>
#include <QLibraryInfo>
#include <QRegularExpression>
#include <QWidget>

namespace loam {

Application::Application(int& argc, char** argv) : QApplication(argc, argv)
{
    lowerHelperPriority();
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
    constexpr auto english = QT_TRANSLATE_NOOP("Language", "English");
    const QString name =
        catalogue.load(":/i18n/loam_" + code) ? catalogue.translate("Language", english) : QString();
    return name.isEmpty() ? english : name;
}

bool Application::notify(QObject* receiver, QEvent* event)
{
    const auto deliver = [&] { return QApplication::notify(receiver, event); };
    return receiver->isWidgetType()
               ? m_habits.notify(*static_cast<QWidget*>(receiver), *event, std::ref(deliver))
               : deliver();
}

} // namespace loam
