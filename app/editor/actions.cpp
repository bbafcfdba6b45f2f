#include "app/editor/actions.h"

#include "app/editor/command_palette.h"
#include "app/editor/exchange.h"
#include "app/editor/help.h"
#include "app/editor/main_window.h"
#include "app/editor/manual.h"
#include "app/editor/preferences_dialog.h"
#include "app/editor/properties_dialog.h"

#include <QRandomGenerator>
#include <QRegularExpression>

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

bool hasSelection(Window& window)
{
    return !window.bench().session.state().selection.empty();
}

bool isPreviewing(Window& window)
{
    return window.bench().terrain.isPending();
}

auto running(const char* step)
{
    return [step](Window& window) { window.bench().runStep(step); };
}

/// For a step that needs more words.
auto typing(const char* start)
{
    return [start](Window& window) { window.commandPalette().open(start); };
}

auto exporting(Picture view)
{
    return [view](Window& window) { exportPicture(window, view); };
}

auto viewing(std::optional<Angles> parallel)
{
    return [parallel](Window& window) { window.viewport().editing().setView(parallel); };
}

auto slicing(int layers)
{
    return [layers](Window& window) {
        const int top = window.bench().session.level().size().y;
        const int ceiling = std::max(std::min(window.bench().view->ceiling, top) + layers, 1);
        window.bench().view.set(&ViewSettings::ceiling, ceiling < top ? ceiling : maxSide);
    };
}

ActionRow viewSwitch(const char* key, const char* text, const char* shortcuts, bool ViewSettings::* field)
{
    const auto isOn = [field](Window& window) { return (*window.bench().view).*field; };
    return {key, Menu::View, text,
            "",  shortcuts,  [=](Window& window) { window.bench().view.set(field, !isOn(window)); },
            {},  isOn};
}

bool hasPendingWork(Window& window)
{
    return window.tools().current().isHolding() || isPreviewing(window);
}

void commit(Window& window)
{
    if (Tool& tool = window.tools().current(); tool.isHolding()) {
        tool.commit();
    } else {
        window.bench().terrain.apply();
    }
}

void cancel(Window& window)
{
    if (Tool& tool = window.tools().current(); tool.isHolding()) {
        tool.cancel();
    } else if (isPreviewing(window)) {
        window.bench().terrain.cancel();
    } else {
        window.bench().runStep("select none");
    }
}

void frame(Window& window)
{
    const CellBox selected = window.bench().session.state().selection.box();
    window.viewport().editing().frameBox(selected.empty() ? std::nullopt
                                                          : std::optional(selected.box().grown(2)));
}

void sliceAtPointer(Window& window)
{
    const auto aim = window.viewport().editing().aim();
    const bool isSliced = window.bench().view->ceiling < maxSide;
    window.bench().view.set(&ViewSettings::ceiling,
                            aim && !isSliced ? std::max(aim->cell.y + 1, 1) : maxSide);
}

void rollSeed(Window& window)
{
    TerrainPlan plan = window.bench().terrain.plan();
    plan.recipe.seed = QRandomGenerator::global()->bounded(1'000'000);
    window.bench().terrain.show(plan);
}

