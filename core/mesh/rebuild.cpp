#include "core/mesh/rebuild.h"

#include "core/base/parallel.h"

#include <algorithm>
#include <tuple>
#include <utility>

namespace loam {

MeshBatch MeshJob::run() const
{
    MeshBatch batch{blocks.grid(), {}};
    batch.meshes.resize(chunks.size());
    parallelFor(chunks.size(), [&](std::size_t position) {
        const auto& [chunk, light] = chunks[position];
        batch.meshes[position] = {chunk, meshChunk(blocks, chunk, light, ceiling)};
    });
    return batch;
}

std::optional<MeshJob> RebuildQueue::next(const Level& level, const Camera& camera, int ceiling,
                                          std::size_t limit)
{
    follow(level, ceiling);
    const Frustum frustum(camera.viewProjection(level.bounds().box()));
    std::vector<std::tuple<bool, float, ChunkIndex>> stale;
    for (ChunkIndex chunk = 0; chunk < level.grid().count(); ++chunk) {
        if (m_handedOut[chunk] != level.revision(chunk)) {
            const Box box = level.grid().cellsOf(chunk).box();
            stale.emplace_back(!frustum.mayContain(box), distanceTo(box, camera.position), chunk);
        }
    }
    if (stale.empty()) {
        return std::nullopt;
    }
    const std::span first(stale.data(), std::min(limit, stale.size()));
    std::ranges::partial_sort(stale, stale.begin() + std::ssize(first));

    MeshJob job{level.snapshot(), ceiling, {}};
    job.chunks.reserve(first.size());
    for (const auto& [hidden, distance, chunk] : first) {
        job.chunks.emplace_back(chunk, ChunkLight(level, chunk));
        m_handedOut[chunk] = level.revision(chunk);
    }
    return job;
}

void RebuildQueue::follow(const Level& level, int ceiling)
{
    constexpr Revision never = 0;
    if (m_grid != level.grid()) {
        m_grid = level.grid();
        m_handedOut.assign(level.grid().count(), never);
    }
    CellBox moved = level.bounds();
    moved.min.y = std::min(ceiling, m_ceiling) - 1;
    moved.max.y = std::max(ceiling, m_ceiling);
    if (std::exchange(m_ceiling, ceiling) != ceiling) {
        level.grid().forEachChunkIn(moved, [this](ChunkIndex chunk) { m_handedOut[chunk] = never; });
    }
}

} // namespace loam
