#include "widgets/common/worker.h"

#include "core/base/priority.h"
#include "widgets/common/task.h"
#include "widgets/common/text.h"

#include <QCoreApplication>
#include <QTimer>

#include <utility>

namespace loam {

Worker::Worker(QObject* parent) : QObject(parent)
{
    m_thread.setMaxThreadCount(1);
}

Worker::~Worker()
{
    cancel();
    m_thread.waitForDone();
}

void Worker::await(std::chrono::milliseconds time)
{
    if (m_running && m_running->ended.tryAcquire(1, time)) {
        QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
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
    m_running = std::make_shared<Run>();
    m_thread.start([this, job = std::exchange(m_waiting, nullptr), run = m_running]() mutable {
        lowerThreadPriority();
        Delivery delivery;
        try {
            delivery = job([&](double fraction) {
                run->fraction = fraction;
                if (run->cancelled) {
                    throw Cancelled();
                }
            });
        } catch (const std::exception& error) {
            delivery = [this, cause = describe(error)] { emit failed(cause); };
        }
        job = nullptr; // Lets go of its snapshots, before the next write would set chunks aside for them.
        QMetaObject::invokeMethod(this, [this, delivery] { finish(delivery); }, Qt::QueuedConnection);
        run->ended.release();
    });
}

void Worker::finish(const Delivery& delivery)
{
    if (isTaskRunning()) {
        QTimer::singleShot(10, this, [this, delivery] { finish(delivery); });
        return;
    }
    const bool cancelled = std::exchange(m_running, nullptr)->cancelled;
    startWaiting();
    if (!cancelled) {
        delivery();
    }
}

} // namespace loam
