#pragma once

#include "app/editor/main_window.h"
#include "core/terrain/random.h"

#include <QPointer>
#include <QWindow>

#include <deque>

namespace loam::test {

/// Sends random keys, clicks and drags to a window and to whatever that opens, by the way that a display
/// server would. One event goes in each turn of the event loop, so dialogs come in the middle of gestures.
class Monkey : public QObject {
public:
    /// Files are saved to and opened from `folder` alone.
    Monkey(MainWindow& window, std::int64_t seed, QString folder)
        : m_window(window), m_random(seed), m_folder(std::move(folder))
    {
    }

    /// Returns once it has made that many, let go of everything and closed all dialogs.
    void makeGestures(int count);
    /// All that message boxes have said.
    const QSet<QString>& messages() const { return m_messages; }

private:
    void takeTurn();
    void plan();
    void planInDialog(QDialog& dialog);
    void planInViewport();
    void planOnControl(QWidget& root);
    void planShortcut();
    void planStep();

    void queueDrag(QWidget& widget, Qt::MouseButton button, Qt::KeyboardModifiers modifiers, int moves);
    void queueKey(QWidget& widget, QKeyCombination keys);
    void queueText(QWidget& widget, const QString& text);
    QPoint pointIn(const QWidget& widget);
    bool oneIn(int chances) { return m_random.nextInt(chances) == 0; }

    template <typename List>
    auto oneOf(const List& list)
    {
        return *std::next(std::begin(list), m_random.nextInt(static_cast<int>(std::size(list))));
    }

    MainWindow& m_window;
    Random m_random;
    QString m_folder;
    QSet<QString> m_messages;
    std::deque<std::function<void()>> m_events;
    int m_gesturesLeft = 0;
    int m_turnsWaited = 0;
    int m_sendingAt = 0; ///< The depth of the event loop that an event is being sent from.
    QEventLoop m_loop;
};

} // namespace loam::test
