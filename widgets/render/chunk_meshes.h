#pragma once

#include "core/mesh/rebuild.h"
#include "widgets/render/commands.h"

namespace loam {

/// One chunk's quads on the GPU.
class UploadedChunk {
public:
    UploadedChunk(const ChunkMesh& mesh, const CellBox& cells, gl::QuadIndices& indices);

    /// Around its quads, which is often much less than the chunk.
    const Box& bounds() const { return m_bounds; }
    Cell origin() const { return m_origin; }

    /// These take a program made from blocks.vert, which must be in use by the time that the commands run.
    void drawOpaque(Commands& commands, const gl::Program& program, const Camera& camera) const;
    void drawGroups(Commands& commands, const gl::Program& program, int first, int end) const;
    /// From far to near, as seen from the cell `eye`.
    void drawTranslucent(Commands& commands, const gl::Program& program, Cell eye,
                         gl::QuadIndices& indices) const;
    /// With culling off. Of crosses that look tiny, only the blade that faces the camera more is drawn.
    void drawCrosses(Commands& commands, const gl::Program& program, const Camera& camera,
                     float viewPixels) const;
    void drawAtOnce(const gl::Program& program) const;
    /// With the flat program.
    void drawCreases(Commands& commands) const;
    bool hasCreases() const { return m_creases != nullptr; }

private:
    glm::vec3 m_origin;
    Box m_bounds;
    /// In quads: each group without its crosses, then their first blades, then their second.
    std::array<int, ChunkMesh::groupCount + 3> m_starts{};
    std::unique_ptr<gl::QuadMesh> m_mesh;
    std::unique_ptr<gl::QuadMesh> m_creases;
    // The translucent quads, if their order matters. They are sorted again when the eye has moved.
    mutable std::vector<Quad> m_blended;
    mutable std::optional<Cell> m_sortedFor;
    mutable std::unique_ptr<gl::QuadMesh> m_sorted;
};

/// A level's chunks on the GPU.
class ChunkMeshes {
public:
    /// Chunks that the batch does not hold stay as they are, unless the level's size has changed.
    void apply(Commands& commands, const std::shared_ptr<const MeshBatch>& batch, gl::QuadIndices& indices);

    /// Those in the frustum, and with a `camera` only those that others do not hide from it.
    /// Nearest first, so that the depth test spares most of the shading.
    std::vector<const UploadedChunk*> visible(const Frustum& frustum, glm::vec3 eye,
                                              const Camera* camera = nullptr) const;

private:
    std::optional<ChunkGrid> m_grid;
    std::vector<std::unique_ptr<UploadedChunk>> m_chunks; ///< By index, and null where nothing is drawn.
    std::vector<Passages> m_passages;
};

} // namespace loam
