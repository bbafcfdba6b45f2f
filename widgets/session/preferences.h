#pragma once

#include <QString>
#include <QVariantMap>

namespace loam {

/// The user's own settings, which hold for every level.
struct Preferences {
    enum Theme : std::uint8_t { Desktop, Light, Dark };

    int sensitivity = 100; ///< Percent of the game's.
    bool invertsLook = false;
    bool dragsToLook = false;
    int fieldOfView = 70;
    int flySpeed = 100; ///< Percent.
    bool invertsZoom = false;
    int historyMegabytes = 512;
    int meshMegabytes = 0; ///< 0 leaves it to the renderer.
    int theme = Desktop;
    QString textures; ///< A terrain.png or a pack that holds one; empty for Loam's own.

    QString language; ///< Such as zh_CN; empty for the system's.
    /// By action key, for those that differ from the action table. In portable text, separated by "; ".
    QVariantMap shortcuts;

    static Preferences load();
    void save() const;

    bool operator==(const Preferences&) const = default;
};

/// One row for each number among them.
struct PreferenceRow {
    const char* key; ///< Permanent: the settings file holds it.
    int Preferences::* field;
    int min;
    int max;
};

const PreferenceRow& preferenceRow(int Preferences::* field);

} // namespace loam
