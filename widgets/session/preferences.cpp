#include "widgets/session/preferences.h"

#include <QSettings>

#include <algorithm>
#include <array>

namespace loam {
namespace {

constexpr std::array numbers{
    PreferenceRow{"look/sensitivity", &Preferences::sensitivity, 10, 500},
    PreferenceRow{"look/fieldOfView", &Preferences::fieldOfView, 30, 120},
    PreferenceRow{"look/flySpeed", &Preferences::flySpeed, 10, 1000},
    PreferenceRow{"budget/history", &Preferences::historyMegabytes, 1, 65'536},
    PreferenceRow{"budget/meshes", &Preferences::meshMegabytes, 0, 65'536},
    PreferenceRow{"theme", &Preferences::theme, Preferences::Desktop, Preferences::Dark},
};

constexpr std::array switches{std::pair("look/inverted", &Preferences::invertsLook),
                              std::pair("look/drag", &Preferences::dragsToLook),
                              std::pair("look/invertedZoom", &Preferences::invertsZoom)};
constexpr std::array texts{std::pair("textures", &Preferences::textures),
                           std::pair("language", &Preferences::language)};
constexpr auto shortcutsKey = "shortcuts";

} // namespace

Preferences Preferences::load()
{
    const QSettings settings;
    Preferences loaded;
    for (const PreferenceRow& row : numbers) {
        loaded.*row.field = std::clamp(settings.value(row.key, loaded.*row.field).toInt(), row.min, row.max);
    }
    for (const auto& [key, field] : switches) {
        loaded.*field = settings.value(key, loaded.*field).toBool();
    }
    for (const auto& [key, field] : texts) {
        loaded.*field = settings.value(key).toString();
    }
    loaded.shortcuts = settings.value(shortcutsKey).toMap();
    return loaded;
}

void Preferences::save() const
{
    QSettings settings;
    settings.setValue(shortcutsKey, shortcuts);
    for (const PreferenceRow& row : numbers) {
        settings.setValue(row.key, this->*row.field);
    }
    for (const auto& [key, field] : switches) {
        settings.setValue(key, this->*field);
    }
    for (const auto& [key, field] : texts) {
        settings.setValue(key, this->*field);
    }
}

const PreferenceRow& preferenceRow(int Preferences::* field)
{
    return *std::ranges::find(numbers, field, &PreferenceRow::field);
}

} // namespace loam
