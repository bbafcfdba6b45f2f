#include "app/editor/hints.h"

#include "app/editor/main_window.h"

#include <QPushButton>
#include <QSettings>
#include <QTimer>

namespace loam {

Hints::Hints(MainWindow& window)
    : NoticeBar("hints"),
      m_window(window),
      m_next(addAnswer("next", tr("Next"), [this] { goTo(m_position + 1); })),
      m_position(QSettings().value(settingsKey).toInt())
{
    addAnswer("dismiss-hints", tr("Close"), [this] { goTo(static_cast<int>(texts().size())); });
    // That signal comes with every tick, so hints that have been read do not answer it.
    connect(&window.bench().session, &Session::changed, this, [this, count = texts().size()] {
        if (m_position < count) {
            refresh();
        }
    });
    connect(&window.bench().preferences, &Notifier::changed, this, &Hints::refresh);
    // The bar has no parent yet, and must not show as a window of its own.
    QTimer::singleShot(0, this, &Hints::refresh);
}

QStringList Hints::texts() const
{
    const auto keyOf = [this](const char* action) {
        return m_window.action(action)->shortcut().toString(QKeySequence::NativeText);
    };
    return {
        tr("Drag to paint, and with Shift to erase. %1 undoes anything.").arg(keyOf("undo")),
        tr("The wheel zooms. The middle button orbits, as do the arrow keys. Hold the right button to fly "
           "with W A S D."),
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
    setText(m_window.viewport().playing() == nullptr ? all.value(m_position) : QString());
}

} // namespace loam
