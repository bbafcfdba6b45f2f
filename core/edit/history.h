#pragma once

#include "core/base/message.h"
#include "core/edit/scene.h"

#include <deque>

namespace loam {

/// Names a content of the document. Undo brings the old name back, which is how "modified" clears.
using Version = std::uint64_t;

/// The difference between a scene and its neighbour in history. Undo and redo are the same exchange.
struct HistoryStep {
    /// Set when the other side is a different level altogether. `chunks` then holds all of it.
    struct OtherLevel {
        Size size;
        std::shared_ptr<const TileTable> tiles;
    };

    enum class Kind : std::uint8_t {
        Edit,
        Selection, ///< Nothing else changed.
        Run,       ///< A stretch of the simulation.
    };

    Message name;
    std::optional<Message> detail;
    Kind kind = Kind::Edit;
    Version version = 0;
    SceneState state;
    Definitions definitions;
    PackedChunks chunks;
    std::optional<OtherLevel> otherLevel;
    std::size_t byteCount = 0;

    /// Makes `scene` the other side, and keeps what it was. If cancelled, neither changes.
    void exchangeWith(Scene& scene, const Progress& progress = {});
    /// Counts what this step holds and `current` does not.
    void measure(const Scene& current);
};

/// Steps in order, under a budget of bytes. Those before the position are done, the others undone.
class History {
public:
    static constexpr std::size_t defaultBudget = 512'000'000;

    const std::deque<HistoryStep>& steps() const { return m_steps; }
    int position() const { return m_position; }
    /// How many of the oldest steps have been let go to keep the budget.
    int dropped() const { return m_dropped; }
    std::size_t byteCount() const { return m_byteCount; }
    std::size_t budget() const { return m_budget; }

    void setBudget(std::size_t bytes);
    /// Replaces the undone steps.
    void push(HistoryStep step);
    /// Undoes or redoes one step, and returns the version that it held in exchange for `version`.
    Version step(bool forward, Scene& scene, Version version, const Progress& progress);

private:
    void trim();

    std::deque<HistoryStep> m_steps;
    int m_position = 0;
    int m_dropped = 0;
    std::size_t m_byteCount = 0;
    std::size_t m_budget = defaultBudget;
};

} // namespace loam
