#pragma once

#include <QAction>

#include <functional>
#include <optional>

namespace loam {

struct EditorParts;

enum class Menu : std::uint8_t {
    File,
    Edit,
    Select,
    Tools,
    View,
    Level,
    Terrain,
    Simulate,
    Help,
    Recent,
    Backups,
    Export,
    Overlays,
    Docks,
    Compare,
};

struct MenuRow {
    const char* title;          ///< Translated in the context "Actions".
    std::optional<Menu> parent; ///< None for one in the menu bar.
};

const MenuRow& menuRow(Menu menu);

/// One row for each thing that the window can do. Menus, toolbars, shortcuts and the palette are made from
/// these.
struct ActionRow {
    std::string
        key; ///< Permanent: settings hold it. Empty for a row that only places its menu in its parent.
    Menu menu;
    const char* text; ///< Translated in the context "Actions".
    std::string icon;
    const char* shortcuts; ///< Separated by "; ".
    std::function<void(EditorParts&)> run;
    std::function<bool(EditorParts&)> isEnabled;
    std::function<bool(EditorParts&)> isChecked;
    bool abandonsTyping = false; ///< Others take what is half typed in a field first.
    bool repeats = true;         ///< While its key is held.
    bool startsGroup = false;
};

const std::vector<ActionRow>& actionRows();
QString actionText(const char* english);
/// Without its mnemonic and ellipsis.
QString plainName(QString text);

} // namespace loam