void addFileRows(Rows& table)
{
    constexpr Menu menu = Menu::File;
    addGroup(table, {
                        {"new", menu, QT_TRANSLATE_NOOP("Actions", "&New"), "new", "Ctrl+N",
                         [](Window& w) { w.files().startNew(); }},
                        {"open", menu, QT_TRANSLATE_NOOP("Actions", "&Open…"), "open", "Ctrl+O",
                         [](Window& w) { w.files().chooseAndOpen(); }},
                        {.menu = Menu::Recent},
                        {.menu = Menu::Backups},
                    });
    addGroup(table, {
                        {"save", menu, QT_TRANSLATE_NOOP("Actions", "&Save"), "save", "Ctrl+S",
                         [](Window& w) { w.files().save(); }},
                        {"save-as", menu, QT_TRANSLATE_NOOP("Actions", "Save &As…"), "", "Ctrl+Shift+S",
                         [](Window& w) { w.files().saveAs(); }},
                    });
    addGroup(table, {
                        {"import", menu, QT_TRANSLATE_NOOP("Actions", "&Import as a Paste…"), "", "Ctrl+I",
                         importAsPaste},
                        {.menu = Menu::Export},
                        {"export-selection", Menu::Export, QT_TRANSLATE_NOOP("Actions", "Export &Selection…"),
                         "", "Ctrl+E", exportSelection, hasSelection},
                        {"export-top", Menu::Export, QT_TRANSLATE_NOOP("Actions", "Export &Top View…"), "",
                         "", exporting(Picture::Top)},
                        {"export-iso", Menu::Export, QT_TRANSLATE_NOOP("Actions", "Export &Isometric View…"),
                         "", "", exporting(Picture::Isometric)},
                        {"export-heights", Menu::Export, QT_TRANSLATE_NOOP("Actions", "Export &Height Map…"),
                         "", "", exporting(Picture::Height)},
                        {"screenshot", Menu::Export, QT_TRANSLATE_NOOP("Actions", "Export S&creenshot…"), "",
                         "F12", exportScreenshot},
                        {"export-web", menu, QT_TRANSLATE_NOOP("Actions", "Export &Web Page…"), "", "",
                         exportWebPage},
                        {"properties", menu, QT_TRANSLATE_NOOP("Actions", "Level &Properties…"), "",
                         "Alt+Return", showProperties},
                    });
    addGroup(table, {
                        {"quit", menu, QT_TRANSLATE_NOOP("Actions", "&Quit"), "", "Ctrl+Q", &Window::close},
                    });
}

void addEditRows(Rows& table)
{
    constexpr Menu menu = Menu::Edit;
    addGroup(table, {
                        {"undo", menu, QT_TRANSLATE_NOOP("Actions", "&Undo"), "undo", "Ctrl+Z",
                         [](Window& w) { w.bench().session.undo(); },
                         [](Window& w) { return documentOf(w).canUndo() || isPreviewing(w); }},
                        {"redo", menu, QT_TRANSLATE_NOOP("Actions", "&Redo"), "redo", "Ctrl+Shift+Z; Ctrl+Y",
                         [](Window& w) { w.bench().session.redo(); },
                         [](Window& w) { return documentOf(w).canRedo() && !isPreviewing(w); }},
                    });
    addGroup(table,
             {
                 {"cut", menu, QT_TRANSLATE_NOOP("Actions", "Cu&t"), "cut", "Ctrl+X", running("cut"),
                  hasSelection},
                 {"copy", menu, QT_TRANSLATE_NOOP("Actions", "&Copy"), "copy", "Ctrl+C", running("copy"),
                  hasSelection},
                 {"paste", menu, QT_TRANSLATE_NOOP("Actions", "&Paste"), "paste", "Ctrl+V", pasteClipboard},
             });
    addGroup(table, {
                        {"commit", menu, QT_TRANSLATE_NOOP("Actions", "&Apply Paste or Preview"), "",
                         "Return; Enter", commit, hasPendingWork},
                        {"cancel", menu, QT_TRANSLATE_NOOP("Actions", "Ca&ncel"), "", "Esc", cancel,
                         [](Window& w) { return hasPendingWork(w) || hasSelection(w); }},
                    });
    addGroup(table, {
                        {"palette", menu, QT_TRANSLATE_NOOP("Actions", "Command Pa&lette…"), "search",
                         "Ctrl+K", typing("")},
                        {"preferences", menu, QT_TRANSLATE_NOOP("Actions", "Pre&ferences…"), "", "Ctrl+,",
                         showPreferences},
                    });
}

