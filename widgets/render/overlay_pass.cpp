#include "widgets/render/overlay_pass.h"

#include "shaders.inc"

#include <glm/gtc/matrix_transform.hpp>

namespace loam {

OverlayPass::OverlayPass(gl::QuadIndices& indices)
    : m_indices(indices), m_program({shaders::flatVert}, {shaders::flatFrag})
{
}

const gl::Program& OverlayPass::begin(const glm::mat4& viewProjection) const
{
    m_program.use();
    m_program.set("viewProjection", viewProjection);
    m_program.set("opacity", 1.0f);
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(-1, -4);
    return m_program;
}

void OverlayPass::draw(const Frame& frame, const glm::mat4& viewProjection)
{
    const Overlay& overlay = frame.overlay;
    begin(viewProjection);

    std::erase_if(m_kept,
                  [&](const auto& entry) { return std::ranges::count(overlay.kept, entry.first) == 0; });
    for (const auto& quads : overlay.kept) {
        if (!m_kept.contains(quads)) {
            m_kept.emplace(quads, upload(*quads));
        }
        m_kept.at(quads).draw();
    }
    upload(overlay.surfaces).draw();

    // Lines lie on edges, where the faces beside them would cover half their width.
    glDisable(GL_CULL_FACE);
    const glm::vec3 eye = frame.camera.position;
    const glm::mat4 nearer =
        frame.camera.parallelHeight
            ? glm::translate(glm::mat4(1), frame.camera.angles.forward() * -0.3f)
            : glm::translate(glm::scale(glm::translate(glm::mat4(1), eye), glm::vec3(0.99f)), -eye);
    m_program.set("viewProjection", viewProjection * nearer);
    const gl::QuadMesh lines = upload(overlay.lines);
    lines.draw();
    glDepthFunc(GL_GREATER);
    m_program.set("opacity", 0.25f);
    lines.draw();
    glDepthFunc(GL_LEQUAL);
    glDisable(GL_POLYGON_OFFSET_FILL);

    glDisable(GL_DEPTH_TEST);
    const glm::vec2 half = glm::vec2(frame.size) / frame.pixelRatio / 2.0f;
    m_program.set("viewProjection", glm::ortho(-half.x, half.x, -half.y, half.y));
    m_program.set("opacity", 1.0f);
    upload(overlay.screen).draw();
    glEnable(GL_CULL_FACE);
}

gl::QuadMesh uploadFlat(const FlatQuads& quads, gl::QuadIndices& indices)
{
    return {std::span(quads.vertices),
            {sizeof(FlatVertex),
             {{3, GL_FLOAT, offsetof(FlatVertex, place)},
              {4, GL_UNSIGNED_BYTE, offsetof(FlatVertex, colour), true}}},
            indices};
}

} // namespace loam
