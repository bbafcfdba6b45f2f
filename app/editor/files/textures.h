#pragma once

#include "widgets/session/workbench.h"

namespace loam {

/// Keeps the atlas that of the open level's pack, or else the user's, or else Loam's own.
///
/// A level names its pack without a folder. The settings know where each was last found, and which one goes
/// with a file or an address whose format cannot name it.
class Textures : public QObject {
    Q_OBJECT

public:
    Textures(Workbench& bench, QWidget& window);

    /// These ask for a file, starting in `folder`. An error is reported, and changes nothing.
    void chooseForLevel(const QString& folder);
    void chooseForAllLevels(const QString& folder);
    void useOwn() { m_bench.user.preferences.set(&Preferences::textures, QString()); }

    /// Gives a level that has just been read from `path` the pack that it last had here.
    static void recall(const QString& path, Environment& environment);

private:
    /// Empty if none was chosen, or it cannot be read.
    QString choose(const QString& folder);
    QString wantedPack();
    void follow();

    Workbench& m_bench;
    QWidget& m_window;
    std::optional<std::tuple<std::string, QString, QString>>
        m_followed; ///< The level's pack, its path, and the user's pack.
    QString m_loaded;
    Worker m_loader;
};

} // namespace loam
