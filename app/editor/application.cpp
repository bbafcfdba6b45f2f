#include "app/editor/application.h"

#include <QAbstractButton>
#include <QAbstractSpinBox>
#include <QIcon>
#include <QKeyEvent>
#include <QLibraryInfo>
#include <QLineEdit>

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
    setApplicationVersion(LOAM_VERSION);
    setWindowIcon(QIcon(":/textures/loam.png"));

    if (m_english.load(":/i18n/loam_en.qm")) {
        installTranslator(&m_english);
    }
    if (m_loam.load(QLocale(), "loam", "_", ":/i18n")) {
        installTranslator(&m_loam);
        if (m_qt.load(QLocale(m_loam.language()), "qtbase", "_",
                      QLibraryInfo::path(QLibraryInfo::TranslationsPath))) {
            installTranslator(&m_qt);
        }
    }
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
