#pragma once

#include "core/edit/playtest.h"

namespace loam {

class Session;

/// Something that the user has begun and not yet ended: a drag, a floating paste, a terrain preview or a
/// playtest. A session has at most one. Destroying it cancels it.
class Pending {
public:
    /// Why it is to finish. It may ask the user first, unless they have confirmed it.
    enum class Occasion : std::uint8_t { Confirmed, NextCommand, Saving };
    enum class Outcome : std::uint8_t {
        Finished,
        Failed,       ///< It is over, and the command that asked does not run.
        StillPending, ///< Nor does it then.
    };

    explicit Pending(Session& session) : m_session(session) {}
    virtual ~Pending() = default;
    Pending(const Pending&) = delete;
    Pending& operator=(const Pending&) = delete;

    /// Whether cancelling it would lose something that the user made.
    virtual bool holdsWork() const { return true; }
    /// Whether the recovery journal can keep that.
    virtual bool isRecoverable() const { return false; }
    /// Whether taking another tool finishes it.
    virtual bool endsWithTool() const { return false; }
    virtual bool yieldsToEscape() const { return true; }
    /// What is shown in place of the document's, if anything.
    virtual const Scene* scene() const { return nullptr; }

protected:
    Session& session() const { return m_session; }
    /// For holding an Edit open. Call `announce` after each change.
    Document& document() const;
    void announce() const;
    /// For `finish`: as Session::perform.
    bool perform(const Operation& operation, const Scope& scope = {}) const;

private:
    friend class Session;
    virtual Outcome finish(Occasion occasion) = 0;
    /// Before undo or the like drops it. What could not easily be made again asks the user.
    virtual bool agreesToBeDropped() const { return true; }

    Session& m_session;
};

} // namespace loam
