#include "widgets/common/worker.h"

#include "widgets/common/text.h"

#include <utility>

namespace loam {

Worker::Worker(QObject* parent) : QObject(parent)
{
    m_reports.setInterval(std::chrono::milliseconds(200));
    connect(&m_reports, &QTimer::timeout, this,
            [this] { emit progressed(std::min(m_job->fraction(), 0.99)); });
}

void Worker::await(std::chrono::milliseconds time)
{
    if (m_job && m_job->waitFor(time)) {
        finish();
    }
}

void Worker::cancel()
{
    m_waiting = {};
    m_deliver = nullptr;
    if (m_job) {
        m_job->cancel();
    }
}

void Worker::startWaiting()
{
    if (m_job || !m_waiting.work) {
        return;
    }
    Request request = std::exchange(m_waiting, {});
    m_deliver = std::move(request.deliver);
    m_job = std::make_unique<Job>(Job::Priority::Background, std::move(request.work));
    connect(m_job.get(), &Job::ended, this, &Worker::finish);
    m_reports.start();
}

void Worker::finish()
{
    std::function<void()> deliver = std::exchange(m_deliver, nullptr);
    try {
        std::exchange(m_job, nullptr)->finish();
    } catch (const std::exception& error) {
        if (deliver) {
            deliver = [this, cause = describe(error)] { emit failed(cause); };
        }
    }
    m_reports.stop();
    emit progressed(1);
    startWaiting();
    if (deliver) {
        deliver();
    }
}

} // namespace loam
