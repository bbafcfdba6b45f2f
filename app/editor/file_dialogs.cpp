#include "app/editor/file_dialogs.h"

#include "widgets/common/dialogs.h"
#include "widgets/common/text.h"

#include <QCoreApplication>
#include <QFileDialog>

namespace loam {
namespace {

struct FileDialogs {
    Q_DECLARE_TR_FUNCTIONS(FileDialogs)
};

QString extensionOf(const Format& format)
{
    return QString::fromUtf8(format.extension);
}

QString filterOf(const Format& format)
{
    return translated(format.name) + " (*" + extensionOf(format) + ')';
}

bool mayReplace(const QString& path)
{
    const QFileInfo file(path);
    return !file.exists() || !ask(FileDialogs::tr("“%1” already exists. Replace it?").arg(file.fileName()),
                                  {{"replace", FileDialogs::tr("Replace"), QMessageBox::AcceptRole}})
                                  .empty();
}

} // namespace

QString chooseFileToOpen(QWidget& parent, const QString& title, const QString& near)
{
    QStringList patterns;
    for (const Format* format : formats()) {
        patterns << '*' + extensionOf(*format);
    }
    const QStringList filters{FileDialogs::tr("Levels (%1)").arg(patterns.join(' ')),
                              FileDialogs::tr("All files (*)")};
    return QFileDialog::getOpenFileName(&parent, title, QFileInfo(near).path(), filters.join(";;"));
}

std::optional<Destination> chooseDestination(QWidget& parent, const QString& title, const QString& suggestion,
                                             const Format& format)
{
    QMap<QString, const Format*> byFilter;
    QStringList filters;
    for (const Format* each : formats()) {
        filters << filterOf(*each);
        byFilter.insert(filters.last(), each);
    }
    QString filter = filterOf(format);
    const QString path =
        QFileDialog::getSaveFileName(&parent, title, suggestion, filters.join(";;"), &filter);
    if (path.isEmpty()) {
        return std::nullopt;
    }
    for (const Format* each : formats()) {
        if (path.endsWith(extensionOf(*each), Qt::CaseInsensitive)) {
            return Destination{path, each};
        }
    }
    const Format* const chosen = byFilter.value(filter, &format);
    const Destination completed{path + extensionOf(*chosen), chosen};
    return mayReplace(completed.path) ? std::optional(completed) : std::nullopt;
}

} // namespace loam
