#pragma once

#include "app/editor/actions/action_set.h"
#include "widgets/common/notice_bar.h"
#include "widgets/session/workbench.h"

#include <QCoreApplication>

namespace loam {

/// A few sentences over the viewport for a newcomer, one at a time, until they have been read or dismissed.
class Hints : public NoticeBar {
    Q_DECLARE_TR_FUNCTIONS(Hints)

public:
    static constexpr auto settingsKey = "window/hintsRead";

    Hints(const Workbench& bench, const ActionSet& actions);

    void restart() { goTo(0); }

private:
    QStringList texts() const;
    void goTo(int position);
    void refresh();

    const Session& m_session;
    const ActionSet& m_actions;
    QPushButton* m_next;
    int m_position;
};

} // namespace loam
