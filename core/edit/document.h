#pragma once

#include "core/edit/history.h"
#include "core/edit/timeline.h"

namespace loam {

class Document;

/// One undo step in the making, and the only way to change a document.
/// Destroying it uncommitted puts everything back. A document has at most one at a time.
class Edit {
public:
    /// Ends the current run of the simulation, if there is one.
    Edit(Document& document, Message name);
    ~Edit();
    Edit(const Edit&) = delete;
    Edit& operator=(const Edit&) = delete;

    Scene& scene();
    Level& level() { return scene().level; }
    SceneState& state() { return scene().state; }
    /// The blocks as they were when the edit began.
    const Snapshot& before() const { return m_before; }
    const SceneState& stateBefore() const { return m_stateBefore; }

    void rename(Message name) { m_name = std::move(name); }
    /// What tells the step from others of its name: a tile, a size or a count.
    void describe(std::optional<Message> detail) { m_detail = std::move(detail); }

    void replaceScene(Scene other);
    /// Puts everything back, and stays open.
    void rollBack();
    /// Records nothing if nothing changed, so a missed click keeps the redo steps. The edit is then spent.
    /// If it is cancelled, the edit stays open.
    void commit(const Progress& progress = {});

private:
    friend class Document;
    HistoryStep makeStep(const Progress& progress);
    /// More than the selection.
    bool changedContent();

    Document& m_document;
    Message m_name;
    std::optional<Message> m_detail;
    bool m_isRun = false;
    bool m_isOpen = true;
    Snapshot m_before;
    Revision m_revisionBefore;
    SceneState m_stateBefore;
    std::optional<Level> m_replaced;
};

/// A scene with its history.
class Document {
public:
    explicit Document(Scene scene) : m_scene(std::move(scene)) {}

    const Scene& scene() const { return m_scene; }
    const Level& level() const { return m_scene.level; }
    const SceneState& state() const { return m_scene.state; }
    const History& history() const { return m_history; }
    void setHistoryBudget(std::size_t bytes) { m_history.setBudget(bytes); }
    /// As Level::addTiles, which needs no Edit.
    TileMap addTiles(std::span<const TileKey> keys) { return m_scene.level.addTiles(keys); }

    /// Asked, with its bytes, before a step is made that is too large for the history and so could not be
    /// undone. If it says no, the step is rolled back and Edit::commit throws Cancelled.
    void setOversizeCheck(std::function<bool(std::size_t)> check) { m_allowsOversize = std::move(check); }

    /// Whether an Edit is open. Until it ends, the document cannot tick, undo or redo.
    bool isEditing() const { return m_openEdit != nullptr && !m_run; }

    /// Ticks add up to one step, a run, until endRun or anything else that touches the history.
    Timeline& timeline() { return m_timeline; }
    const Timeline& timeline() const { return m_timeline; }
    void endRun();
    bool isRunning() const { return m_run.has_value(); }

    bool canUndo() const { return !isEditing() && (isRunning() || m_history.position() > 0); }
    bool canRedo() const
    {
        return m_openEdit == nullptr && m_history.position() < std::ssize(m_history.steps());
    }
    void undo(const Progress& progress = {});
    void redo(const Progress& progress = {});
    /// Undoes or redoes until that many steps are done. If cancelled, it stops between two of them.
    void goTo(int position, const Progress& progress = {});

    /// Whether the last thing that happened was the simulation.
    bool canUndoRuns() const;
    /// Undoes all runs since the last edit.
    void undoRuns(const Progress& progress = {});

    /// Names the present content for markSaved, unless a run is open.
    Version version() const { return m_version; }
    void markSaved(Version version) { m_savedVersion = version; }
    /// For work that has no file yet, or was recovered.
    void markUnsaved() { m_savedVersion = ++m_lastVersion; }
    bool isModified() const;

private:
    friend class Edit;
    friend class Timeline;

    /// The scene, for changing as part of the run.
    Scene& running();

    Scene m_scene;
    History m_history;
    Version m_version = 0;
    Version m_lastVersion = 0;
    Version m_savedVersion = 0;
    Timeline m_timeline{*this};
    std::function<bool(std::size_t)> m_allowsOversize;
    Edit* m_openEdit = nullptr;
    std::optional<Edit> m_run; ///< Last, so that it ends while the scene still exists.
};

} // namespace loam