void addSelectRows(Rows& table)
{
    constexpr Menu menu = Menu::Select;
    addGroup(table, {
                        {"select-all", menu, QT_TRANSLATE_NOOP("Actions", "Select &All"), "select", "Ctrl+A",
                         running("select all")},
                        {"select-none", menu, QT_TRANSLATE_NOOP("Actions", "Select &Nothing"), "",
                         "Ctrl+Shift+A", running("select none"), hasSelection},
                    });
    addGroup(
        table,
        {
            {"fill", menu, QT_TRANSLATE_NOOP("Actions", "&Fill Selection"), "fill", "Ctrl+F",
             [](Window& w) {
                 w.bench().runStep("fill " + w.bench().hotbar.mix().text(w.bench().session.level().tiles()));
             },
             hasSelection},
            {"replace", menu, QT_TRANSLATE_NOOP("Actions", "&Replace…"), "", "Ctrl+R", typing("replace "),
             hasSelection},
            {"delete", menu, QT_TRANSLATE_NOOP("Actions", "&Delete"), "remove", "Del", running("delete"),
             hasSelection},
            {"hollow", menu, QT_TRANSLATE_NOOP("Actions", "&Hollow"), "", "", running("hollow"),
             hasSelection},
            {"strata", menu, QT_TRANSLATE_NOOP("Actions", "Restore S&trata"), "", "", running("strata"),
             hasSelection},
            {"move", menu, QT_TRANSLATE_NOOP("Actions", "&Move…"), "", "", typing("move "), hasSelection},
            {"stack", menu, QT_TRANSLATE_NOOP("Actions", "&Stack…"), "", "", typing("stack "), hasSelection},
        });
    addGroup(table,
             {
                 {"crop", menu, QT_TRANSLATE_NOOP("Actions", "&Crop Level to Selection"), "", "",
                  running("crop"), hasSelection},
                 {"extend", menu, QT_TRANSLATE_NOOP("Actions", "&Extend Level…"), "", "", typing("extend ")},
             });
}

