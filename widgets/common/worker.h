#pragma once

#include "widgets/common/job.h"

#include <QTimer>

#include <memory>

namespace loam {

/// Runs one background job at a time. The newest request wins: it replaces any that is still waiting.
class Worker : public QObject {
    Q_OBJECT

public:
    explicit Worker(QObject* parent = nullptr);

    /// `work(progress)` runs on another thread and must own what it reads. `done(result)` then runs on this
    /// one.
    template <typename Work, typename Done>
    void request(Work work, Done done)
    {
        const auto result = std::make_shared<std::optional<std::invoke_result_t<Work, const Progress&>>>();
        m_waiting = {
            [result, work = std::move(work)](const Progress& progress) { result->emplace(work(progress)); },
            [result, done = std::move(done)] {
                if (*result) {
                    done(std::move(**result));
                }
            }};
        startWaiting();
    }

    /// Delivers the running job here and now, if it ends within `time`.
    void await(std::chrono::milliseconds time);
    /// Nothing requested so far will be delivered.
    void cancel();
    bool isBusy() const { return m_job != nullptr; }

signals:
    void failed(const QString& cause);
    /// From 0 to 1, a few times a second while a job is taking long. Then 1, once it has ended.
    void progressed(double fraction);

private:
    struct Request {
        Job::Work work;
        std::function<void()> deliver;
    };

    void startWaiting();
    void finish();

    Request m_waiting;
    std::unique_ptr<Job> m_job;
    std::function<void()> m_deliver; ///< For that job. Null once it is cancelled.
    QTimer m_reports;
};

} // namespace loam
