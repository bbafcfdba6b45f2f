#pragma once

#include "core/base/progress.h"

#include <QObject>
#include <QSemaphore>
#include <QThreadPool>

#include <atomic>
#include <chrono>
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
    /// Of the running job, from 0 to 1.
    double progress() const { return m_running ? m_running->fraction.load() : 0; }

signals:
    void failed(const QString& cause);

private:
    using Delivery = std::function<void()>;

    struct Run {
        std::atomic<bool> cancelled = false;
        std::atomic<double> fraction = 0;
        QSemaphore ended;
    };

    void startWaiting();
    void finish(const Delivery& delivery);

    std::function<Delivery(const Progress&)> m_waiting;
    std::shared_ptr<Run> m_running;
    QThreadPool m_thread;
};

} // namespace loam
