#pragma once

#include "tests/support/fixtures.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

namespace loam::test {

struct Outcome {
    int status;
    QString out;
    QString err;

    QJsonObject json() const { return QJsonDocument::fromJson(out.toUtf8()).object(); }

    /// With that status, and one line on stderr that holds all the `words`.
    bool failedWith(int expected, const QStringList& words) const
    {
        const bool right =
            status == expected && err.count('\n') == 1 &&
            std::ranges::all_of(words, [this](const QString& word) { return err.contains(word); });
        if (!right) {
            qWarning() << status << err;
        }
        return right;
    }
};

/// A shell in an empty folder, with Loam's programs on its path and no display.
class Shell {
public:
    QString path(const QString& name) const { return m_folder.filePath(name); }
    Scene load(const QString& name) const { return loadLevel(pathOf(path(name))).scene; }

    Outcome run(const QString& command) const
    {
        QProcessEnvironment environment;
        environment.insert("PATH",
                           qEnvironmentVariable("LOAM_PROGRAMS") + ':' + qEnvironmentVariable("PATH"));
        environment.insert("HOME", m_folder.path());
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(m_folder.path());
        process.start("bash", {"-ec", command});
        process.waitForFinished(-1);
        return {process.exitCode(), process.readAllStandardOutput(), process.readAllStandardError()};
    }

private:
    QTemporaryDir m_folder;
};

} // namespace loam::test
