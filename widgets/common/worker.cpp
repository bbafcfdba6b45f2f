#include "widgets/common/worker.h"

#include "core/base/priority.h"
#include "widgets/common/task.h"
#include "widgets/common/text.h"

#include <utility>

namespace loam {

using namespace std::chrono_literals;

Worker::Worker(QObject* parent) : QObject(parent)
{
    m_reports.setInterval(200ms);
    connect(&m_reports, &QTimer::timeout, this,
            [this] { emit progressed(std::min(m_running->fraction.load(), 0.99)); });
    connect(this, &Worker::ended, this, &Worker::finish, Qt::QueuedConnection);
}

Worker::~Worker()
{
    cancel();
    m_running.reset();
}

void Worker::await(std::chrono::milliseconds time)
{
    if (m_running) {
        m_running->delivery.wait_for(time);
        finish();
    }
}

void Worker::cancel()
{
    m_waiting = nullptr;
    if (m_running) {
        m_running->cancelled = true;
    }
}

void Worker::startWaiting()
{
    if (m_running || !m_waiting) {
        return;
    }
    m_running = std::make_unique<Run>();
    m_reports.start();
    m_running->delivery = std::async(
        std::launch::async, [this, job = std::exchange(m_waiting, nullptr), &run = *m_running]() mutable {
            lowerThreadPriority();
            Delivery delivery;
            try {
                delivery = job([&](double fraction) {
                    run.fraction = fraction;
                    if (run.cancelled) {
                        throw Cancelled();
                    }
                });
            } catch (const std::exception& error) {
                delivery = [this, cause = describe(error)] { emit failed(cause); };
            }
            job = nullptr; // Lets go of its snapshots, before the next write would set chunks aside for them.
            run.hasEnded = true;
            emit ended({});
            return delivery;
        });
}

void Worker::finish()
{
    if (!m_running || !m_running->hasEnded) {
        return;
    }
    if (isTaskRunning()) {
        QTimer::singleShot(10ms, this, &Worker::finish);
        return;
    }
    const std::unique_ptr<Run> run = std::move(m_running);
    const Delivery delivery = run->delivery.get();
    m_reports.stop();
    emit progressed(1);
    startWaiting();
    if (!run->cancelled) {
        delivery();
    }
}

} // namespace loam
