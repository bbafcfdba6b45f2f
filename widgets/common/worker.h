#pragma once

#include "core/base/progress.h"

#include <QObject>
#include <QTimer>

#include <atomic>
#include <chrono>
#include <future>
#include <memory>

namespace loam {

/// Runs one background job at a time. The newest request wins: it replaces any that is still waiting.
class Worker : public QObject {
    Q_OBJECT

public:
    explicit Worker(QObject* parent = nullptr);
    /// Cancels the running job and waits for it.
    ~Worker() override;

    /// `work(progress)` runs on another thread and must own what it reads. `done(result)` then runs on
    /// this one, never during a runTask.
    template <typename Work, typename Done>
    void request(Work work, Done done)
    {
        m_waiting = [work = std::move(work), done = std::move(done)](const Progress& progress) -> Delivery {
            auto result = std::make_shared<std::invoke_result_t<Work, const Progress&>>(work(progress));
            return [done, result] { done(std::move(*result)); };
        };
        startWaiting();
    }

    /// Delivers the running job here and now, if it ends within `time`.
    void await(std::chrono::milliseconds time);
    /// Nothing requested so far will be delivered.
    void cancel();
    bool isBusy() const { return m_running != nullptr; }

signals:
    void failed(const QString& cause);
    /// From 0 to 1, a few times a second while a job is taking long. Then 1, once it has ended.
    void progressed(double fraction);
    /// From the job's thread.
    void ended(QPrivateSignal);

private:
    using Delivery = std::function<void()>;

    struct Run {
        std::atomic<bool> cancelled = false;
        std::atomic<double> fraction = 0;
        std::atomic<bool> hasEnded = false;
        std::future<Delivery> delivery; ///< Last, since destroying it waits for the job.
    };

    void startWaiting();
    void finish();

    std::function<Delivery(const Progress&)> m_waiting;
    std::unique_ptr<Run> m_running;
    QTimer m_reports;
};

} // namespace loam
