#include "app/editor/application.h"

#include "core/base/priority.h"
#include "widgets/session/preferences.h"

#include <QAbstractButton>
#include <QAbstractSpinBox>
#include <QDir>
#include <QIcon>
#include <QKeyEvent>
#include <QLibraryInfo>
#include <QLineEdit>
#include <QMainWindow>
#include <QRegularExpression>

namespace loam {
namespace {

bool isEnterInField(const QObject* control, const QKeyEvent& key)
{
    return (key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter) &&
           (qobject_cast<const QLineEdit*>(control) != nullptr ||
            qobject_cast<const QAbstractSpinBox*>(control) != nullptr);
}

/// Space and Enter are shortcuts of the window, but a control that was reached with Tab needs them more.
bool belongsToControl(const QObject* control, const QKeyEvent& key)
{
    return key.key() == Qt::Key_Space ? qobject_cast<const QAbstractButton*>(control) != nullptr
                                      : isEnterInField(control, key);
}

} // namespace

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
    if (event->type() == QEvent::ShortcutOverride &&
        belongsToControl(receiver, *static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::FocusIn && receiver->isWidgetType()) {
        m_focusCameByMouse = static_cast<QFocusEvent*>(event)->reason() == Qt::MouseFocusReason;
    }
    // Someone who clicked a field is done with it at Enter, and their next key is meant for the viewport.
    const bool isDone = m_focusCameByMouse && event->type() == QEvent::KeyPress &&
                        isEnterInField(receiver, *static_cast<QKeyEvent*>(event));
    const auto* const window =
        isDone ? qobject_cast<QMainWindow*>(static_cast<QWidget*>(receiver)->window()) : nullptr;
    const bool handled = QApplication::notify(receiver, event);
    if (window != nullptr) {
        window->centralWidget()->setFocus();
    }
    return handled;
}

} // namespace loam
