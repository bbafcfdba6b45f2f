#include "core/mesh/rebuild.h"

#include "core/base/parallel.h"

#include <algorithm>
#include <tuple>
#include <utility>

namespace loam {
namespace {

/// A chunk keeps its detail until it is this far past a threshold, so that it does not flicker.
constexpr float slack = 1.1f;

Pockets pocketsFor(const Box& box, const MeshView& view)
{
    constexpr float approach = 8; // Time for the faces to arrive before the camera does.
    return view.pixels == 0 || distanceTo(box, view.camera.position) < approach ? Pockets::Meshed
                                                                                : Pockets::LeftOut;
}

Detail detailAt(float pixels, bool creases, float coarsePixels)
{
    if (creases && pixels >= MeshView::creasePixels) {
        return Detail::Creased;
    }
    auto detail = static_cast<int>(Detail::Full);
    for (; 2 * pixels <= coarsePixels && detail < static_cast<int>(Detail::Sixteenth); pixels *= 2) {
        ++detail;
    }
    return static_cast<Detail>(detail);
}

} // namespace

MeshBatch MeshJob::run() const
{
    MeshBatch batch{blocks.grid(), {}};
    batch.meshes.resize(items.size());
    parallelFor(items.size(), [&](std::size_t position) {
        const Item& item = items[position];
        batch.meshes[position] = {item.chunk, meshChunk(blocks, item.chunk, item.light, ceiling, item.detail,
                                                        item.pockets, floors, waterLevel)};
    });
    return batch;
}

float pixelsPerBlock(const Camera& camera, float viewPixels, const Box& box)
{
    return viewPixels / camera.viewHeightAt(std::max(distanceTo(box, camera.position), 1.0f));
}

std::optional<MeshJob> RebuildQueue::next(const Level& level, const MeshView& view, std::size_t limit)
{
    follow(level, std::min(view.ceiling, level.size().y), std::clamp(view.waterLevel, 0, level.size().y));
    const Frustum frustum(view.camera.viewProjection(level.bounds().box()));
    std::vector<std::tuple<bool, float, ChunkIndex, Detail>> stale;
    for (ChunkIndex chunk = 0; chunk < level.grid().count(); ++chunk) {
        const Entry& entry = m_entries[chunk];
        const bool changed = entry.revision != level.revision(chunk);
        if (!changed && entry.isEmpty) {
            continue;
        }
        const Box box = level.grid().cellsOf(chunk).box();
        const bool hidden = !frustum.mayContain(box);
        // Distance says nothing in a parallel view, so there only what can be seen gets detail.
        const Detail wanted = hidden && view.camera.parallelHeight ? std::max(entry.detail, Detail::Full)
                                                                   : detailFor(box, view, entry.detail);
        if (changed || wanted != entry.detail ||
            (entry.hasPockets && pocketsFor(box, view) != entry.pockets)) {
            stale.emplace_back(hidden, distanceTo(box, view.camera.position), chunk, wanted);
        }
    }
    if (stale.empty()) {
        if (byteCount() <= m_budget.bytes || m_coarsening > 1000) {
            return std::nullopt;
        }
        m_coarsening *= 1.5f;
        return next(level, view, limit);
    }
    const std::span first(stale.data(), std::min(limit, stale.size()));
    std::ranges::partial_sort(stale, stale.begin() + std::ssize(first));

    MeshJob job{
        level.snapshot(), m_ceiling, {}, view.pixels == 0 ? Floors::Exact : Floors::Tucked, m_waterLevel};
    job.items.reserve(first.size());
    for (const auto& [hidden, distance, chunk, detail] : first) {
        const Pockets pockets = pocketsFor(level.grid().cellsOf(chunk).box(), view);
        job.items.push_back({chunk, detail, ChunkLight(level, chunk, m_ceiling), pockets});
        m_entries[chunk] = {.revision = level.revision(chunk),
                            .detail = detail,
                            .pockets = pockets,
                            .quads = m_entries[chunk].quads};
    }
    return job;
}

std::size_t RebuildQueue::account(const MeshBatch& batch)
{
    if (m_grid != batch.grid) {
        return 0;
    }
    std::size_t quads = 0;
    for (const auto& [chunk, mesh] : batch.meshes) {
        Entry& entry = m_entries[chunk];
        m_quads -= entry.quads;
        entry.quads = static_cast<std::uint32_t>(mesh.quadCount() + mesh.creases.size());
        entry.isEmpty = mesh.isEmptyAtAnyDetail;
        entry.hasPockets = mesh.hasPockets;
        m_quads += entry.quads;
        quads += entry.quads;
    }
    if (byteCount() > m_budget.bytes + m_budget.bytes / 4) {
        m_coarsening *= 1.25f; // Without waiting for the rest, which could exhaust the memory.
    } else if (byteCount() < m_budget.bytes / 16) {
        m_coarsening = std::max(m_coarsening / 1.25f, 1.0f);
    }
    return quads;
}

void RebuildQueue::follow(const Level& level, int ceiling, int waterLevel)
{
    if (m_grid != level.grid()) {
        m_grid = level.grid();
        m_entries.assign(level.grid().count(), {});
        m_quads = 0;
        m_coarsening = 1;
    }
    CellBox moved = level.bounds();
    moved.min.y = std::min(ceiling, m_ceiling) - 1;
    moved.max.y = std::max(ceiling, m_ceiling);
    if (std::exchange(m_ceiling, ceiling) != ceiling) {
        level.grid().forEachChunkIn(moved, [this](ChunkIndex chunk) { m_entries[chunk].revision = 0; });
    }
    moved.min.y = std::min(waterLevel, m_waterLevel);
    moved.max.y = std::max(waterLevel, m_waterLevel);
    if (std::exchange(m_waterLevel, waterLevel) != waterLevel) {
        level.grid().forEachChunkIn(moved, [&](ChunkIndex chunk) {
            const CellBox cells = level.grid().cellsOf(chunk);
            if (cells.min.x == 0 || cells.min.z == 0 || cells.max.x == moved.max.x ||
                cells.max.z == moved.max.z) {
                m_entries[chunk].revision = 0;
            }
        });
    }
}

Detail RebuildQueue::detailFor(const Box& box, const MeshView& view, Detail current) const
{
    if (view.pixels == 0) {
        return Detail::Full;
    }
    const bool mayCoarsen = m_coarsening > 1 || std::ssize(m_entries) > ChunkGrid(gameSize).count() * 2;
    const float coarsePixels = mayCoarsen ? m_budget.coarsePixels : 0;
    const float pixels = pixelsPerBlock(view.camera, view.pixels, box) / m_coarsening;
    return std::clamp(current, detailAt(pixels * slack, view.creases, coarsePixels),
                      detailAt(pixels / slack, view.creases, coarsePixels));
}

MeshBatch meshAll(const Level& level)
{
    const auto job = RebuildQueue().next(level, {}, level.grid().count());
    return job ? job->run() : MeshBatch{level.grid(), {}};
}

} // namespace loam
