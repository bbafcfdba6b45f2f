#include "app/editor/files/backups.h"

#include "widgets/common/text.h"

#include <QDir>
#include <QStandardPaths>

namespace loam {
namespace {

constexpr int mostBackups = 50;
constexpr qint64 mostBytes = 500'000'000;
constexpr auto stampFormat = "yyyyMMdd-HHmmss-zzz";

/// Each backup is a folder named by its time in UTC, so that the file keeps its own name whole.
QFileInfoList backupFolders()
{
    return QDir(dataFolder("backups"))
        .entryInfoList({"*-*-*"}, QDir::Dirs | QDir::NoSymLinks, QDir::Name | QDir::Reversed);
}

QFileInfo fileIn(const QFileInfo& folder)
{
    return QDir(folder.filePath()).entryInfoList(QDir::Files | QDir::Hidden).value(0);
}

} // namespace

QString dataFolder(const QString& name)
{
    const QString folder = QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + '/' + name;
    QDir().mkpath(folder);
    QFile::setPermissions(folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    return folder;
}

QList<Backup> backups()
{
    QList<Backup> found;
    for (const QFileInfo& folder : backupFolders()) {
        QDateTime time = QDateTime::fromString(folder.fileName(), stampFormat);
        time.setTimeSpec(Qt::UTC);
        if (const QFileInfo file = fileIn(folder); file.isFile()) {
            found.append({file.filePath(), file.fileName(), time.toLocalTime()});
        }
    }
    return found;
}

bool backUp(const QString& file)
{
    const std::filesystem::path path = toPath(file);
    std::error_code failure;
    if (!std::filesystem::is_regular_file(path, failure)) {
        return true;
    }
    const QDir folder(dataFolder("backups") + '/' + QDateTime::currentDateTimeUtc().toString(stampFormat));
    const bool copied =
        folder.mkpath(".") &&
        std::filesystem::copy_file(path, toPath(folder.filePath(QFile::decodeName(path.filename().c_str()))),
                                   failure);
    qint64 bytes = 0;
    for (int count = 0; const QFileInfo& each : backupFolders()) {
        bytes += fileIn(each).size();
        ++count;
        if (count > 1 && copied && (count > mostBackups || bytes > mostBytes)) {
            QDir(each.filePath()).removeRecursively();
        }
    }
    return copied;
}

} // namespace loam
