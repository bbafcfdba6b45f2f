#include "widgets/session/pending.h"

#include "widgets/session/session.h"

namespace loam {

Document& Pending::document() const
{
    return m_session.ownDocument();
}

void Pending::announce() const
{
    m_session.announce(Change::State | Change::Pending);
}

bool Pending::perform(const Operation& operation, const Scope& scope) const
{
    return m_session.performNow(operation, scope);
}

} // namespace loam
