#include "app/editor/layout/hints.h"

#include "widgets/session/pending_playtest.h"
#include "widgets/viewport/keys.h"

#include <QPushButton>
#include <QSettings>
#include <QTimer>

namespace loam {

Hints::Hints(const Workbench& bench, const ActionSet& actions)
    : NoticeBar("hints"),
      m_session(bench.session),
      m_actions(actions),
      m_next(addAnswer("next", tr("Next"), [this] { goTo(m_position + 1); })),
      m_position(QSettings().value(settingsKey).toInt())
{
    addAnswer("dismiss-hints", tr("Close"), [this] { goTo(static_cast<int>(texts().size())); });
    // That comes with every tick of a playtest, so hints that have been read do not answer it.
    bench.session.watch(Change::Pending, this, [this, count = texts().size()] {
        if (m_position < count) {
            refresh();
        }
    });
    connect(&bench.user.preferences, &Notifier::changed, this, &Hints::refresh);
    // The bar has no parent yet, and must not show as a window of its own.
    QTimer::singleShot(0, this, &Hints::refresh);
}

QStringList Hints::texts() const
{
    const auto keyOf = [this](const char* action) {
        return m_actions[action]->shortcut().toString(QKeySequence::NativeText);
    };
    return {
        tr("Drag to paint, and with Shift to erase. %1 undoes anything.").arg(keyOf("undo")),
        tr("The wheel zooms. The middle button orbits, as do the arrow keys. Hold the right button to fly "
           "with %1.")
            .arg(walkingKeys()),
        tr("Move a slider in the Terrain dock, and the land follows. What you have built is spared."),
        tr("%1 runs the world, and %2 puts you in it. %3 finds everything else.")
            .arg(keyOf("play"), keyOf("playtest"), keyOf("palette")),
    };
}

void Hints::goTo(int position)
{
    m_position = position;
    QSettings().setValue(settingsKey, position);
    refresh();
}

void Hints::refresh()
{
    const QStringList all = texts();
    m_next->setVisible(m_position + 1 < all.size());
    setText(PendingPlaytest::inPlay(m_session) == nullptr ? all.value(m_position) : QString());
}

} // namespace loam
