#include "widgets/session/session.h"

#include "widgets/common/dialogs.h"
#include "widgets/common/task.h"
#include "widgets/common/text.h"

namespace loam {
namespace {

bool reportingErrors(const std::function<bool()>& attempt)
{
    try {
        return attempt();
    } catch (const std::exception& error) {
        showError(describe(error));
        return false;
    }
}

} // namespace

Session::Session(Scene scene) : m_document(std::make_unique<Document>(std::move(scene))) {}

void Session::open(Scene scene)
{
    const std::size_t budget = settle().history().budget();
    m_document = std::make_unique<Document>(std::move(scene));
    m_document->setHistoryBudget(budget);
    emit opened();
    emit changed();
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

bool Session::edit(const Message& name, const std::function<void(Edit&, const Progress&)>& work)
{
    const bool made = reportingErrors([&, &document = settle()] {
        return runTask(translated(name), [&](const Progress& progress) {
            Edit step(document, name);
            work(step, progress);
            step.commit();
        });
    });
    emit changed();
    return made;
}

bool Session::editState(const Message& name, const std::function<void(SceneState&)>& work)
{
    const bool made = reportingErrors([&] {
        Edit step(settle(), name);
        work(step.state());
        step.commit();
        return true;
    });
    emit changed();
    return made;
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
    reportingErrors([&, &document = settle()] {
        return runTask(title, [&](const Progress& progress) { move(document, progress); });
    });
    emit changed();
}

} // namespace loam
