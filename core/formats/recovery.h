#pragma once

#include "core/edit/playtest.h"
#include "core/formats/format.h"

/// The journal from which unsaved work is restored after a crash. docs/formats.md specifies it.
namespace loam {

/// Where a document came from, and where it is saved.
struct RecoverySource {
    std::string path; ///< Empty for an untitled level.
    std::string formatKey;
    /// The file as it was opened. The journal then needs only the chunks that have changed.
    std::shared_ptr<const Buffer> file;
    /// Tells the file at `path` as it was last read or written from any later one. Empty if that is not
    /// known.
    std::string stamp;
    bool hasServerFiles = false; ///< They were read with it, so the journal has all that they said.
};

/// One moment to be added to a journal. It owns what it reads, so any thread can write it.
struct RecoveryEntry {
    SceneCopy scene;
    PlayerChanges offeredBlocks;
    std::vector<ChunkIndex> chunks;
    bool hasNewTiles = false; ///< The table differs from that of the entry before.
    bool hasNewAttachments = false;
    /// If set, the journal starts afresh.
    std::optional<RecoverySource> source;

    /// Returns the journal's length. Once it has, the entry is on the disk.
    std::uintmax_t write(const std::filesystem::path& journal) const;
};

/// Knows which chunks a journal still lacks.
class RecoveryTracker {
public:
    /// `openedAt` is the revision of the level fresh from the source's file, if that is where it came from.
    RecoveryTracker(RecoverySource source, std::optional<Revision> openedAt)
        : m_source(std::move(source)), m_openedAt(openedAt)
    {
    }

    /// None if nothing has changed since the last.
    std::optional<RecoveryEntry> next(const Scene& scene, const PlayerChanges& offeredBlocks);
    /// After a save, or if the journal was lost or has grown long: the next entry starts it afresh.
    void restart();
    void setDestination(std::string path, std::string formatKey, std::string stamp);

private:
    RecoverySource m_source;
    std::optional<Revision> m_openedAt;
    std::vector<Revision> m_written; ///< Empty before a journal's first entry.
    Size m_size{0};
    std::shared_ptr<const TileTable> m_tiles;
    SceneState m_state;
    PlayerChanges m_offeredBlocks;
};

struct Recovered {
    LevelFile file;
    RecoverySource source;
    PlayerChanges offeredBlocks;
};

/// Up to the last entry that was written whole. Damage anywhere before it throws, unless the journal is
/// salvaged: then all that can be read is taken.
Recovered recover(const std::filesystem::path& journal, const Progress& progress = {},
                  Reading reading = Reading::Strict);

} // namespace loam
