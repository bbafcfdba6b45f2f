#pragma once

#include "core/edit/hotbar.h"
#include "widgets/common/worker.h"
#include "widgets/session/session.h"

namespace loam {

/// The tiles within the user's reach, as rows of the open level's table. They stay the same blocks from one
/// level to the next, and from one launch to the next.
class Hand : public Notifier {
public:
    explicit Hand(Session& session);
    ~Hand() override;

    /// Those that were last in hand and that the level's table has, the latest first.
    std::vector<TileId> recent() const;

    /// Adds the blocks that MCGalaxy has names for to the level's table, and so to those on offer.
    void offerServerBlocks();
    /// Adds those that the level's table lacks to it, and to those on offer.
    TileMap rowsOf(std::span<const TileKey> keys);

    Hotbar hotbar;
    /// The rows worth offering: those with a name, and the unknown ids that the level came with.
    Observed<std::vector<TileId>> offered;
    /// Those unknown ids as text, the first few.
    Observed<std::string> unknownIds;

private:
    void restore();
    void followTable();
    void offer(const TileCounts& counts);
    void noteRecent();

    Session& m_session;
    std::shared_ptr<const TileTable> m_tiles = TileTable::standard();
    std::vector<TileKey> m_recent;
    Worker m_counter;
};

} // namespace loam
