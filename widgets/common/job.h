#pragma once

#include "core/base/progress.h"

#include <QFutureWatcher>
#include <QSemaphore>

#include <chrono>

namespace loam {

/// Work on another thread. Everything that the window does off its own is one of these: a Worker queues them,
/// and runTask waits for one.
class Job : public QObject {
    Q_OBJECT

public:
    enum class Priority : std::uint8_t {
        Foreground, ///< The user is waiting.
        Background, ///< It gives way to drawing.
    };
    using Work = std::function<void(const Progress&)>;

    /// Starts at once. `work` is destroyed before the job counts as ended.
    Job(Priority priority, Work work);
    /// Cancels it, and waits.
    ~Job() override;

    /// The work's next report of progress throws Cancelled.
    void cancel() { m_watcher.cancel(); }
    double fraction() const;
    /// Returns whether it has ended.
    bool waitFor(std::chrono::milliseconds time);
    bool hasEnded() const { return m_ended.available() > 0; }
    /// Waits for the end, and throws whatever the work threw.
    void finish();

signals:
    /// Through the event loop, so a receiver may destroy the job.
    void ended();

private:
    QFutureWatcher<void> m_watcher;
    QSemaphore m_ended;           ///< A future cannot be waited on for a limited time.
    std::exception_ptr m_failure; ///< A future would drop it once cancelled.
};

} // namespace loam
