#include "widgets/session/session.h"

#include "widgets/common/dialogs.h"
#include "widgets/common/task.h"
#include "widgets/common/text.h"

#include <QScopeGuard>
#include <QScopedValueRollback>
#include <QThread>

namespace loam {
namespace {

constexpr std::size_t timelineBudget = 256'000'000;

} // namespace

Session::Session(Scene scene)
{
    adopt(std::move(scene));
    announce();
}

void Session::open(Scene scene, LevelSource from)
{
    const std::size_t budget = document().history().budget();
    cancelPending();
    adopt(std::move(scene));
    m_document->setHistoryBudget(budget);
    announce(~Changes());
    source.set(std::move(from));
    selectedZombies.set({});
    walkedPath.set({});
}

void Session::adopt(Scene scene)
{
    m_document = std::make_unique<Document>(std::move(scene));
    m_document->timeline().setBudget(timelineBudget);
    m_document->setOversizeCheck([this](std::size_t bytes) {
        bool allowed = false;
        const auto connection =
            QThread::currentThread() == thread() ? Qt::DirectConnection : Qt::BlockingQueuedConnection;
        QMetaObject::invokeMethod(this, [&] { allowed = allowsOversize(bytes); }, connection);
        return allowed;
    });
}

bool Session::allowsOversize(std::size_t bytes)
{
    return !ask(tr("This step needs %1 of history, and the budget is %2. If you go on, neither it nor any "
                   "step before it can be undone.")
                    .arg(dataSize(bytes), dataSize(m_document->history().budget())),
                {{"proceed", tr("Go On"), QMessageBox::DestructiveRole}})
                .empty();
}

Document& Session::ownDocument() const
{
    if (m_frozen) {
        throw std::logic_error("the document is lent to a task");
    }
    return *m_document;
}

const Scene& Session::scene() const
{
    const Scene& own = document().scene();
    return m_pending && m_pending->scene() != nullptr ? *m_pending->scene() : own;
}

void Session::watch(Changes kinds, const QObject* context, std::function<void()> handler) const
{
    connect(this, &Session::changed, context, [kinds, handler = std::move(handler)](Changes happened) {
        if (happened.testAnyFlags(kinds)) {
            handler();
        }
    });
}

void Session::announce(Changes known)
{
    m_unannounced |= known;
    if (m_frozen) {
        return;
    }
    const History& history = m_document->history();
    const Announced now{level().firstRevision(),
                        level().revision(),
                        tileTable(),
                        state().selection,
                        {m_document->version(), state().simulation.tickCount},
                        {history.steps().size(), static_cast<std::size_t>(history.position()),
                         history.byteCount(), history.budget()},
                        m_document->isRunning(),
                        m_document->isModified()};
    const Announced before = std::exchange(m_announced, now);
    Changes kinds = std::exchange(m_unannounced, {});
    for (const auto& [kind, differs] :
         {std::pair(Change::Level, now.level != before.level),
          {Change::Blocks, now.revision != before.revision},
          {Change::Tiles, now.tiles != before.tiles},
          {Change::Selection, now.selection != before.selection},
          {Change::State, now.state != before.state},
          {Change::History, now.history != before.history || now.isRunning != before.isRunning ||
                                now.isModified != before.isModified ||
                                now.state.first != before.state.first ||
                                now.selection != before.selection}}) {
        kinds |= differs ? kind : Changes();
    }
    if (kinds != Changes()) {
        emit changed(kinds, QPrivateSignal());
    }
}

bool Session::begin(const std::function<std::unique_ptr<Pending>()>& make)
{
    if (!finishPending()) {
        return false;
    }
    m_pending = make();
    announce(Change::Pending);
    return true;
}

bool Session::finishPending(Occasion occasion)
{
    if (isBusy() || !m_pending) {
        return !isBusy();
    }
    const Pending::Outcome outcome = [&] {
        const QScopedValueRollback finishing(m_isFinishing, true);
        return m_pending->finish(occasion);
    }();
    if (outcome != Pending::Outcome::StillPending) {
        cancelPending();
    }
    return outcome == Pending::Outcome::Finished;
}

void Session::cancelPending()
{
    if (m_pending && !isBusy()) {
        m_pending.reset();
        announce(Change::State | Change::Pending);
    }
}

bool Session::lend(const QString& title, const std::function<void(const Progress&)>& work)
{
    return reportingErrors({}, [&] {
        m_frozen = Frozen{blocks(), state()};
        emit lendingChanged(true, QPrivateSignal());
        const QScopeGuard takeBack([this] {
            m_frozen.reset();
            emit lendingChanged(false, QPrivateSignal());
            announce();
        });
        return runTask(title, work);
    });
}

bool Session::command(const QString& title, const Command& work)
{
    return finishPending() && lend(title, [&](const Progress& progress) { work(*m_document, progress); });
}

bool Session::perform(const Operation& operation, const Scope& scope)
{
    return finishPending() && performNow(operation, scope);
}

bool Session::performNow(const Operation& operation, const Scope& scope)
{
    EditContext context{scope};
    const bool isDone = lend(translated(operation.name()), [&](const Progress& progress) {
        context.progress = progress;
        operation.perform(*m_document, context);
    });
    if (isDone) {
        note(context.notes);
    }
    return isDone;
}

bool Session::inspect(const QString& title, const std::function<void(const Scene&, const Progress&)>& work)
{
    return !isBusy() &&
           lend(title, [&, &shown = scene()](const Progress& progress) { work(shown, progress); });
}

void Session::undo()
{
    if (m_pending) {
        dropPending();
    } else {
        travel(tr("Undoing"), &Document::undo);
    }
}

void Session::redo()
{
    travel(tr("Redoing"), &Document::redo);
}

void Session::goTo(int historyPosition)
{
    travel(tr("Moving through the history"),
           [=](Document& document, const Progress& progress) { document.goTo(historyPosition, progress); });
}

void Session::undoRuns()
{
    travel(tr("Resetting the simulation"), &Document::undoRuns);
}

bool Session::dropPending()
{
    if (isBusy()) {
        return false;
    }
    if (m_pending && m_pending->agreesToBeDropped()) {
        cancelPending();
    }
    return !m_pending;
}

void Session::travel(const QString& title, const Command& move)
{
    if (dropPending()) {
        m_unannounced |= Change::Travelled | Change::History;
        command(title, move);
    }
}

void Session::tick(const std::function<void(Timeline&)>& work)
{
    work(ownDocument().timeline());
    announce();
}

void Session::endRun()
{
    if (!m_frozen) {
        m_document->endRun();
        announce();
    }
}

void Session::markSaved(Version version)
{
    ownDocument().markSaved(version);
    announce();
}

void Session::markUnsaved()
{
    ownDocument().markUnsaved();
    announce();
}

void Session::setHistoryBudget(std::size_t bytes)
{
    ownDocument().setHistoryBudget(bytes);
    announce();
}

TileMap Session::addTiles(std::span<const TileKey> keys)
{
    return ownDocument().addTiles(keys);
}

void Session::note(const std::vector<Message>& notes)
{
    if (!notes.empty()) {
        emit noted(paragraph(notes), QPrivateSignal());
    }
}

} // namespace loam
