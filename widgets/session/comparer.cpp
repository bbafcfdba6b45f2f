#include "widgets/session/comparer.h"

#include "widgets/common/task.h"

#include <QCoreApplication>

namespace loam {

Comparer::Comparer(Session& session) : m_session(session)
{
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &Comparer::update);
    connect(&m_worker, &Worker::failed, &session, &Session::say);
    session.watch(Change::Opened, this, [this] { stop(); });
    session.watch(Change::Blocks, this, [this] {
        if (m_baseline && !m_pause.isActive()) {
            m_pause.start(std::chrono::milliseconds(100));
        }
    });
}

bool Comparer::start(const Clip& earlier, const QString& name)
{
    const bool isAsOpened =
        earlier.size() != m_session.size() && earlier.size() == m_session.source->origin->size;
    const auto baseline =
        computeAsTask(QCoreApplication::translate("Comparer", "Comparing"),
                      [&, fileOrigin = isAsOpened ? Cell(0) : m_session.state().fileOrigin](const Progress&) {
                          return std::make_shared<const Baseline>(earlier, fileOrigin);
                      });
    if (baseline) {
        m_worker.cancel();
        m_baseline = *baseline;
        m_name = name;
        m_difference.reset();
        update();
        emit changed();
    }
    return baseline.has_value();
}

void Comparer::stop()
{
    m_pause.stop();
    m_worker.cancel();
    m_difference.reset();
    if (std::exchange(m_baseline, nullptr)) {
        emit changed();
    }
}

void Comparer::update()
{
    m_worker.request(
        [level = m_session.blocks(), earlier = m_baseline->blocks(),
         corner = m_baseline->cornerIn(m_session.state())](const Progress& progress) {
            return std::make_shared<const Difference>(compare(level, earlier, corner, progress));
        },
        [this](std::shared_ptr<const Difference> difference) {
            m_difference = std::move(difference);
            emit changed();
        });
}

} // namespace loam
