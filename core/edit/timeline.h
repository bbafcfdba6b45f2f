#pragma once

#include "core/sim/simulation.h"

namespace loam {

class Document;

/// Counts at one tick. The tiles' are relative to the start of a run, until a start is added to them.
struct Census {
    std::int64_t tick = 0;
    std::int64_t grass = 0;
    std::int64_t dirt = 0;
    std::int64_t bushes = 0;
    std::int64_t zombies = 0;

    void advance(const TickChanges& changes, const Simulation& simulation);
    Census startingFrom(const TileCounts& counts) const;
};

/// Ticks a document, and can go back to any tick since it was last edited. It keeps checkpoints, and
/// replays from the nearest: the simulation has only one future. Both they and the series thin out as
/// the run grows, so its memory is bounded.
class Timeline {
public:
    explicit Timeline(Document& document) : m_document(document) {}

    /// For the checkpoints after the first, which the history's own record shares. It starts at 0.
    void setBudget(std::size_t bytes) { m_budget = bytes; }

    /// If cancelled, the ticks that were made stay.
    void tickMany(int count, const Progress& progress = {});
    /// A long one reports, and if it is cancelled the next call finishes it.
    TickChanges tick(const Progress& progress = {});
    /// A few milliseconds of a tick, which is often all of it. Returns whether that ended it.
    bool tickPart();
    /// Clamped to the run. It is a stretch of simulation like any other, and can be undone.
    void seek(std::int64_t target, const Progress& progress = {});

    /// Lets go of the checkpoints, which may hold a whole level that has been replaced.
    void clear() { m_checkpoints.clear(); }

    /// False before the first tick, and after an edit or an undo. The rest then describes nothing.
    bool isCurrent() const { return !m_checkpoints.empty(); }
    std::int64_t first() const { return m_checkpoints.front().simulation.tickCount; }
    std::int64_t last() const { return m_last; }
    const Snapshot& startingBlocks() const { return m_checkpoints.front().blocks; }
    /// At evenly spaced ticks, from the first.
    const std::vector<Census>& series() const { return m_series; }
    /// Differs each time that it starts afresh.
    int number() const { return m_number; }
    /// Of what the budget is for.
    std::size_t byteCount() const;

private:
    struct Checkpoint {
        Snapshot blocks;
        Simulation simulation;
        Census census;
    };

    std::optional<TickChanges> pickAhead();
    TickChanges endTick();
    void restart();
    void record();

    Document& m_document;
    std::size_t m_budget = 0;
    int m_number = 0;
    std::vector<Checkpoint> m_checkpoints;
    std::int64_t m_checkpointSpacing = 1;
    std::vector<Census> m_series;
    std::int64_t m_seriesSpacing = 1;
    Census m_census;
    std::int64_t m_last = 0;
};

} // namespace loam
