#include "app/editor/files/autosave.h"

#include "app/editor/files/backups.h"
#include "widgets/common/text.h"
#include "widgets/session/pending_playtest.h"

#include <QDir>
#include <QUuid>

namespace loam {
namespace {

constexpr std::chrono::milliseconds delay(1500);
/// A journal is started afresh once it has grown by this much, and to twice its first length.
constexpr std::uintmax_t slackBytes = 32'000'000;

} // namespace

Journal::Journal(const QString& path) : m_path(path), m_lock(path + ".lock")
{
    m_lock.setStaleLockTime(0); // Stale only once its process has died.
}

std::unique_ptr<Journal> Journal::claim(const QString& path)
{
    auto journal = std::make_unique<Journal>(path);
    // Qt cannot tell that a lock file is stale if it is empty, or names another host. But a living owner also
    // holds the system's own lock on it, and then it is not removed.
    QLockFile& lock = journal->m_lock;
    return lock.tryLock(0) || (lock.removeStaleLockFile() && lock.tryLock(0)) ? std::move(journal) : nullptr;
}

std::vector<std::unique_ptr<Journal>> Journal::abandoned()
{
    std::vector<std::unique_ptr<Journal>> found;
    for (const QFileInfo& file :
         QDir(dataFolder("recovery")).entryInfoList({"*.journal"}, QDir::Files, QDir::Time)) {
        if (auto journal = claim(file.filePath()); journal && QFile::exists(file.filePath())) {
            found.push_back(std::move(journal));
        }
    }
    return found;
}

void Journal::remove() const
{
    QFile::remove(m_path);
}

Autosave::Autosave(Session& session) : m_session(session), m_delay(session, [this] { write(); })
{
    stopWriting();
    connect(&session, &Session::changed, this, &Autosave::schedule);
}

Autosave::~Autosave()
{
    m_writer.reset();
    if (m_journal) {
        m_journal->remove();
    }
}

void Autosave::start(RecoverySource source, std::unique_ptr<Journal> restoredFrom)
{
    stopWriting();
    if (m_journal) {
        m_journal->remove();
    }
    const bool isFreshFromFile = source.file && !restoredFrom;
    m_tracker = {std::move(source),
                 isFreshFromFile ? std::optional(m_session.document().level().revision()) : std::nullopt};
    m_journal = std::move(restoredFrom);
    schedule();
}

void Autosave::setDestination(const QString& path, const Format& format, const std::string& stamp)
{
    m_tracker.setDestination(toPath(path).string(), std::string(format.key), stamp);
    write();
}

bool Autosave::hasWorkToKeep() const
{
    const Pending* const pending = m_session.pending();
    return m_session.document().isModified() || (pending != nullptr && pending->isRecoverable());
}

void Autosave::schedule()
{
    if (!m_delay.isActive() && (m_journal || hasWorkToKeep())) {
        m_delay.start(delay);
    }
}

void Autosave::stopWriting()
{
    m_writer = std::make_unique<Worker>();
    connect(m_writer.get(), &Worker::failed, this, [this](const QString& cause) {
        m_tracker.restart();
        m_session.say(tr("Your work cannot be kept for recovery after a crash. %1").arg(cause));
    });
}

void Autosave::write()
{
    if (m_writer->isBusy() && hasWorkToKeep()) {
        m_delay.start(delay / 10);
        return;
    }
    if (!hasWorkToKeep()) {
        stopWriting();
        m_tracker.restart();
        if (const auto journal = std::exchange(m_journal, nullptr)) {
            journal->remove();
        }
        return;
    }
    if (!m_journal) {
        m_journal = Journal::claim(dataFolder("recovery") + '/' +
                                   QUuid::createUuid().toString(QUuid::WithoutBraces) + ".journal");
    }
    if (!m_journal) {
        emit m_writer->failed(tr("The folder “%1” cannot be written.").arg(dataFolder("recovery")));
    } else if (auto entry =
                   m_tracker.next(m_session.document().scene(), PendingPlaytest::offered(m_session))) {
        const bool isFresh = entry->source.has_value();
        m_writer->request([entry = std::move(*entry),
                           path = toPath(m_journal->path())](const Progress&) { return entry.write(path); },
                          [this, isFresh](std::uintmax_t length) {
                              m_freshLength = isFresh ? length : m_freshLength;
                              if (length > 2 * m_freshLength + slackBytes) {
                                  m_tracker.restart();
                              }
                          });
    }
}

} // namespace loam
