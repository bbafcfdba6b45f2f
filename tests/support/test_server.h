#pragma once

#include "tests/support/fixtures.h"

#include <QTemporaryDir>

namespace loam::test {

/// The folder of a server, as MCGalaxy writes one, with the level "yard" of 32x16x24 on two layers of ground.
///
/// A portal at 4,2,7 leads to 25,2,20, one at 27,2,18 to the level "hub", and one of the hub's to 10,2,10.
/// There is a message at 12,3,5. Block 66 is the level's own slab, and 67 a wall that is a portal on all
/// levels.
class TestServer {
public:
    TestServer();

    QString path(const QString& name = "levels/yard.lvl") const { return m_folder.filePath(name); }
    void put(const QString& name, const QByteArray& content) const;
    LevelFile load(Reading reading = Reading::Strict) const { return loadLevel(pathOf(path()), {}, reading); }
    void save(const LevelFile& file) const;
    /// Loads, runs the steps and saves.
    void edit(std::string_view script) const { save(edited(load(), script)); }
    QStringList losses(const LevelFile& file) const;

    /// Each row with | between its values, sorted.
    QStringList query(const QString& sql) const;
    /// All the files, by their paths in the folder.
    QMap<QString, QByteArray> files() const;

private:
    QTemporaryDir m_folder;
};

QStringList textsOf(const std::vector<Message>& messages);

} // namespace loam::test
