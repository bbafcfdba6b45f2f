#pragma once

#include "core/edit/comparison.h"
#include "core/edit/restore.h"
#include "widgets/common/worker.h"
#include "widgets/session/session.h"

namespace loam {

/// Keeps the open level compared with another version of it, as it is edited.
class Comparer : public Notifier {
public:
    explicit Comparer(Session& session);

    /// One of the size that the level was opened with is lined up as it was then. Returns false if cancelled.
    bool start(const Clip& earlier, const QString& name);
    void stop();

    /// Null unless a comparison is on.
    const std::shared_ptr<const Baseline>& baseline() const { return m_baseline; }
    const QString& name() const { return m_name; }
    /// Null until the first has been worked out. It lags a little behind edits.
    const std::shared_ptr<const Difference>& difference() const { return m_difference; }
    bool isCurrent() const { return !m_pause.isActive() && !m_worker.isBusy(); }
    const Worker& worker() const { return m_worker; }

private:
    void update();

    Session& m_session;
    std::shared_ptr<const Baseline> m_baseline;
    QString m_name;
    std::shared_ptr<const Difference> m_difference;
    QTimer m_pause;
    Worker m_worker;
};

} // namespace loam
