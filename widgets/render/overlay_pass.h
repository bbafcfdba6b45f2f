#pragma once

#include "widgets/render/commands.h"
#include "widgets/render/frame.h"
#include "widgets/render/guard_band.h"

namespace loam {

gl::QuadMesh uploadFlat(std::span<const FlatVertex> vertices, gl::QuadIndices& indices);

/// Draws a frame's Overlay. Blending must be on, and depth writes off.
class OverlayPass {
public:
    explicit OverlayPass(gl::QuadIndices& indices);

    /// Makes the flat program current, for quads that lie on blocks.
    void begin(const glm::mat4& viewProjection) const;
    void setOpacity(float opacity) const { m_program.set("opacity", opacity); }
    void draw(Commands& commands, const Frame& frame, const GuardBand& band);

private:
    /// Some of a set of kept quads, which come chunk by chunk.
    struct Patch {
        Box bounds;
        gl::QuadMesh mesh;
    };

    void drawKept(Commands& commands, const std::shared_ptr<const FlatQuads>& quads, const Frustum& frustum);
    void drawLines(Commands& commands, const Frame& frame, const glm::mat4& viewProjection);
    void drawOnce(Commands& commands, const FlatQuads& quads);

    gl::QuadIndices& m_indices;
    gl::Program m_program;
    std::map<std::shared_ptr<const FlatQuads>, std::vector<std::optional<Patch>>> m_kept;
};

} // namespace loam
