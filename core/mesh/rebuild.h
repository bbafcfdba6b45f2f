#pragma once

#include "core/mesh/camera.h"
#include "core/mesh/mesher.h"

namespace loam {

struct MeshBatch {
    ChunkGrid grid;
    std::vector<std::pair<ChunkIndex, ChunkMesh>> meshes;
};

/// Some chunks to mesh. It owns what it reads, so it can run on any thread.
struct MeshJob {
    Snapshot blocks;
    int ceiling;
    std::vector<std::pair<ChunkIndex, ChunkLight>> chunks;

    MeshBatch run() const;
};

/// Knows which chunks have changed since they were last handed out for meshing.
class RebuildQueue {
public:
    /// Up to `limit` of them: the visible first, then the nearest. None if all are current.
    /// Cells at `ceiling` and above are left out of the meshes.
    std::optional<MeshJob> next(const Level& level, const Camera& camera, int ceiling, std::size_t limit);

private:
    void follow(const Level& level, int ceiling);

    std::optional<ChunkGrid> m_grid;
    std::vector<Revision> m_handedOut;
    int m_ceiling = 0;
};

} // namespace loam
