// The table of all that the window can do.

#include "app/editor/actions/action_row.h"
#include "app/editor/dialogs/help.h"
#include "app/editor/dialogs/manual.h"
#include "app/editor/dialogs/preferences_dialog.h"
#include "app/editor/dialogs/properties_dialog.h"
#include "app/editor/editor_parts.h"

#include "core/edit/selection_operations.h"
#include "core/edit/world_operations.h"
#include "widgets/session/floating_paste.h"

#include <QRandomGenerator>

namespace loam {
namespace {

using Rows = std::vector<ActionRow>;

/// Adds rows that stand together in their menu.
void addGroup(Rows& table, std::initializer_list<ActionRow> rows)
{
    table.insert(table.end(), rows)->startsGroup = true;
}

const Document& documentOf(EditorParts& editor)
{
    return editor.bench.session.document();
}

bool hasSelection(EditorParts& editor)
{
    return !editor.bench.session.state().selection.empty();
}

bool isComparing(EditorParts& editor)
{
    return editor.bench.comparer.baseline() != nullptr;
}

bool isPending(EditorParts& editor)
{
    return editor.bench.session.pending() != nullptr;
}

auto applying(const Operation& operation)
{
    return [operation](EditorParts& editor) { editor.bench.apply(operation); };
}

/// For something that is done at the pointer, if that is on a block.
auto aiming(const std::function<void(EditorParts&, const Hit&)>& act)
{
    return [act](EditorParts& editor) {
        if (const auto aim = editor.viewport.editing().aim();
            aim && editor.bench.session.bounds().contains(aim->cell)) {
            act(editor, *aim);
        } else {
            editor.bench.session.say(QCoreApplication::translate("Actions", "Point at a block first."));
        }
    };
}

/// For a step that needs more words.
auto typing(const char* start)
{
    return [start](EditorParts& editor) { editor.palette.open(start); };
}

auto exporting(Picture view)
{
    return [view](EditorParts& editor) { editor.exchange.exportPicture(view); };
}

auto viewing(std::optional<Angles> parallel)
{
    return [parallel](EditorParts& editor) { editor.viewport.editing().viewpoint().setView(parallel); };
}

auto slicing(int layers)
{
    return [layers](EditorParts& editor) {
        const int top = editor.bench.session.size().y;
        const int ceiling = std::max(std::min(editor.bench.view.settings->ceiling, top) + layers, 1);
        editor.bench.view.settings.set(&ViewSettings::ceiling, ceiling < top ? ceiling : maxSide);
    };
}

ActionRow viewSwitch(const char* key, const char* text, const char* shortcuts, bool ViewSettings::* field)
{
    const auto isOn = [field](EditorParts& editor) { return (*editor.bench.view.settings).*field; };
    return {key,       Menu::View,
            text,      "",
            shortcuts, [=](EditorParts& editor) { editor.bench.view.settings.set(field, !isOn(editor)); },
            {},        isOn};
}

/// Enter is pressed too easily to be consent for replacing a build, so a preview may still ask.
void commit(EditorParts& editor)
{
    editor.bench.session.finishPending(editor.bench.terrain.isPending() ? Pending::Occasion::NextCommand
                                                                        : Pending::Occasion::Confirmed);
}

bool canCancel(EditorParts& editor)
{
    return isPending(editor) ? editor.bench.session.pending()->yieldsToEscape() : hasSelection(editor);
}

void cancel(EditorParts& editor)
{
    if (isPending(editor)) {
        editor.bench.session.cancelPending();
    } else {
        editor.bench.apply(op::Select{});
    }
}

void pasteClipboard(EditorParts& editor)
{
    if (const auto clip = editor.bench.clipboard(); clip && FloatingPaste::lift(editor.bench, *clip)) {
        editor.viewport.setFocus();
    }
}

void importHeightMap(EditorParts& editor)
{
    if (editor.exchange.importHeightMap()) {
        editor.docks.show("terrain-dock");
    }
}

void frame(EditorParts& editor)
{
    const CellBox selected = editor.bench.session.state().selection.box();
    editor.viewport.editing().viewpoint().frameBox(selected.empty() ? std::nullopt
                                                                    : std::optional(selected.box().grown(2)));
}

void sliceAtPointer(EditorParts& editor)
{
    const auto aim = editor.viewport.editing().aim();
    const bool isSliced = editor.bench.view.settings->ceiling < maxSide;
    editor.bench.view.settings.set(&ViewSettings::ceiling,
                                   aim && !isSliced ? std::max(aim->cell.y + 1, 1) : maxSide);
}

void rollSeed(EditorParts& editor)
{
    TerrainPlan plan = editor.bench.terrain.plan();
    plan.recipe.seed = QRandomGenerator::global()->bounded(1'000'000);
    editor.bench.terrain.show(plan);
}

void addFileRows(Rows& table)
{
    constexpr Menu menu = Menu::File;
    addGroup(
        table,
        {
            {"new", menu, QT_TRANSLATE_NOOP("Actions", "&New"), "new", "Ctrl+N",
             [](EditorParts& e) { e.files.startNew(); }},
            {"open", menu, QT_TRANSLATE_NOOP("Actions", "&Open…"), "open", "Ctrl+O",
             [](EditorParts& e) { e.files.chooseAndOpen(); }},
            {.menu = Menu::Recent},
            {.menu = Menu::Backups},
            {.menu = Menu::Compare},
            {"compare-saved", Menu::Compare, QT_TRANSLATE_NOOP("Actions", "Compare with the &Saved File"), "",
             "", [](EditorParts& e) { e.exchange.compareWith(e.files.path()); },
             [](EditorParts& e) { return !e.files.path().isEmpty(); }},
            {"compare", Menu::Compare, QT_TRANSLATE_NOOP("Actions", "Compare with Another &File…"), "", "",
             [](EditorParts& e) { e.exchange.compareWith(); }},
            {"stop-comparing", Menu::Compare, QT_TRANSLATE_NOOP("Actions", "Stop &Comparing"), "", "",
             [](EditorParts& e) { e.bench.comparer.stop(); }, isComparing},
        });
    addGroup(table, {
                        {"save", menu, QT_TRANSLATE_NOOP("Actions", "&Save"), "save", "Ctrl+S",
                         [](EditorParts& e) { e.files.save(); }},
                        {"save-as", menu, QT_TRANSLATE_NOOP("Actions", "Save &As…"), "", "Ctrl+Shift+S",
                         [](EditorParts& e) { e.files.saveAs(); }},
                    });
    addGroup(table, {
                        {"import", menu, QT_TRANSLATE_NOOP("Actions", "&Import as a Paste…"), "", "Ctrl+I",
                         [](EditorParts& e) { e.exchange.importAsPaste(); }},
                        {.menu = Menu::Export},
                        {"export-selection", Menu::Export, QT_TRANSLATE_NOOP("Actions", "Export &Selection…"),
                         "", "Ctrl+E", [](EditorParts& e) { e.exchange.exportSelection(); }, hasSelection},
                        {"export-top", Menu::Export, QT_TRANSLATE_NOOP("Actions", "Export &Top View…"), "",
                         "", exporting(Picture::Top)},
                        {"export-iso", Menu::Export, QT_TRANSLATE_NOOP("Actions", "Export &Isometric View…"),
                         "", "", exporting(Picture::Isometric)},
                        {"export-heights", Menu::Export, QT_TRANSLATE_NOOP("Actions", "Export &Height Map…"),
                         "", "", exporting(Picture::Height)},
                        {"screenshot", Menu::Export, QT_TRANSLATE_NOOP("Actions", "Export S&creenshot…"), "",
                         "F12", [](EditorParts& e) { e.exchange.exportScreenshot(e.viewport); }},
                        {"export-web", menu, QT_TRANSLATE_NOOP("Actions", "Export &Web Page…"), "", "",
                         [](EditorParts& e) { e.exchange.exportWebPage(); }},
                        {"properties", menu, QT_TRANSLATE_NOOP("Actions", "Level &Properties…"), "",
                         "Alt+Return", [](EditorParts& e) { showProperties(e.window, e.bench); }},
                    });
    addGroup(table, {
                        {"quit", menu, QT_TRANSLATE_NOOP("Actions", "&Quit"), "", "Ctrl+Q",
                         [](EditorParts& e) { e.window.close(); }},
                    });
}

void addLevelRows(Rows& table)
{
    constexpr Menu menu = Menu::Level;
    const auto showing = [](const char* dock) {
        return [dock](EditorParts& editor) { editor.docks.show(dock); };
    };
    addGroup(table,
             {
                 {"environment", menu, QT_TRANSLATE_NOOP("Actions", "&Environment"), "environment", "",
                  showing("environment-dock")},
                 {"level-textures", menu, QT_TRANSLATE_NOOP("Actions", "Load &Textures for This Level…"), "",
                  "", [](EditorParts& e) { e.textures.chooseForLevel(e.files.folder()); }},
                 {"portals", menu, QT_TRANSLATE_NOOP("Actions", "&List Portals, Messages and Zones"),
                  "portal", "", showing("portals-dock")},
             });
    addGroup(table, {
                        {"edit-block", menu, QT_TRANSLATE_NOOP("Actions", "Edit the &Block in Hand"), "block",
                         "Ctrl+B", showing("block-dock")},
                        {"import-blocks", menu, QT_TRANSLATE_NOOP("Actions", "&Import Block Definitions…"),
                         "", "", [](EditorParts& e) { e.exchange.importDefinitions(); }},
                        {"export-blocks", menu, QT_TRANSLATE_NOOP("Actions", "E&xport Block Definitions…"),
                         "", "", [](EditorParts& e) { e.exchange.exportDefinitions(); },
                         [](EditorParts& e) { return !e.bench.session.tiles().definitions()->empty(); }},
                    });
}

void addEditRows(Rows& table)
{
    constexpr Menu menu = Menu::Edit;
    addGroup(table, {
                        {"undo",
                         menu,
                         QT_TRANSLATE_NOOP("Actions", "&Undo"),
                         "undo",
                         "Ctrl+Z",
                         [](EditorParts& e) { e.bench.session.undo(); },
                         [](EditorParts& e) { return documentOf(e).canUndo() || isPending(e); },
                         {},
                         true},
                        {"redo",
                         menu,
                         QT_TRANSLATE_NOOP("Actions", "&Redo"),
                         "redo",
                         "Ctrl+Shift+Z; Ctrl+Y",
                         [](EditorParts& e) { e.bench.session.redo(); },
                         [](EditorParts& e) { return documentOf(e).canRedo() && !isPending(e); },
                         {},
                         true},
                    });
    addGroup(table,
             {
                 {"cut", menu, QT_TRANSLATE_NOOP("Actions", "Cu&t"), "cut", "Ctrl+X",
                  [](EditorParts& e) { e.bench.cut(); }, hasSelection},
                 {"copy", menu, QT_TRANSLATE_NOOP("Actions", "&Copy"), "copy", "Ctrl+C",
                  [](EditorParts& e) { e.bench.copy(); }, hasSelection},
                 {"paste", menu, QT_TRANSLATE_NOOP("Actions", "&Paste"), "paste", "Ctrl+V", pasteClipboard},
             });
    addGroup(table, {
                        {"commit",
                         menu,
                         QT_TRANSLATE_NOOP("Actions", "&Apply Paste or Preview"),
                         "",
                         "Return; Enter",
                         commit,
                         isPending,
                         {},
                         false,
                         false},
                        {"cancel",
                         menu,
                         QT_TRANSLATE_NOOP("Actions", "Ca&ncel"),
                         "",
                         "Esc",
                         cancel,
                         canCancel,
                         {},
                         true,
                         false},
                    });
    addGroup(table, {
                        {"palette", menu, QT_TRANSLATE_NOOP("Actions", "Command Pa&lette…"), "search",
                         "Ctrl+K", typing("")},
                        {"preferences", menu, QT_TRANSLATE_NOOP("Actions", "Pre&ferences…"), "", "Ctrl+,",
                         [](EditorParts& e) { showPreferences(e.window, e.bench.user.preferences); }},
                    });
}

void addSelectRows(Rows& table)
{
    constexpr Menu menu = Menu::Select;
    addGroup(table,
             {
                 {"select-all", menu, QT_TRANSLATE_NOOP("Actions", "Select &All"), "select", "Ctrl+A",
                  applying(op::SelectAll())},
                 {"select-joined", menu, QT_TRANSLATE_NOOP("Actions", "Select &Joined Blocks at the Pointer"),
                  "", "", aiming([](EditorParts& e, const Hit& aim) {
                      e.bench.apply(op::SelectConnected{aim.cell});
                  })},
                 {"select-none", menu, QT_TRANSLATE_NOOP("Actions", "Select &Nothing"), "",
                  "Ctrl+Shift+A; Ctrl+D", applying(op::Select{}), hasSelection},
             });
    addGroup(
        table,
        {
            {"fill", menu, QT_TRANSLATE_NOOP("Actions", "&Fill Selection"), "fill", "Ctrl+F",
             [](EditorParts& e) { e.bench.apply(op::Fill{e.bench.hand.hotbar.pattern()}); }, hasSelection},
            {"replace", menu, QT_TRANSLATE_NOOP("Actions", "&Replace…"), "", "Ctrl+R", typing("replace "),
             hasSelection},
            {"delete", menu, QT_TRANSLATE_NOOP("Actions", "&Delete"), "remove", "Del", applying(op::Delete()),
             hasSelection},
            {"restore", menu, QT_TRANSLATE_NOOP("Actions", "Rest&ore the Selection"), "select", "",
             [](EditorParts& e) { e.bench.apply(op::Restore{e.bench.comparer.baseline()}); },
             [](EditorParts& e) { return isComparing(e) && hasSelection(e); }},
            {"hollow", menu, QT_TRANSLATE_NOOP("Actions", "&Hollow"), "", "", applying(op::Hollow()),
             hasSelection},
            {"strata", menu, QT_TRANSLATE_NOOP("Actions", "Restore S&trata"), "", "",
             applying(op::RestoreStrata()), hasSelection},
            {"move", menu, QT_TRANSLATE_NOOP("Actions", "&Move…"), "", "", typing("move "), hasSelection},
            {"stack", menu, QT_TRANSLATE_NOOP("Actions", "&Stack…"), "", "", typing("stack "), hasSelection},
        });
    addGroup(table,
             {
                 {"crop", menu, QT_TRANSLATE_NOOP("Actions", "&Crop Level to Selection"), "", "",
                  applying(op::Crop()), hasSelection},
                 {"extend", menu, QT_TRANSLATE_NOOP("Actions", "&Extend Level…"), "", "", typing("extend ")},
             });
}

void addToolRows(Rows& table)
{
    for (const ToolRow& tool : toolRows()) {
        if (const std::string key(tool.key); tool.name != nullptr) {
            table.push_back(
                {"tool-" + key, Menu::Tools, tool.name, key, tool.shortcut,
                 [&tool](EditorParts& e) { e.bench.chooseTool(tool.key); },
                 [&tool](EditorParts& e) { return !tool.needsComparison || isComparing(e); },
                 [&tool](EditorParts& e) { return &toolRows()[e.tools.currentIndex()] == &tool; }});
        }
    }
    constexpr Menu menu = Menu::Tools;
    addGroup(table, {
                        {"pick", menu, QT_TRANSLATE_NOOP("Actions", "&Pick the Tile at the Pointer"), "pick",
                         "Q", aiming([](EditorParts& e, const Hit&) { e.viewport.editing().pickTile(); })},
                        {"smaller", menu, QT_TRANSLATE_NOOP("Actions", "&Smaller Brush"), "", "[",
                         [](EditorParts& e) { e.tools.current().resize(-1); }},
                        {"larger", menu, QT_TRANSLATE_NOOP("Actions", "&Larger Brush"), "", "]",
                         [](EditorParts& e) { e.tools.current().resize(1); }},
                    });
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
    addGroup(
        table,
        {
            viewSwitch("grid", QT_TRANSLATE_NOOP("Actions", "&Grid"), "Ctrl+G", &ViewSettings::grid),
            viewSwitch("occlusion", QT_TRANSLATE_NOOP("Actions", "&Ambient Occlusion"), "",
                       &ViewSettings::occlusion),
            viewSwitch("scenery", QT_TRANSLATE_NOOP("Actions", "Sk&y and Ocean"), "", &ViewSettings::scenery),
            viewSwitch("markers", QT_TRANSLATE_NOOP("Actions", "Mar&kers"), "", &ViewSettings::markers),
            {.menu = Menu::Overlays},
        });
    for (const OverlayRow& row : overlayRows()) {
        table.push_back(
            {std::string("overlay-") + row.key,
             Menu::Overlays,
             row.name,
             "",
             row.shortcut,
             [&row](EditorParts& e) { toggle(e.bench, row.kind); },
             {},
             [&row](EditorParts& e) { return e.bench.view.settings->overlays.contains(row.kind); }});
    }
    addGroup(table, {
                        {"textures", menu, QT_TRANSLATE_NOOP("Actions", "Load Te&xtures for All Levels…"), "",
                         "", [](EditorParts& e) { e.textures.chooseForAllLevels(e.files.folder()); }},
                        {"own-textures", menu, QT_TRANSLATE_NOOP("Actions", "Use Loam's Own Textures"), "",
                         "", [](EditorParts& e) { e.textures.useOwn(); },
                         [](EditorParts& e) { return !e.bench.user.preferences->textures.isEmpty(); }},
                    });
    addGroup(table, {
                        {.menu = Menu::Docks},
                        {"reset-layout", menu, QT_TRANSLATE_NOOP("Actions", "R&eset Layout"), "", "",
                         [](EditorParts& e) { e.docks.reset(); }},
                        {"hide-docks",
                         menu,
                         QT_TRANSLATE_NOOP("Actions", "H&ide the Docks"),
                         "",
                         "F9",
                         [](EditorParts& e) { e.docks.setHidden(!e.docks.areHidden()); },
                         {},
                         [](EditorParts& e) { return e.docks.areHidden(); }},
                        {"full-screen",
                         menu,
                         QT_TRANSLATE_NOOP("Actions", "F&ull Screen"),
                         "",
                         "F11",
                         [](EditorParts& e) {
                             e.window.setWindowState(e.window.windowState() ^ Qt::WindowFullScreen);
                         },
                         {},
                         [](EditorParts& e) { return e.window.isFullScreen(); }},
                    });
}

void addTerrainRows(Rows& table)
{
    constexpr Menu menu = Menu::Terrain;
    addGroup(table,
             {
                 {"roll", menu, QT_TRANSLATE_NOOP("Actions", "&Roll a New Seed"), "dice", "F6", rollSeed},
                 {"copy-recipe", menu, QT_TRANSLATE_NOOP("Actions", "&Copy Recipe"), "", "",
                  [](EditorParts& e) { e.exchange.copyRecipe(); }},
                 {"paste-recipe", menu, QT_TRANSLATE_NOOP("Actions", "&Paste Recipe"), "", "",
                  [](EditorParts& e) { e.exchange.pasteRecipe(); }},
                 {"height-map", menu, QT_TRANSLATE_NOOP("Actions", "Import &Height Map…"), "", "",
                  importHeightMap},
             });
}

void addSimulateRows(Rows& table)
{
    constexpr Menu menu = Menu::Simulate;
    addGroup(table,
             {
                 {"play", menu, QT_TRANSLATE_NOOP("Actions", "&Play"), "play", "Space",
                  [](EditorParts& e) { e.bench.transport.setPlaying(!e.bench.transport.isPlaying()); }},
                 {"step", menu, QT_TRANSLATE_NOOP("Actions", "&Step"), "step", ".",
                  [](EditorParts& e) { e.bench.transport.step(1); }},
                 {"reset",
                  menu,
                  QT_TRANSLATE_NOOP("Actions", "&Reset"),
                  "reset",
                  "Shift+Space",
                  [](EditorParts& e) { e.bench.session.undoRuns(); },
                  [](EditorParts& e) { return documentOf(e).canUndoRuns() && !isPending(e); },
                  {},
                  true},
                 {"settle", menu, QT_TRANSLATE_NOOP("Actions", "S&ettle"), "settle", "Ctrl+.",
                  [](EditorParts& e) { e.bench.transport.runUntilSettled(); }},
             });
    addGroup(table, {
                        {"playtest", menu, QT_TRANSLATE_NOOP("Actions", "Play&test"), "playtest", "F5",
                         [](EditorParts& e) { e.viewport.startPlaytest(false); }},
                        {"playtest-here", menu, QT_TRANSLATE_NOOP("Actions", "Playtest at the P&ointer"), "",
                         "Shift+F5", [](EditorParts& e) { e.viewport.startPlaytest(true); }},
                        {"spawn-here", menu, QT_TRANSLATE_NOOP("Actions", "&Move the Spawn to the Pointer"),
                         "spawn", "", aiming([](EditorParts& e, const Hit& aim) {
                             e.bench.apply(op::MoveSpawn{Spawn::standingAt(
                                 aim.adjacent(), e.viewport.editing().camera().angles.yaw)});
                         })},
                    });
}

void addHelpRows(Rows& table)
{
    constexpr Menu menu = Menu::Help;
    addGroup(table, {
                        {"controls", menu, QT_TRANSLATE_NOOP("Actions", "&Controls"), "", "F1",
                         [](EditorParts& e) { showControls(e.window); }},
                        {"manual", menu, QT_TRANSLATE_NOOP("Actions", "&Manual"), "", "Shift+F1",
                         [](EditorParts& e) { showManual(e.window); }},
                        {"hints", menu, QT_TRANSLATE_NOOP("Actions", "Show the &Hints Again"), "", "",
                         [](EditorParts& e) { e.hints.restart(); }},
                        {"about", menu, QT_TRANSLATE_NOOP("Actions", "&About Loam"), "", "",
                         [](EditorParts& e) { showAbout(e.window); }},
                    });
}

} // namespace

const std::vector<ActionRow>& actionRows()
{
    static const Rows table = [] {
        Rows rows;
        for (const auto add : {addFileRows, addEditRows, addSelectRows, addToolRows, addViewRows,
                               addLevelRows, addTerrainRows, addSimulateRows, addHelpRows}) {
            add(rows);
        }
        return rows;
    }();
    return table;
}

} // namespace loam
