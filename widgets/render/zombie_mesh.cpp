#include "widgets/render/zombie_mesh.h"

#include "core/mesh/faces.h"

namespace loam {
namespace {

struct ModelVertex {
    glm::vec3 corner;
    glm::vec3 pivot;
    glm::vec2 skin;
    glm::vec4 weights;
};

/// Where a face lies in the box's net: the lid and base above, then right, front, left and back in a row.
/// The model's y points down, so its Down face is the lid.
glm::ivec2 placeInNet(Face face, Size size)
{
    const std::array<glm::ivec2, 6> places{{{0, size.z},
                                            {size.z + size.x, size.z},
                                            {size.z, 0},
                                            {size.z + size.x, 0},
                                            {size.z, size.z},
                                            {2 * size.z + size.x, size.z}}};
    return places[indexOf(face)];
}

std::vector<ModelVertex> modelVertices()
{
    constexpr float inset = 0.02f; // Keeps samples off the neighbouring face of the skin.
    std::vector<ModelVertex> vertices;
    for (const ZombiePart& part : zombieParts) {
        for (const Face face : allFaces) {
            const glm::vec2 extent(axisOf(face) == 0 ? part.size.z : part.size.x,
                                   axisOf(face) == 1 ? part.size.z : part.size.y);
            const glm::vec2 origin(part.skinOrigin + placeInNet(face, part.size));
            // Backwards, because the shader mirrors the model.
            for (int turn = 3; turn >= 0; --turn) {
                const Cell unit = cornersOf(Face::South)[turn];
                const glm::vec2 texel = origin + inset + glm::vec2(1 - unit.x, unit.y) * (extent - 2 * inset);
                vertices.push_back({part.corner + cornersOf(face)[turn] * part.size,
                                    part.pivot,
                                    texel / glm::vec2(skinSize),
                                    {part.head, part.swing, part.flap}});
            }
        }
    }
    return vertices;
}

} // namespace

ZombieMesh::ZombieMesh(gl::QuadIndices& indices)
    : m_model(std::span<const ModelVertex>(modelVertices()),
              {sizeof(ModelVertex),
               {{3, GL_FLOAT, offsetof(ModelVertex, corner)},
                {3, GL_FLOAT, offsetof(ModelVertex, pivot)},
                {2, GL_FLOAT, offsetof(ModelVertex, skin)},
                {4, GL_FLOAT, offsetof(ModelVertex, weights)}}},
              indices)
{
    gl::attach(m_instances, {.stride = sizeof(ZombieInstance),
                             .attributes = {{4, GL_FLOAT, offsetof(ZombieInstance, neck)},
                                            {4, GL_FLOAT, offsetof(ZombieInstance, head)},
                                            {2, GL_FLOAT, offsetof(ZombieInstance, swing)}},
                             .firstLocation = 4,
                             .perInstance = true});
}

void ZombieMesh::draw(std::span<const ZombieInstance> zombies) const
{
    gl::upload(m_instances, zombies);
    m_model.drawInstances(static_cast<int>(zombies.size()));
}

} // namespace loam
