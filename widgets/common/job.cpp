#include "widgets/common/job.h"

#include "core/base/priority.h"

#include <QPromise>
#include <QThreadPool>

namespace loam {
namespace {

constexpr int progressSteps = 1000;

/// One for each priority, since a thread cannot get its priority back.
QThreadPool& poolFor(Job::Priority priority)
{
    constexpr int mostThreads = 64; // No job may wait for another to end.
    static std::array<QThreadPool, 2> pools;
    QThreadPool& pool = pools.at(static_cast<std::size_t>(priority));
    pool.setMaxThreadCount(mostThreads);
    return pool;
}

} // namespace

Job::Job(Priority priority, Work work)
{
    const auto promise = std::make_shared<QPromise<void>>();
    promise->start();
    promise->setProgressRange(0, progressSteps);
    connect(&m_watcher, &QFutureWatcherBase::finished, this, &Job::ended, Qt::QueuedConnection);
    m_watcher.setFuture(promise->future());
    poolFor(priority).start([this, priority, promise, held = std::make_shared<Work>(std::move(work))] {
        if (priority == Priority::Background) {
            lowerThreadPriority();
        }
        try {
            std::exchange(*held, nullptr)([&](double fraction) {
                promise->setProgressValue(static_cast<int>(fraction * progressSteps));
                if (promise->isCanceled()) {
                    throw Cancelled();
                }
            });
        } catch (...) {
            m_failure = std::current_exception();
        }
        m_ended.release();
        promise->finish();
    });
}

Job::~Job()
{
    cancel();
    m_watcher.waitForFinished();
}

double Job::fraction() const
{
    return static_cast<double>(m_watcher.progressValue()) / progressSteps;
}

bool Job::waitFor(std::chrono::milliseconds time)
{
    const bool isOver = m_ended.tryAcquire(1, static_cast<int>(time.count()));
    m_ended.release(isOver ? 1 : 0);
    return isOver;
}

void Job::finish()
{
    m_watcher.waitForFinished();
    if (m_failure) {
        std::rethrow_exception(m_failure);
    }
}

} // namespace loam
