#pragma once

#include <QString>

namespace loam {

/// The user's own settings, which hold for every level.
struct Preferences {
    enum Theme : std::uint8_t { Desktop, Light, Dark };

    int sensitivity = 100; ///< Percent of the game's.
    bool invertsLook = false;
    bool dragsToLook = false;
    int fieldOfView = 70;
    int historyMegabytes = 512;
    int meshMegabytes = 512;
    int theme = Desktop;
    QString textures; ///< A terrain.png or a pack that holds one; empty for Loam's own.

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
