#pragma once

#include <QAction>

#include <functional>
#include <map>

namespace loam {

class MainWindow;

enum class Menu : std::uint8_t { File, Edit, Tools, View, Terrain, Simulate, Help };

/// One row for each thing that the window can do. Menus, toolbars and shortcuts are made from these.
struct ActionRow {
    std::string key; ///< Permanent: settings hold it.
    Menu menu;
    const char* text; ///< Translated in the context "Actions".
    std::string icon;
    const char* shortcuts; ///< Separated by "; ".
    std::function<void(MainWindow&)> run;
    std::function<bool(MainWindow&)> isEnabled = {};
    std::function<bool(MainWindow&)> isChecked = {};
    bool startsGroup = false;
};

const std::vector<ActionRow>& actionRows();
const char* titleOf(Menu menu);
QString actionText(const char* english);

} // namespace loam
