#pragma once

#include <QDateTime>
#include <QList>
#include <QString>

/// The versions that saves have replaced, kept in the user's data folder.
namespace loam {

struct Backup {
    QString path;
    QString name; ///< Of the file that it was.
    QDateTime replaced;
};

/// The newest first.
QList<Backup> backups();

/// Copies the file if it exists, with all that a server keeps about it, then lets the oldest copies go: at
/// most 50 and 500 MB are kept, and always the newest. Any thread may call it. Returns false if the copy
/// failed.
bool backUp(const QString& file);

/// A folder of Loam's own for the user's data, which others cannot read.
QString dataFolder(const QString& name);

} // namespace loam
