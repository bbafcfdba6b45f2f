#include "core/edit/document.h"

#include "core/base/translatable.h"

#include <stdexcept>
#include <utility>

namespace loam {
namespace {

Document& readyForEdit(Document& document)
{
    if (document.isEditing()) {
        throw std::logic_error("a document takes one Edit at a time");
    }
    document.endRun();
    return document;
}

} // namespace

Edit::Edit(Document& document, Message name)
    : m_document(readyForEdit(document)),
      m_name(std::move(name)),
      m_before(document.level().snapshot()),
      m_revisionBefore(document.level().revision()),
      m_stateBefore(document.state())
{
    m_document.m_openEdit = this;
}

Edit::~Edit()
{
    if (m_isOpen) {
        rollBack();
        m_document.m_openEdit = nullptr;
    }
}

Scene& Edit::scene()
{
    return m_document.m_scene;
}

void Edit::replaceScene(Scene other)
{
    std::swap(other, scene());
    if (!m_replaced) {
        m_replaced = std::move(other.level);
    }
}

bool Edit::changedContent()
{
    SceneState before = m_stateBefore;
    before.selection = state().selection;
    return level().revision() != m_revisionBefore || state() != before;
}

void Edit::rollBack()
{
    if (m_replaced) {
        level() = std::move(*m_replaced);
        m_replaced.reset();
    }
    level().restore(m_before.overwritten());
    level().define(m_before.tiles().definitions());
    state() = m_stateBefore;
    m_revisionBefore = level().revision();
}

HistoryStep Edit::makeStep(const Progress& progress)
{
    HistoryStep step{.name = m_name,
                     .detail = m_detail,
                     .kind = m_isRun ? HistoryStep::Kind::Run : HistoryStep::Kind::Edit,
                     .version = m_document.m_version,
                     .state = m_stateBefore,
                     .definitions = m_before.tiles().definitions()};
    if (m_isRun) {
        step.detail = Message("%1 → %2", m_stateBefore.simulation.tickCount, state().simulation.tickCount);
    } else if (!changedContent()) {
        step.kind = HistoryStep::Kind::Selection;
    }
    if (m_replaced) {
        step.chunks = m_before.packAll(progress);
        step.otherLevel = HistoryStep::OtherLevel{m_before.size(), m_before.tileTable()};
    } else {
        step.chunks = m_before.overwritten();
    }
    step.measure(scene());
    return step;
}

void Edit::commit(const Progress& progress)
{
    if (!m_isOpen) {
        return;
    }
    state().attachments = withoutOrphans(state().attachments, level(), state().blockProperties);
    const bool modifies = changedContent();
    if (modifies || state() != m_stateBefore) {
        HistoryStep step = makeStep(progress);
        report(progress, 1);
        const auto& allows = m_document.m_allowsOversize;
        if (!m_isRun && step.byteCount > m_document.m_history.budget() && allows && !allows(step.byteCount)) {
            rollBack();
            throw Cancelled();
        }
        m_document.m_history.push(std::move(step));
    }
    if (modifies) {
        m_document.m_version = ++m_document.m_lastVersion;
    }
    if (modifies && !m_isRun) {
        m_document.m_timeline.clear();
    }
    m_isOpen = false;
    m_document.m_openEdit = nullptr;
}

Scene& Document::running()
{
    if (!m_run) {
        m_run.emplace(*this, Message(LOAM_TEXT("Core", "Run the simulation"))).m_isRun = true;
    }
    return m_scene;
}

void Document::endRun()
{
    if (m_run) {
        m_run->commit();
        m_run.reset();
    }
}

void Document::undo(const Progress& progress)
{
    endRun();
    goTo(m_history.position() - 1, progress);
}

void Document::redo(const Progress& progress)
{
    endRun();
    goTo(m_history.position() + 1, progress);
}

void Document::goTo(int position, const Progress& progress)
{
    readyForEdit(*this);
    position = std::clamp(position, 0, static_cast<int>(m_history.steps().size()));
    const double count = std::abs(position - m_history.position());
    for (int done = 0; position != m_history.position(); ++done) {
        const Version left = m_version;
        m_version = m_history.step(position > m_history.position(), m_scene, m_version,
                                   stage(progress, done / count, (done + 1) / count));
        if (m_version != left) {
            m_timeline.clear();
        }
    }
}

bool Document::canUndoRuns() const
{
    return canUndo() &&
           (isRunning() || m_history.steps()[m_history.position() - 1].kind == HistoryStep::Kind::Run);
}

void Document::undoRuns(const Progress& progress)
{
    endRun();
    int position = m_history.position();
    while (position > 0 && m_history.steps()[position - 1].kind == HistoryStep::Kind::Run) {
        --position;
    }
    goTo(position, progress);
}

bool Document::isModified() const
{
    return m_version != m_savedVersion || isRunning();
}

} // namespace loam