void addToolRows(Rows& table)
{
    for (const ToolRow& tool : toolRows()) {
        if (const std::string key(tool.key); tool.name != nullptr) {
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
}

void addViewRows(Rows& table)
{
    constexpr Menu menu = Menu::View;
    addGroup(table, {
                        {"frame", menu, QT_TRANSLATE_NOOP("Actions", "&Frame Selection or Level"), "frame",
                         "F", frame},
                        {"perspective", menu, QT_TRANSLATE_NOOP("Actions", "&Perspective"), "", "Ctrl+1",
                         viewing(std::nullopt)},
                        {"top", menu, QT_TRANSLATE_NOOP("Actions", "From the &Top"), "", "Ctrl+2",
                         viewing(Angles{0, 90})},
                        {"front", menu, QT_TRANSLATE_NOOP("Actions", "From the F&ront"), "", "Ctrl+3",
                         viewing(Angles{0, 0})},
                        {"side", menu, QT_TRANSLATE_NOOP("Actions", "From the &Side"), "", "Ctrl+4",
                         viewing(Angles{-90, 0})},
                    });
    addGroup(
        table,
        {
            {"slice", menu, QT_TRANSLATE_NOOP("Actions", "S&lice at the Pointer, or Stop"), "slice", "L",
             sliceAtPointer},
            {"slice-down", menu, QT_TRANSLATE_NOOP("Actions", "Slice Lo&wer"), "", "PgDown", slicing(-1)},
            {"slice-up", menu, QT_TRANSLATE_NOOP("Actions", "Slice &Higher"), "", "PgUp", slicing(1)},
        });
    addGroup(table,
             {
                 viewSwitch("grid", QT_TRANSLATE_NOOP("Actions", "&Grid"), "Ctrl+G", &ViewSettings::grid),
                 viewSwitch("occlusion", QT_TRANSLATE_NOOP("Actions", "&Ambient Occlusion"), "",
                            &ViewSettings::occlusion),
                 viewSwitch("markers", QT_TRANSLATE_NOOP("Actions", "Mar&kers"), "", &ViewSettings::markers),
                 {.menu = Menu::Overlays},
             });
    for (const OverlayRow& row : overlayRows()) {
        table.push_back({std::string("overlay-") + row.key,
                         Menu::Overlays,
                         row.name,
                         "",
                         row.shortcut,
                         [&row](Window& w) { toggle(w.bench(), row.kind); },
                         {},
                         [&row](Window& w) { return w.bench().view->overlays.contains(row.kind); }});
    }
    addGroup(table,
             {
                 {"textures", menu, QT_TRANSLATE_NOOP("Actions", "Load Te&xtures…"), "", "", chooseTextures},
                 {"own-textures", menu, QT_TRANSLATE_NOOP("Actions", "Use Loam's Own Textures"), "", "",
                  [](Window& w) { w.useTextures({}); },
                  [](Window& w) { return !w.bench().preferences->textures.isEmpty(); }},
             });
    addGroup(table, {
                        {.menu = Menu::Docks},
                        {"reset-layout", menu, QT_TRANSLATE_NOOP("Actions", "R&eset Layout"), "", "",
                         &Window::resetLayout},
                    });
}

void addTerrainRows(Rows& table)
{
    constexpr Menu menu = Menu::Terrain;
    addGroup(table,
             {
                 {"roll", menu, QT_TRANSLATE_NOOP("Actions", "&Roll a New Seed"), "dice", "Ctrl+D", rollSeed},
                 {"copy-recipe", menu, QT_TRANSLATE_NOOP("Actions", "&Copy Recipe"), "", "", copyRecipe},
                 {"paste-recipe", menu, QT_TRANSLATE_NOOP("Actions", "&Paste Recipe"), "", "", pasteRecipe},
                 {"height-map", menu, QT_TRANSLATE_NOOP("Actions", "Import &Height Map…"), "", "",
                  importHeightMap},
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
                        {"settle", menu, QT_TRANSLATE_NOOP("Actions", "S&ettle"), "settle", "Ctrl+.",
                         [](Window& w) { w.bench().transport.runUntilSettled(); }},
                    });
    addGroup(table, {
                        {"playtest", menu, QT_TRANSLATE_NOOP("Actions", "Play&test"), "playtest", "F5",
                         [](Window& w) { w.startPlaytest(false); }},
                        {"playtest-here", menu, QT_TRANSLATE_NOOP("Actions", "Playtest at the P&ointer"), "",
                         "Shift+F5", [](Window& w) { w.startPlaytest(true); }},
                    });
}

void addHelpRows(Rows& table)
{
    constexpr Menu menu = Menu::Help;
    addGroup(table, {
                        {"controls", menu, QT_TRANSLATE_NOOP("Actions", "&Controls"), "", "F1", showControls},
                        {"manual", menu, QT_TRANSLATE_NOOP("Actions", "&Manual"), "", "Shift+F1", showManual},
                        {"hints", menu, QT_TRANSLATE_NOOP("Actions", "Show the &Hints Again"), "", "",
                         [](Window& w) { w.hints().restart(); }},
                        {"about", menu, QT_TRANSLATE_NOOP("Actions", "&About Loam"), "", "", showAbout},
                    });
}

} // namespace

const std::vector<ActionRow>& actionRows()
{
    static const Rows table = [] {
        Rows rows;
        for (const auto add : {addFileRows, addEditRows, addSelectRows, addToolRows, addViewRows,
                               addTerrainRows, addSimulateRows, addHelpRows}) {
            add(rows);
        }
        return rows;
    }();
    return table;
}

const MenuRow& menuRow(Menu menu)
{
    static constexpr std::array table{
        MenuRow{QT_TRANSLATE_NOOP("Actions", "&File")},
        MenuRow{QT_TRANSLATE_NOOP("Actions", "&Edit")},
        MenuRow{QT_TRANSLATE_NOOP("Actions", "&Select")},
        MenuRow{QT_TRANSLATE_NOOP("Actions", "T&ools")},
        MenuRow{QT_TRANSLATE_NOOP("Actions", "&View")},
        MenuRow{QT_TRANSLATE_NOOP("Actions", "&Terrain")},
        MenuRow{QT_TRANSLATE_NOOP("Actions", "S&imulate")},
        MenuRow{QT_TRANSLATE_NOOP("Actions", "&Help")},
        MenuRow{QT_TRANSLATE_NOOP("Actions", "Open &Recent"), Menu::File},
        MenuRow{QT_TRANSLATE_NOOP("Actions", "Open a &Backup"), Menu::File},
        MenuRow{QT_TRANSLATE_NOOP("Actions", "&Export"), Menu::File},
        MenuRow{QT_TRANSLATE_NOOP("Actions", "&Overlays"), Menu::View},
        MenuRow{QT_TRANSLATE_NOOP("Actions", "&Docks"), Menu::View},
    };
    return table.at(static_cast<std::size_t>(menu));
}

QString actionText(const char* english)
{
    return QCoreApplication::translate("Actions", english);
}

QString plainName(QString text)
{
    static const QRegularExpression marks(R"(\(&.\)|&|…)"); // Chinese puts the mnemonic in brackets.
    return text.remove(marks);
}

} // namespace loam
