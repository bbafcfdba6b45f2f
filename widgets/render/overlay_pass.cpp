#include "widgets/render/overlay_pass.h"

#include "core/base/pieces.h"
#include "shaders.inc"

#include <glm/gtc/matrix_transform.hpp>

namespace loam {
namespace {

Box boundsOf(std::span<const FlatVertex> vertices)
{
    Box bounds{vertices.front().place, vertices.front().place};
    for (const FlatVertex& vertex : vertices) {
        bounds = {glm::min(bounds.min, vertex.place), glm::max(bounds.max, vertex.place)};
    }
    return bounds;
}

} // namespace

OverlayPass::OverlayPass(gl::QuadIndices& indices)
    : m_indices(indices), m_program({shaders::flatVert}, {shaders::flatFrag})
{
}

void OverlayPass::begin(const glm::mat4& viewProjection) const
{
    m_program.use();
    m_program.set("viewProjection", viewProjection);
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(-1, -4);
}

void OverlayPass::draw(Commands& commands, const Frame& frame, const GuardBand& band)
{
    const glm::mat4 viewProjection = frame.viewProjection();
    const Overlay& overlay = frame.overlay;
    std::erase_if(m_kept,
                  [&](const auto& entry) { return std::ranges::count(overlay.kept, entry.first) == 0; });
    commands.add([this, shrunk = band.shrunk(viewProjection)] {
        begin(shrunk);
        setOpacity(1);
    });
    for (const auto& quads : overlay.kept) {
        drawKept(commands, quads, Frustum(viewProjection));
    }
    drawOnce(commands, overlay.surfaces);
    commands.add([] { glDisable(GL_CULL_FACE); });
    drawLines(commands, frame, band.shrunk(viewProjection));
    commands.add([this, band, half = glm::vec2(frame.size) / frame.pixelRatio / 2.0f] {
        glDisable(GL_POLYGON_OFFSET_FILL);
        glDisable(GL_DEPTH_TEST);
        m_program.set("viewProjection", band.shrunk(glm::ortho(-half.x, half.x, -half.y, half.y)));
    });
    drawOnce(commands, overlay.screen);
    commands.add([] { glEnable(GL_CULL_FACE); });
}

void OverlayPass::drawKept(Commands& commands, const std::shared_ptr<const FlatQuads>& quads,
                           const Frustum& frustum)
{
    constexpr std::size_t patchVertices = 4096;
    std::vector<std::optional<Patch>>& patches = m_kept[quads];
    const auto pieces = piecesOf(std::span(quads->vertices), patchVertices);
    patches.resize(pieces.size());
    for (std::size_t index = 0; std::optional<Patch> & patch : patches) {
        const std::span vertices = pieces[index++];
        const auto draw = [this, &patch, vertices] {
            if (!patch) {
                patch = {boundsOf(vertices), uploadFlat(vertices, m_indices)};
            }
            patch->mesh.draw();
        };
        if (!patch || frustum.mayContain(patch->bounds)) {
            commands.add(draw, static_cast<int>(vertices.size() / 4));
        }
    }
}

void OverlayPass::drawLines(Commands& commands, const Frame& frame, const glm::mat4& viewProjection)
{
    // Lines lie on edges, where the faces beside them would cover half their width.
    const glm::vec3 eye = frame.camera.position;
    const glm::mat4 nearer =
        frame.camera.parallelHeight
            ? glm::translate(glm::mat4(1), frame.camera.angles.forward() * -0.3f)
            : glm::translate(glm::scale(glm::translate(glm::mat4(1), eye), glm::vec3(0.99f)), -eye);
    commands.add([this, placed = viewProjection * nearer] {
        m_program.set("viewProjection", placed);
        glDepthFunc(GL_GREATER);
        setOpacity(0.25f);
    });
    drawOnce(commands, frame.overlay.lines);
    commands.add([this] {
        glDepthFunc(GL_LEQUAL);
        setOpacity(1);
    });
    drawOnce(commands, frame.overlay.lines);
}

void OverlayPass::drawOnce(Commands& commands, const FlatQuads& quads)
{
    commands.addQuads(std::span(quads.vertices),
                      [this](std::span<const FlatVertex> part) { uploadFlat(part, m_indices).draw(); });
}

gl::QuadMesh uploadFlat(std::span<const FlatVertex> vertices, gl::QuadIndices& indices)
{
    return {vertices,
            {sizeof(FlatVertex),
             {{3, GL_FLOAT, offsetof(FlatVertex, place)},
              {4, GL_UNSIGNED_BYTE, offsetof(FlatVertex, colour), true}}},
            indices};
}

} // namespace loam
