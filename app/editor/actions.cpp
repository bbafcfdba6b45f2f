#include "app/editor/actions.h"

#include "app/editor/help.h"
#include "app/editor/main_window.h"

#include <QCoreApplication>

namespace loam {
namespace {

using Rows = std::vector<ActionRow>;
using Window = MainWindow;

/// Adds rows that stand together in their menu.
void addGroup(Rows& table, std::initializer_list<ActionRow> rows)
{
    table.insert(table.end(), rows)->startsGroup = true;
}

const Document& documentOf(Window& window)
{
    return window.bench().session.document();
}

void addFileRows(Rows& table)
{
    constexpr Menu menu = Menu::File;
    addGroup(table, {
                        {"new", menu, QT_TRANSLATE_NOOP("Actions", "&New"), "new", "Ctrl+N",
                         [](Window& w) { w.files().startNew(); }},
                        {"open", menu, QT_TRANSLATE_NOOP("Actions", "&Open…"), "open", "Ctrl+O",
                         [](Window& w) { w.files().chooseAndOpen(); }},
                    });
    addGroup(table, {
                        {"save", menu, QT_TRANSLATE_NOOP("Actions", "&Save"), "save", "Ctrl+S",
                         [](Window& w) { w.files().save(); }},
                        {"save-as", menu, QT_TRANSLATE_NOOP("Actions", "Save &As…"), "", "Ctrl+Shift+S",
                         [](Window& w) { w.files().saveAs(); }},
                    });
    addGroup(table, {{"quit", menu, QT_TRANSLATE_NOOP("Actions", "&Quit"), "", "Ctrl+Q", &Window::close}});
}

void addEditRows(Rows& table)
{
    constexpr Menu menu = Menu::Edit;
    addGroup(table, {
                        {"undo", menu, QT_TRANSLATE_NOOP("Actions", "&Undo"), "undo", "Ctrl+Z",
                         [](Window& w) { w.bench().session.undo(); },
                         [](Window& w) { return documentOf(w).canUndo() || w.bench().terrain.isPending(); }},
                        {"redo", menu, QT_TRANSLATE_NOOP("Actions", "&Redo"), "redo", "Ctrl+Shift+Z; Ctrl+Y",
                         [](Window& w) { w.bench().session.redo(); },
                         [](Window& w) { return documentOf(w).canRedo() && !w.bench().terrain.isPending(); }},
                    });
    for (const ToolRow& tool : toolRows()) {
        const std::string key(tool.key);
        table.push_back({"tool-" + key,
                         Menu::Tools,
                         tool.name,
                         key,
                         tool.shortcut,
                         [&tool](Window& w) { w.bench().tool.set(tool.key); },
                         {},
                         [&tool](Window& w) { return *w.bench().tool == tool.key; }});
    }
}

void addViewRows(Rows& table)
{
    addGroup(table, {{"frame", Menu::View, QT_TRANSLATE_NOOP("Actions", "&Frame"), "frame", "F",
                      [](Window& w) { w.viewport().editing().frameBox(); }}});
}

void addTerrainRows(Rows& table)
{
    constexpr Menu menu = Menu::Terrain;
    const auto isPending = [](Window& w) { return w.bench().terrain.isPending(); };
    addGroup(table, {
                        {"apply-terrain", menu, QT_TRANSLATE_NOOP("Actions", "&Apply Preview"), "",
                         "Return; Enter", [](Window& w) { w.bench().terrain.apply(); }, isPending},
                        {"cancel-terrain", menu, QT_TRANSLATE_NOOP("Actions", "&Cancel Preview"), "", "Esc",
                         [](Window& w) { w.bench().terrain.cancel(); }, isPending},
                    });
}

void addSimulateRows(Rows& table)
{
    constexpr Menu menu = Menu::Simulate;
    addGroup(table, {
                        {"play", menu, QT_TRANSLATE_NOOP("Actions", "&Play"), "play", "Space",
                         [](Window& w) { w.bench().transport.setPlaying(!w.bench().transport.isPlaying()); }},
                        {"step", menu, QT_TRANSLATE_NOOP("Actions", "&Step"), "step", ".",
                         [](Window& w) { w.bench().transport.step(1); }},
                        {"reset", menu, QT_TRANSLATE_NOOP("Actions", "&Reset"), "reset", "Shift+Space",
                         [](Window& w) { w.bench().session.undoRuns(); },
                         [](Window& w) { return documentOf(w).canUndoRuns(); }},
                    });
    addGroup(table, {
                        {"playtest", menu, QT_TRANSLATE_NOOP("Actions", "Play&test"), "playtest", "F5",
                         [](Window& w) { w.startPlaytest(false); }},
                        {"playtest-here", menu, QT_TRANSLATE_NOOP("Actions", "Playtest at the &Pointer"), "",
                         "Shift+F5", [](Window& w) { w.startPlaytest(true); }},
                    });
}

Rows makeRows()
{
    Rows table;
    addFileRows(table);
    addEditRows(table);
    addViewRows(table);
    addTerrainRows(table);
    addSimulateRows(table);
    addGroup(table,
             {
                 {"controls", Menu::Help, QT_TRANSLATE_NOOP("Actions", "&Controls"), "", "F1", showControls},
                 {"about", Menu::Help, QT_TRANSLATE_NOOP("Actions", "&About Loam"), "", "", showAbout},
             });
    return table;
}

} // namespace

const std::vector<ActionRow>& actionRows()
{
    static const Rows table = makeRows();
    return table;
}

const char* titleOf(Menu menu)
{
    constexpr std::array titles{
        QT_TRANSLATE_NOOP("Actions", "&File"),    QT_TRANSLATE_NOOP("Actions", "&Edit"),
        QT_TRANSLATE_NOOP("Actions", "T&ools"),   QT_TRANSLATE_NOOP("Actions", "&View"),
        QT_TRANSLATE_NOOP("Actions", "&Terrain"), QT_TRANSLATE_NOOP("Actions", "S&imulate"),
        QT_TRANSLATE_NOOP("Actions", "&Help")};
    return titles.at(static_cast<std::size_t>(menu));
}

QString actionText(const char* english)
{
    return QCoreApplication::translate("Actions", english);
}

} // namespace loam
