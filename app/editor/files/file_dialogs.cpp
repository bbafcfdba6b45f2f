#include "app/editor/files/file_dialogs.h"

#include "widgets/common/dialogs.h"
#include "widgets/common/task.h"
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

QString chooseFileToOpen(QWidget& parent, const QString& title, const QString& folder)
{
    QStringList patterns;
    for (const Format* format : formats()) {
        patterns << '*' + extensionOf(*format);
    }
    const QStringList filters{FileDialogs::tr("Levels (%1)").arg(patterns.join(' ')),
                              FileDialogs::tr("All files (*)")};
    return QFileDialog::getOpenFileName(&parent, title, folder, filters.join(";;"));
}

std::optional<Destination> chooseDestination(QWidget& parent, const QString& title, const QString& suggestion,
                                             const Format& format)
{
    QMap<QString, const Format*> byFilter;
    QStringList filters;
    for (const Format* each : writableFormats()) {
        filters << filterOf(*each);
        byFilter.insert(filters.last(), each);
    }
    QString filter = filterOf(format);
    const QString path =
        QFileDialog::getSaveFileName(&parent, title, suggestion, filters.join(";;"), &filter);
    if (path.isEmpty()) {
        return std::nullopt;
    }
    const Format* const chosen = byFilter.value(filter, &format);
    if (formatSharing(toPath(path)) == chosen) {
        return Destination{path, chosen};
    }
    const auto isTyped = [&](const Format* each) {
        return path.endsWith(extensionOf(*each), Qt::CaseInsensitive);
    };
    if (std::ranges::any_of(writableFormats(), isTyped) && toPath(path).has_extension()) {
        return Destination{path, &formatForWriting(toPath(path))};
    }
    const Destination completed{path + extensionOf(*chosen), chosen};
    return mayReplace(completed.path) ? std::optional(completed) : std::nullopt;
}

QString chooseFileToWrite(QWidget& parent, const QString& title, const QString& suggestion,
                          const QString& kind, const QString& extension)
{
    QString path =
        QFileDialog::getSaveFileName(&parent, title, suggestion + extension, kind + " (*" + extension + ')');
    if (path.isEmpty() || path.endsWith(extension, Qt::CaseInsensitive)) {
        return path;
    }
    return mayReplace(path + extension) ? path + extension : QString();
}

Consent askAboutLosses(const SceneCopy& scene, const Destination& destination, QStringList& accepted)
{
    Losses losses;
    if (!reportingErrors(FileDialogs::tr("“%1” could not be saved.").arg(destination.path), [&] {
            return runTask(FileDialogs::tr("Saving the level"), [&](const Progress& progress) {
                losses = destination.format->losses(scene, toPath(destination.path));
                progress(1);
            });
        })) {
        return Consent::Refused;
    }
    std::vector<Message> all = losses.blocks;
    all.insert(all.end(), losses.data.begin(), losses.data.end());
    QStringList lines;
    std::ranges::transform(all, std::back_inserter(lines),
                           [](const Message& message) { return translated(message); });
    if (std::exchange(accepted, lines) == lines || lines.isEmpty()) {
        return Consent::Given;
    }
    const QString question =
        FileDialogs::tr("The format of “%1” cannot hold everything. This would be changed or left out:")
            .arg(QFileInfo(destination.path).fileName()) +
        "\n\n" + bulleted(all);
    const Answer anyway{"anyway", FileDialogs::tr("Save Anyway"), QMessageBox::DestructiveRole};
    const std::string_view answer =
        destination.format == &classicWorldFormat
            ? ask(question, {anyway})
            : ask(question, {{"cw", FileDialogs::tr("Save as .cw…"), QMessageBox::AcceptRole}, anyway});
    if (answer.empty()) {
        return Consent::Refused;
    }
    return answer == "cw" ? Consent::WantsCw : Consent::Given;
}

} // namespace loam
