#pragma once

#include "widgets/common/rate_meter.h"
#include "widgets/session/session.h"

#include <QCoreApplication>

namespace loam {

/// A playtest, and after it the blocks that the player changed, until they are kept or discarded. So no other
/// edit can come between playing them and keeping them.
class PendingPlaytest : public Pending {
    Q_DECLARE_TR_FUNCTIONS(PendingPlaytest)

public:
    PendingPlaytest(Session& session, const Spawn& start);
    /// One that has been left.
    PendingPlaytest(Session& session, PlayerChanges changes) : Pending(session), m_changes(std::move(changes))
    {
    }
    ~PendingPlaytest() override { rollBack(); }

    /// The session's, if it is still being played. Otherwise null.
    static PendingPlaytest* inPlay(const Session& session);
    /// The blocks of the session's, if it has been left.
    static PlayerChanges offered(const Session& session);
    /// Puts the level back, and leaves any blocks on offer.
    static void leave(Session& session);

    /// Only while it is in play.
    const Playtest& game() const { return *m_game; }
    void play(const std::function<void(Playtest&)>& move);

    bool holdsWork() const override { return !(m_game ? m_game->changes() : m_changes).empty(); }
    bool isRecoverable() const override { return holdsWork(); }
    /// Esc is also how it is left, and pressing that twice must lose nothing.
    bool yieldsToEscape() const override { return false; }

    RateMeter ticks;

private:
    Outcome finish(Occasion occasion) override;
    bool agreesToBeDropped() const override;
    void rollBack();

    std::unique_ptr<Playtest> m_game;
    PlayerChanges m_changes;
};

} // namespace loam
