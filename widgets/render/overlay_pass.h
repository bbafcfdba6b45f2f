#pragma once

#include "widgets/render/frame.h"
#include "widgets/render/gl.h"

namespace loam {

/// Draws a frame's Overlay. Blending must be on, and depth writes off.
class OverlayPass {
public:
    explicit OverlayPass(gl::QuadIndices& indices);

    void draw(const Frame& frame, const glm::mat4& viewProjection);

private:
    gl::QuadMesh upload(const FlatQuads& quads);

    gl::QuadIndices& m_indices;
    gl::Program m_program;
    std::map<std::shared_ptr<const FlatQuads>, gl::QuadMesh> m_kept;
};

} // namespace loam
