#include "core/edit/timeline.h"

#include "core/edit/document.h"

#include <algorithm>

namespace loam {
namespace {

constexpr std::size_t mostCheckpoints = 64;
constexpr std::size_t mostSamples = 1024;
constexpr std::int64_t firstCheckpointSpacing = 64;

} // namespace

void Census::advance(const TickChanges& changes, const Simulation& simulation)
{
    tick = simulation.tickCount;
    grass += changes.grassGrew - changes.grassDied;
    dirt += changes.grassDied - changes.grassGrew;
    bushes -= changes.bushesDied;
    zombies = std::ssize(*simulation.zombies);
}

Census Census::startingFrom(const TileCounts& counts) const
{
    return {tick, grass + counts[tile::grass], dirt + counts[tile::dirt], bushes + counts[tile::bush],
            zombies};
}

void Timeline::tickMany(int count, const Progress& progress)
{
    for (int done = 0; done < count; ++done) {
        const Progress ofTick = stage(progress, static_cast<double>(done) / count, (done + 1.0) / count);
        ofTick(0);
        tick(ofTick);
    }
}

TickChanges Timeline::tick(const Progress& progress)
{
    TickChanges changes;
    while (const auto part = pickAhead()) {
        changes += *part;
        report(progress, m_document.state().simulation.shareDone(m_document.level()));
    }
    changes += endTick();
    return changes;
}

bool Timeline::tickPart()
{
    if (pickAhead()) {
        return false;
    }
    endTick();
    return true;
}

std::optional<TickChanges> Timeline::pickAhead()
{
    if (!isCurrent()) {
        restart();
    }
    Scene& scene = m_document.running();
    const auto changes = scene.state.simulation.pickAhead(scene.level);
    if (changes) {
        m_census.advance(*changes, scene.state.simulation);
    }
    return changes;
}

TickChanges Timeline::endTick()
{
    Scene& scene = m_document.running();
    const TickChanges changes = scene.state.simulation.tick(scene.level);
    m_census.advance(changes, m_document.state().simulation);
    if (m_census.tick > m_last) {
        m_last = m_census.tick;
        record();
    }
    return changes;
}

void Timeline::seek(std::int64_t target, const Progress& progress)
{
    if (!isCurrent()) {
        return;
    }
    target = std::clamp(target, first(), m_last);
    const Checkpoint& nearest = *std::prev(std::ranges::upper_bound(
        m_checkpoints, target, {}, [](const Checkpoint& each) { return each.census.tick; }));
    if (target < m_census.tick || m_document.state().simulation.isMidTick() ||
        nearest.census.tick > m_census.tick) {
        // Every chunk that differs now has been set aside for the first checkpoint.
        Scene& scene = m_document.running();
        scene.level.rewrite({keysOf(startingBlocks().overwritten()),
                             [&](ChunkIndex index, Chunk& chunk) { nearest.blocks.read(index, chunk); }},
                            Author::Tick);
        scene.state.simulation = nearest.simulation;
        m_census = nearest.census;
    }
    for (const std::int64_t from = m_census.tick; m_census.tick < target; tick()) {
        report(progress, static_cast<double>(m_census.tick - from) / static_cast<double>(target - from));
    }
}

std::size_t Timeline::byteCount() const
{
    // Checkpoints share the chunks that did not change between them, so this errs on the high side.
    std::size_t bytes = 0;
    for (const Checkpoint& checkpoint : std::span(m_checkpoints).subspan(isCurrent() ? 1 : 0)) {
        bytes += checkpoint.simulation.zombies->size() * sizeof(Zombie);
        for (const auto& [index, packed] : checkpoint.blocks.overwritten()) {
            bytes += packed.byteCount();
        }
    }
    return bytes;
}

void Timeline::restart()
{
    ++m_number;
    m_checkpointSpacing = firstCheckpointSpacing;
    m_series.clear();
    m_seriesSpacing = 1;
    m_census = {};
    m_census.advance({}, m_document.state().simulation);
    m_last = m_census.tick;
    m_checkpoints.push_back({m_document.level().snapshot(), m_document.state().simulation, m_census});
    m_series.push_back(m_census);
}

void Timeline::record()
{
    const auto isOff = [this](const Census& census, std::int64_t spacing) {
        return (census.tick - first()) % spacing != 0;
    };
    if (!isOff(m_census, m_seriesSpacing)) {
        m_series.push_back(m_census);
        if (m_series.size() > mostSamples) {
            m_seriesSpacing *= 2;
            std::erase_if(m_series, [&](const Census& each) { return isOff(each, m_seriesSpacing); });
        }
    }
    if (m_budget == 0 || isOff(m_census, firstCheckpointSpacing)) {
        return;
    }
    if (!isOff(m_census, m_checkpointSpacing)) {
        m_checkpoints.push_back({m_document.level().snapshot(), m_document.state().simulation, m_census});
    }
    // The older ones go on growing, so they are measured even if none was added.
    while (m_checkpoints.size() > mostCheckpoints || byteCount() > m_budget) {
        m_checkpointSpacing *= 2;
        std::erase_if(m_checkpoints,
                      [&](const Checkpoint& each) { return isOff(each.census, m_checkpointSpacing); });
    }
}

} // namespace loam
