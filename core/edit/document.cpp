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

bool Edit::changedAnything() const
{
    return m_document.level().revision() != m_revisionBefore || m_document.state() != m_stateBefore;
}

void Edit::rollBack()
{
    if (m_replaced) {
        level() = *std::exchange(m_replaced, std::nullopt);
    }
    level().restore(m_before.overwritten());
    state() = m_stateBefore;
    m_revisionBefore = level().revision();
}

HistoryStep Edit::makeStep()
{
    HistoryStep step{
        .name = m_name, .isRun = m_isRun, .version = m_document.m_version, .state = m_stateBefore};
    if (m_replaced) {
        if (!m_packedReplaced) {
            m_packedReplaced = m_before.packAll();
        }
        step.chunks = *m_packedReplaced;
        step.otherLevel = HistoryStep::OtherLevel{m_before.size(), m_before.tileTable()};
    } else {
        step.chunks = m_before.overwritten();
    }
    step.measure(state());
    return step;
}

std::size_t Edit::byteCount()
{
    return makeStep().byteCount;
}

void Edit::commit()
{
    if (m_isOpen && changedAnything()) {
        m_document.m_history.push(makeStep());
        m_document.m_version = ++m_document.m_lastVersion;
    }
    if (std::exchange(m_isOpen, false)) {
        m_document.m_openEdit = nullptr;
    }
}

void Document::tick()
{
    if (!m_run) {
        m_run.emplace(*this, Message(LOAM_TEXT("Core", "Run the simulation"))).m_isRun = true;
    }
    m_scene.state.simulation.tick(m_scene.level);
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
        m_version = m_history.step(position > m_history.position(), m_scene, m_version,
                                   stage(progress, done / count, (done + 1) / count));
    }
}

bool Document::canUndoRuns() const
{
    return canUndo() && (isRunning() || m_history.steps()[m_history.position() - 1].isRun);
}

void Document::undoRuns(const Progress& progress)
{
    endRun();
    int position = m_history.position();
    while (position > 0 && m_history.steps()[position - 1].isRun) {
        --position;
    }
    goTo(position, progress);
}

Version Document::checkpoint()
{
    endRun();
    return m_version;
}

bool Document::isModified() const
{
    return m_version != m_savedVersion || isRunning();
}

} // namespace loam
