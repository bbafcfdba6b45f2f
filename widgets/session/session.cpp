#include "widgets/session/session.h"

#include "widgets/common/dialogs.h"
#include "widgets/common/task.h"
#include "widgets/common/text.h"

#include <QThread>

namespace loam {

Session::Session(Scene scene)
{
    adopt(std::move(scene));
}

void Session::open(Scene scene)
{
    const std::size_t budget = settle().history().budget();
    adopt(std::move(scene));
    m_document->setHistoryBudget(budget);
    emit opened();
    emit changed();
}

void Session::adopt(Scene scene)
{
    m_document = std::make_unique<Document>(std::move(scene));
    m_timeline = std::make_unique<Timeline>(*m_document);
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

void Session::showInstead(const Scene* scene, Notice notice)
{
    m_shownInstead = scene;
    if (notice == Notice::Now) {
        emit changed();
    }
}

Document& Session::settle()
{
    emit settling();
    return *m_document;
}

bool Session::run(const QString& title, const std::function<void(Document&, const Progress&)>& work)
{
    const bool done = reportingErrors({}, [&, &document = settle()] {
        return runTask(title, [&](const Progress& progress) { work(document, progress); });
    });
    emit changed();
    return done;
}

void Session::commit(Edit& edit)
{
    reportingErrors({}, [&] {
        edit.commit();
        return true;
    });
    emit changed();
}

bool Session::edit(const Message& name, const std::function<void(Edit&, const Progress&)>& work)
{
    return run(translated(name), [&](Document& document, const Progress& progress) {
        Edit step(document, name);
        work(step, progress);
        step.commit();
    });
}

bool Session::editState(const Message& name, const std::function<void(SceneState&)>& work)
{
    return edit(name, [&](Edit& step, const Progress&) { work(step.state()); });
}

void Session::undo()
{
    travel(tr("Undoing"), &Document::undo);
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

void Session::travel(const QString& title, const std::function<void(Document&, const Progress&)>& move)
{
    emit travelling();
    run(title, move);
}

} // namespace loam
