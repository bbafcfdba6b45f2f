#pragma once

#include "core/formats/recovery.h"
#include "widgets/common/worker.h"
#include "widgets/session/transport.h"

#include <QLockFile>

namespace loam {

/// A journal file, and the lock that tells other editors that its owner is alive.
class Journal {
public:
    /// Null if another editor holds it.
    static std::unique_ptr<Journal> claim(const QString& path);
    /// Those whose editors have died, the newest first.
    static std::vector<std::unique_ptr<Journal>> abandoned();

    explicit Journal(const QString& path);

    const QString& path() const { return m_path; }
    void remove() const;

private:
    QString m_path;
    QLockFile m_lock;
};

/// Keeps unsaved work in a journal, in the background. The journal goes when the work is saved or given up.
class Autosave : public QObject {
    Q_OBJECT

public:
    explicit Autosave(Session& session);
    /// The window is closing, and its user has answered for any unsaved work.
    ~Autosave() override;

    /// For a document that has just been opened. A restored one goes on in the journal that it came from.
    void start(RecoverySource source, std::unique_ptr<Journal> restoredFrom = nullptr);
    void setDestination(const QString& path, const Format& format, const std::string& stamp);
    bool isCurrent() const { return !m_delay.isActive() && !m_writer->isBusy(); }

private:
    bool hasWorkToKeep() const;
    void schedule();
    void write();
    void stopWriting();

    Session& m_session;
    std::unique_ptr<Journal> m_journal;
    RecoveryTracker m_tracker{{}, std::nullopt};
    std::uintmax_t m_freshLength = 0; ///< Of the journal when it was last started afresh.
    SceneTimer m_delay;
    std::unique_ptr<Worker> m_writer;
};

} // namespace loam
