#pragma once

#include "core/mesh/camera.h"
#include "core/mesh/mesher.h"
#include "core/world/size.h"

namespace loam {

struct MeshBatch {
    ChunkGrid grid;
    std::vector<std::pair<ChunkIndex, ChunkMesh>> meshes;
};

/// Some chunks to mesh. It owns what it reads, so it can run on any thread.
struct MeshJob {
    struct Item {
        ChunkIndex chunk;
        Detail detail;
        ChunkLight light;
        Pockets pockets = Pockets::LeftOut;
    };

    Snapshot blocks;
    int ceiling;
    std::vector<Item> items;
    Floors floors = Floors::Exact;
    int waterLevel = 0;

    MeshBatch run() const;
};

/// What the meshes are for.
struct MeshView {
    /// Creases are made for blocks that look at least this large, in pixels.
    static constexpr float creasePixels = 5;

    Camera camera;
    /// The view's height. With 0, every chunk is meshed whole and exactly. A level that the game could hold
    /// has full detail, within the budget.
    float pixels = 0;
    int ceiling = maxSide; ///< Cells at this height and above are left out.
    bool creases = false;
    int waterLevel = 0; ///< Of the ocean that is drawn around the level.
};

/// How large a block looks in the nearest part of `box`.
float pixelsPerBlock(const Camera& camera, float viewPixels, const Box& box);

struct MeshBudget {
    std::size_t bytes = 512'000'000;
    /// Within those, a coarse block never looks larger than this.
    float coarsePixels = 4;
};

/// Knows which chunks have changed, or need another detail, since they were last handed out for meshing.
class RebuildQueue {
public:
    /// Roughly the bytes that a quad takes on the GPU.
    static constexpr std::size_t quadBytes = 64;

    /// Up to `limit` of them: the visible first, then the nearest. None if all are current.
    std::optional<MeshJob> next(const Level& level, const MeshView& view, std::size_t limit);
    /// Counts a finished job against the budget. While the meshes are over it, detail is given up from afar.
    /// Returns its quads.
    std::size_t account(const MeshBatch& batch);

    void setBudget(const MeshBudget& budget) { m_budget = budget; }
    std::size_t byteCount() const { return m_quads * quadBytes; }

private:
    struct Entry {
        Revision revision = 0;
        Detail detail = Detail::Full;
        Pockets pockets = Pockets::Meshed;
        bool hasPockets = false;
        bool isEmpty = false;
        std::uint32_t quads = 0;
    };

    void follow(const Level& level, int ceiling, int waterLevel);
    Detail detailFor(const Box& box, const MeshView& view, Detail current) const;

    std::optional<ChunkGrid> m_grid;
    std::vector<Entry> m_entries;
    int m_ceiling = 0;
    int m_waterLevel = 0;
    MeshBudget m_budget;
    std::size_t m_quads = 0;
    float m_coarsening = 1; ///< Blocks count as this many times smaller than they look.
};

/// A whole level at full detail.
MeshBatch meshAll(const Level& level);

} // namespace loam
