#pragma once

#include "widgets/session/level_source.h"
#include "widgets/session/observed.h"
#include "widgets/session/pending.h"

#include <set>

namespace loam {

/// Of what is on screen, which is a preview if there is one.
enum class Change : std::uint16_t {
    Opened = 1 << 0, ///< Another document. It comes with all the others.
    Level = 1 << 1,  ///< Another level has taken its place, perhaps of another size.
    Blocks = 1 << 2,
    Tiles = 1 << 3, ///< The table.
    Selection = 1 << 4,
    State = 1 << 5,     ///< The rest of the scene's may have changed.
    History = 1 << 6,   ///< Its steps, or whether the document is modified.
    Travelled = 1 << 7, ///< By undo, redo or the like.
    Pending = 1 << 8,
};
Q_DECLARE_FLAGS(Changes, Change)
Q_DECLARE_OPERATORS_FOR_FLAGS(Changes)

/// The open level, and all that lives as long as it does. The window's parts change it only through here.
///
/// A command lends the document to a task's thread. What is published can be read even then. The document
/// itself may be read on user input, on `changed` and from a SceneTimer, none of which comes while it is
/// lent.
class Session : public QObject {
    Q_OBJECT

public:
    using Occasion = Pending::Occasion;
    using Command = std::function<void(Document&, const Progress&)>;

    explicit Session(Scene scene);

    /// Starts again with another scene and an empty history. What is pending is dropped.
    void open(Scene scene, LevelSource from = {});

    // What is on screen, as published.
    const SceneState& state() const { return m_frozen ? m_frozen->state : scene().state; }
    Snapshot blocks() const { return m_frozen ? m_frozen->blocks : level().snapshot(); }
    const std::shared_ptr<const TileTable>& tileTable() const
    {
        return m_frozen ? m_frozen->blocks.tileTable() : level().tileTable();
    }
    const TileTable& tiles() const { return *tileTable(); }
    CellBox bounds() const { return m_frozen ? m_frozen->blocks.grid().cells() : level().bounds(); }
    Size size() const { return bounds().max; }
    Revision revision() const { return m_announced.revision; }
    /// What is pending counts.
    bool hasUnsavedWork() const { return m_announced.isModified || (m_pending && m_pending->holdsWork()); }

    // These throw std::logic_error while the document is lent.
    const Document& document() const { return ownDocument(); }
    const Scene& scene() const;
    const Level& level() const { return scene().level; }

    /// Calls `handler` after each change of one of those kinds, for as long as `context` lives.
    void watch(Changes kinds, const QObject* context, std::function<void()> handler) const;

    /// Whether a command is under way. Another is then refused.
    bool isBusy() const { return m_frozen || m_isFinishing; }
    /// Null if nothing of that kind is pending.
    template <typename Kind = Pending>
    Kind* pending() const
    {
        return dynamic_cast<Kind*>(m_pending.get());
    }
    /// Finishes what is pending, and then takes what `make` gives, which may be null.
    bool begin(const std::function<std::unique_ptr<Pending>()>& make);
    /// Returns whether the way is clear for a command.
    bool finishPending(Occasion occasion = Occasion::NextCommand);
    void cancelPending();

    /// Finishes what is pending, and runs `work` as a task. An error is reported. Returns whether all that
    /// went through.
    bool command(const QString& title, const Command& work);
    /// A command that makes one undo step, or changes nothing.
    bool perform(const Operation& operation, const Scope& scope = {});
    /// A task that reads what is on screen, and leaves what is pending alone.
    bool inspect(const QString& title, const std::function<void(const Scene&, const Progress&)>& work);

    // These drop what is pending, and never apply it. For `undo` that is all, if there was something.
    void undo();
    void redo();
    void goTo(int historyPosition);
    void undoRuns();

    /// Lets `work` tick for a moment on this thread. Nothing may be pending.
    void tick(const std::function<void(Timeline&)>& work);
    void endRun();
    void markSaved(Version version);
    void markUnsaved();
    void setHistoryBudget(std::size_t bytes);
    /// As Level::addTiles. It is announced with the next change.
    TileMap addTiles(std::span<const TileKey> keys);

    /// A passing remark, for the status bar.
    void say(const QString& text) { emit said(text, QPrivateSignal()); }
    /// What stays until the user has read it. Nothing, if there are none.
    void note(const std::vector<Message>& notes);
    void note(const QString& text) { emit noted(text, QPrivateSignal()); }

    Observed<LevelSource> source;
    Observed<std::set<int>> selectedZombies; ///< By their numbers.
    Observed<WalkedPath> walkedPath;         ///< In the last playtest.

signals:
    void changed(loam::Changes kinds, QPrivateSignal);
    void lendingChanged(bool isLent, QPrivateSignal);
    void said(const QString& text, QPrivateSignal);
    void noted(const QString& text, QPrivateSignal);

private:
    friend class Pending;

    struct Frozen {
        Snapshot blocks;
        SceneState state;
    };

    /// Enough to tell what has changed since.
    struct Announced {
        Revision level = 0;
        Revision revision = 0;
        std::shared_ptr<const TileTable> tiles;
        Selection selection;
        std::pair<Version, std::int64_t> state; ///< With the tick.
        std::array<std::size_t, 4> history{};
        bool isRunning = false;
        bool isModified = false;
    };

    Document& ownDocument() const;
    void adopt(Scene scene);
    /// Emits `changed` with these kinds and those that it finds, as soon as the document is not lent.
    void announce(Changes known = {});
    bool lend(const QString& title, const std::function<void(const Progress&)>& work);
    bool performNow(const Operation& operation, const Scope& scope);
    /// Returns whether nothing is pending any more.
    bool dropPending();
    void travel(const QString& title, const Command& move);
    bool allowsOversize(std::size_t bytes);

    std::unique_ptr<Document> m_document;
    std::optional<Frozen> m_frozen; ///< Set while the document is lent.
    Announced m_announced;
    Changes m_unannounced;
    bool m_isFinishing = false;
    std::unique_ptr<Pending> m_pending;
};

} // namespace loam
