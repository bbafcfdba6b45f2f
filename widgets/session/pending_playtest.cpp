#include "widgets/session/pending_playtest.h"

#include "widgets/common/dialogs.h"

namespace loam {

PendingPlaytest::PendingPlaytest(Session& session, const Spawn& start)
    : Pending(session), m_game(std::make_unique<Playtest>(document(), start))
{
}

PendingPlaytest* PendingPlaytest::inPlay(const Session& session)
{
    auto* const playtest = session.pending<PendingPlaytest>();
    return playtest != nullptr && playtest->m_game ? playtest : nullptr;
}

PlayerChanges PendingPlaytest::offered(const Session& session)
{
    const auto* const playtest = session.pending<PendingPlaytest>();
    return playtest != nullptr ? playtest->m_changes : PlayerChanges();
}

void PendingPlaytest::leave(Session& session)
{
    PendingPlaytest* const playtest = inPlay(session);
    if (playtest != nullptr && playtest->holdsWork()) {
        playtest->rollBack();
        playtest->announce();
    } else if (playtest != nullptr) {
        session.cancelPending();
    }
}

void PendingPlaytest::play(const std::function<void(Playtest&)>& move)
{
    const auto moment = [this] {
        const Simulation& simulation = session().state().simulation;
        return std::tuple(simulation.tickCount, simulation.zombiesSpawned, m_game->changes().size());
    };
    const auto before = moment();
    move(*m_game);
    if (moment() != before) {
        announce();
    }
}

Pending::Outcome PendingPlaytest::finish(Occasion occasion)
{
    rollBack();
    announce();
    if (m_changes.empty()) {
        return Outcome::Finished;
    }
    const std::string_view answer =
        occasion == Occasion::Confirmed
            ? "keep"
            : ask(tr("Keep the %Ln block(s) that you changed in the last playtest?", nullptr,
                     static_cast<int>(m_changes.size())),
                  {{"keep", tr("Keep"), QMessageBox::AcceptRole},
                   {"discard", tr("Discard"), QMessageBox::DestructiveRole}});
    return answer == "discard" || (answer == "keep" && perform(op::KeepPlayed{m_changes}))
               ? Outcome::Finished
               : Outcome::StillPending;
}

bool PendingPlaytest::agreesToBeDropped() const
{
    return !holdsWork() || !ask(tr("Discard the blocks that you changed in the playtest?"),
                                {{"discard", tr("Discard"), QMessageBox::DestructiveRole}})
                                .empty();
}

void PendingPlaytest::rollBack()
{
    if (m_game) {
        m_changes = m_game->changes();
        session().walkedPath.set(m_game->path());
        m_game.reset();
    }
}

} // namespace loam
