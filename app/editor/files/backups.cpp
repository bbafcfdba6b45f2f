#include "app/editor/files/backups.h"

#include "core/base/text.h"
#include "core/formats/server_folder.h"
#include "widgets/common/text.h"

#include <QDir>
#include <QDirIterator>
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

/// That of a server's level is a small server's folder.
QFileInfo fileIn(const QFileInfo& folder)
{
    const QDir levels(folder.filePath() + "/levels");
    return (levels.exists() ? levels : QDir(folder.filePath()))
        .entryInfoList(QDir::Files | QDir::Hidden)
        .value(0);
}

qint64 bytesIn(const QFileInfo& folder)
{
    qint64 bytes = 0;
    for (QDirIterator files(folder.filePath(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         files.hasNext();) {
        bytes += files.nextFileInfo().size();
    }
    return bytes;
}

bool copyInto(const QDir& folder, const std::filesystem::path& file)
{
    if (const auto server = ServerFolder::of(file);
        server && normalised(file.extension().string()) == galaxyFormat.extension) {
        try {
            server->copyTo(toPath(folder.path()));
            return true;
        } catch (const Error&) {
            return false;
        }
    }
    std::error_code failure;
    return std::filesystem::copy_file(
        file, toPath(folder.filePath(QFile::decodeName(file.filename().c_str()))), failure);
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
    QDir folder(dataFolder("backups") + '/' + QDateTime::currentDateTimeUtc().toString(stampFormat));
    const bool copied = folder.mkpath(".") && copyInto(folder, path);
    if (!copied) {
        folder.removeRecursively();
    }
    qint64 bytes = 0;
    for (int count = 0; const QFileInfo& each : backupFolders()) {
        bytes += bytesIn(each);
        ++count;
        if (count > 1 && copied && (count > mostBackups || bytes > mostBytes)) {
            QDir(each.filePath()).removeRecursively();
        }
    }
    return copied;
}

} // namespace loam
