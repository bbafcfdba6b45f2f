#pragma once

#include "widgets/render/frame.h"
#include "widgets/render/gl.h"

namespace loam {

gl::QuadMesh uploadFlat(const FlatQuads& quads, gl::QuadIndices& indices);

/// Draws a frame's Overlay. Blending must be on, and depth writes off.
class OverlayPass {
public:
    explicit OverlayPass(gl::QuadIndices& indices);

    /// Makes the flat program current, for quads that lie on blocks.
    const gl::Program& begin(const glm::mat4& viewProjection) const;
    void draw(const Frame& frame, const glm::mat4& viewProjection);

private:
    gl::QuadMesh upload(const FlatQuads& quads) { return uploadFlat(quads, m_indices); }

    gl::QuadIndices& m_indices;
    gl::Program m_program;
    std::map<std::shared_ptr<const FlatQuads>, gl::QuadMesh> m_kept;
};

} // namespace loam
