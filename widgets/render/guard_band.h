#pragma once

#include <glm/mat4x4.hpp>

namespace loam {

/// A viewport that reaches past the picture, with a projection shrunk to match, so that triangles across the
/// picture's edge need no clipping. GPUs do that by themselves, but Mesa's software rasteriser does not.
class GuardBand {
public:
    GuardBand() = default;
    /// As wide as is of use, and as the current context allows.
    explicit GuardBand(glm::ivec2 pixels);

    /// In place of glViewport.
    void setViewport(glm::ivec2 corner, glm::ivec2 size) const;
    /// For every matrix that a shader projects with.
    glm::mat4 shrunk(const glm::mat4& projection) const;

private:
    int m_margin = 0; ///< On each side, in widths and heights of the picture.
};

} // namespace loam
