#include "core/edit/history.h"

#include <utility>

namespace loam {

void HistoryStep::exchangeWith(Scene& scene, const Progress& progress)
{
    const Snapshot leaving = scene.level.snapshot();
    if (otherLevel) {
        PackedChunks packed = leaving.packAll(stage(progress, 0, 0.4));
        Level restored(otherLevel->size, otherLevel->tiles);
        restored.restore(chunks, stage(progress, 0.4, 1));
        scene.level = std::move(restored);
        chunks = std::move(packed);
        otherLevel = OtherLevel{leaving.size(), leaving.tileTable()};
    } else {
        try {
            scene.level.restore(chunks, progress);
        } catch (...) {
            scene.level.restore(leaving.overwritten());
            throw;
        }
        chunks = leaving.overwritten();
        scene.level.define(definitions);
    }
    definitions = leaving.tiles().definitions();
    std::swap(state, scene.state);
    measure(scene);
}

void HistoryStep::measure(const Scene& current)
{
    constexpr std::size_t chunkBookkeeping = 128;
    byteCount = sizeof(HistoryStep);
    for (const auto& [index, packed] : chunks) {
        byteCount += packed.byteCount() + chunkBookkeeping;
    }
    if (const auto& cells = state.selection.irregular();
        cells && cells != current.state.selection.irregular()) {
        byteCount += cells->chunks().size() * sizeof(ChunkBits);
    }
    if (!state.simulation.zombies.sharesWith(current.state.simulation.zombies)) {
        byteCount += state.simulation.zombies->capacity() * sizeof(Zombie);
    }
    if (!definitions.sharesWith(current.level.tiles().definitions())) {
        byteCount += definitions->size() * (sizeof(Definition) + chunkBookkeeping);
    }
    if (!state.attachments.sharesWith(current.state.attachments)) {
        byteCount += state.attachments->capacity() * sizeof(Attachment); // Lists share their data.
    }
}

void History::setBudget(std::size_t bytes)
{
    m_budget = bytes;
    trim();
}

void History::push(HistoryStep step)
{
    for (; std::ssize(m_steps) > m_position; m_steps.pop_back()) {
        m_byteCount -= m_steps.back().byteCount;
    }
    m_byteCount += step.byteCount;
    m_steps.push_back(std::move(step));
    ++m_position;
    trim();
}

Version History::step(bool forward, Scene& scene, Version version, const Progress& progress)
{
    HistoryStep& step = m_steps.at(forward ? m_position : m_position - 1);
    const std::size_t bytesBefore = step.byteCount;
    step.exchangeWith(scene, progress);
    m_byteCount = m_byteCount - bytesBefore + step.byteCount;
    m_position += forward ? 1 : -1;
    return std::exchange(step.version, version);
}

void History::trim()
{
    for (; m_byteCount > m_budget && m_position > 0; --m_position, ++m_dropped) {
        m_byteCount -= m_steps.front().byteCount;
        m_steps.pop_front();
    }
}

} // namespace loam
