#include "widgets/render/chunk_meshes.h"

#include "core/mesh/blend_order.h"
#include "core/mesh/faces.h"
#include "widgets/render/frame.h"
#include "widgets/render/overlay_pass.h"

#include <algorithm>
#include <limits>

namespace loam {
namespace {

struct BlockVertex {
    glm::i16vec4 placeAndLayer;
    glm::i16vec2 texel;
    glm::i8vec4 outwardAndShade;
    Colour tint;
};

const gl::Layout blockLayout{sizeof(BlockVertex),
                             {{4, GL_SHORT, offsetof(BlockVertex, placeAndLayer)},
                              {2, GL_SHORT, offsetof(BlockVertex, texel)},
                              {4, GL_BYTE, offsetof(BlockVertex, outwardAndShade)},
                              {4, GL_UNSIGNED_BYTE, offsetof(BlockVertex, tint)}}};

const Cell percentShades(glm::round(glm::vec3(shadeOf(Face::East), shadeOf(Face::Up), shadeOf(Face::South)) *
                                    100.0f));

int dot(Cell a, Cell b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

Colour tintAndFlags(const Quad& quad)
{
    return {quad.tint, (quad.isLowered ? Lowered : 0) | (quad.glows ? Glowing : 0) |
                           (quad.face == Face::Down ? Underside : 0)};
}

void addFace(std::vector<BlockVertex>& vertices, const Quad& quad)
{
    const int shade = percentShades[axisOf(quad.face)];
    const Cell right = textureRight(quad.face);
    const Cell down = textureDown(quad.face);
    const Cell inPlane = 1 - glm::abs(normalOf(quad.face));
    for (const Cell corner : cornersOf(quad.face)) {
        const Cell place = Cell(quad.min) + (Cell(quad.max) - Cell(quad.min)) * corner;
        vertices.push_back({{place, layerOf(quad.texture)},
                            {dot(place, right), dot(place, down)},
                            {(corner * 2 - 1) * inPlane, quad.lit ? shade : -shade},
                            tintAndFlags(quad)});
    }
}

/// Along the ground, from the left of each of a cross's two blades to its right. The first faces +x and +z.
constexpr std::array<glm::ivec2, 2> blades{{{1, -1}, {1, 1}}};

/// A quad that is 1 wide, through the middle of the cell.
void addBlade(std::vector<BlockVertex>& vertices, const Quad& cross, glm::ivec2 toward)
{
    constexpr int reach = 6; // Half the width, times cos 45 degrees, to the nearest unit.
    const Cell middle = Cell(cross.min + cross.max) / 2;
    for (const Cell corner : cornersOf(Face::South)) {
        const glm::ivec2 offset = toward * (corner.x * 2 - 1) * reach;
        vertices.push_back({{middle.x + offset.x, corner.y == 1 ? cross.max.y : cross.min.y,
                             middle.z + offset.y, layerOf(cross.texture)},
                            glm::ivec2(corner.x, 1 - corner.y) * quadUnits,
                            {0, 0, 0, cross.lit ? 100 : -100},
                            tintAndFlags(cross)});
    }
}

/// Dark at the wall, and clear a little way from it.
FlatQuads creaseQuads(std::span<const Crease> creases, glm::vec3 origin)
{
    constexpr float width = 0.7f;
    constexpr int darkness = 105;
    FlatQuads quads;
    for (const Crease& crease : creases) {
        const int axis = axisOf(crease.toward);
        const int wallSide = isPositive(crease.toward) ? 1 : 0;
        Box box = crease.cells.box().moved(origin);
        (wallSide == 1 ? box.min : box.max)[axis] += wallSide == 1 ? 1 - width : width - 1;
        for (const Cell corner : cornersOf(crease.face)) {
            quads.vertices.push_back({glm::mix(box.min, box.max, glm::bvec3(corner)),
                                      Colour(0, 0, 0, corner[axis] == wallSide ? darkness : 0)});
        }
    }
    return quads;
}

} // namespace

UploadedChunk::UploadedChunk(const ChunkMesh& mesh, const CellBox& cells, gl::QuadIndices& indices)
    : m_origin(cells.min), m_blended(cutForSorting(mesh.groups[ChunkMesh::translucentGroup]))
{
    std::vector<BlockVertex> vertices;
    vertices.reserve(mesh.quadCount() * 4);
    glm::i16vec3 min(std::numeric_limits<std::int16_t>::max());
    glm::i16vec3 max(std::numeric_limits<std::int16_t>::min());
    for (int group = 0; group < ChunkMesh::groupCount; ++group) {
        for (const Quad& quad : mesh.groups[group]) {
            if (!quad.isCross) {
                addFace(vertices, quad);
            }
            min = glm::min(min, glm::min(quad.min, quad.max));
            max = glm::max(max, glm::max(quad.min, quad.max));
        }
        m_starts[group + 1] = static_cast<int>(vertices.size() / 4);
    }
    for (int group = ChunkMesh::groupCount; const glm::ivec2 toward : blades) {
        for (const Quad& quad : mesh.groups[ChunkMesh::cutOutGroup]) {
            if (quad.isCross) {
                addBlade(vertices, quad, toward);
            }
        }
        m_starts[++group] = static_cast<int>(vertices.size() / 4);
    }
    m_bounds = Box{glm::vec3(min) / float{quadUnits}, glm::vec3(max) / float{quadUnits}}.moved(m_origin);
    m_bounds.min.y -= 0.1f; // For liquids.
    m_mesh = std::make_unique<gl::QuadMesh>(std::span<const BlockVertex>(vertices), blockLayout, indices);
    if (!mesh.creases.empty()) {
        m_creases =
            std::make_unique<gl::QuadMesh>(uploadFlat(creaseQuads(mesh.creases, m_origin).vertices, indices));
    }
}

void UploadedChunk::drawOpaque(Commands& commands, const gl::Program& program, const Camera& camera) const
{
    const glm::vec3 forward = camera.angles.forward();
    const auto isTurnedAway = [&](Face face) {
        const int axis = axisOf(face);
        if (camera.parallelHeight) {
            return (forward[axis] > 0) == isPositive(face);
        }
        return isPositive(face) ? camera.position[axis] < m_bounds.min[axis]
                                : camera.position[axis] > m_bounds.max[axis];
    };
    // Neighbouring groups go in one call, and a few quads are culled for less than another call costs.
    constexpr int fewQuads = 24;
    int first = 0;
    for (const Face face : allFaces) {
        const bool partsACall = m_starts[first] < m_starts[indexOf(face)] && face != allFaces.back();
        if (isTurnedAway(face) &&
            (!partsACall || m_starts[indexOf(face) + 1] - m_starts[indexOf(face)] > fewQuads)) {
            drawGroups(commands, program, first, indexOf(face));
            first = indexOf(face) + 1;
        }
    }
    drawGroups(commands, program, first, ChunkMesh::cutOutGroup);
}

void UploadedChunk::drawGroups(Commands& commands, const gl::Program& program, int first, int end) const
{
    commands.addRange(m_starts[first], m_starts[end], [this, &program](int firstQuad, int count) {
        program.set("origin", m_origin);
        m_mesh->draw(firstQuad, count);
    });
}

void UploadedChunk::drawTranslucent(Commands& commands, const gl::Program& program, Cell eye,
                                    gl::QuadIndices& indices) const
{
    if (m_blended.empty()) {
        drawGroups(commands, program, ChunkMesh::translucentGroup, ChunkMesh::markerGroup);
        return;
    }
    const auto count = static_cast<int>(m_blended.size());
    if (const Cell near = glm::clamp(eye - Cell(m_origin), -1, chunkSide);
        std::exchange(m_sortedFor, near) != near) {
        commands.add(
            [this, near, &indices] {
                sortFarToNear(m_blended, near);
                std::vector<BlockVertex> vertices;
                for (const Quad& quad : m_blended) {
                    addFace(vertices, quad);
                }
                m_sorted = std::make_unique<gl::QuadMesh>(std::span<const BlockVertex>(vertices), blockLayout,
                                                          indices);
            },
            count);
    }
    commands.addRange(0, count, [this, &program](int first, int some) {
        program.set("origin", m_origin);
        m_sorted->draw(first, some);
    });
}

void UploadedChunk::drawCrosses(Commands& commands, const gl::Program& program, const Camera& camera,
                                float viewPixels) const
{
    constexpr float smallPixels = 4;
    constexpr int first = ChunkMesh::groupCount;
    if (pixelsPerBlock(camera, viewPixels, m_bounds) >= smallPixels) {
        drawGroups(commands, program, first, first + 2);
        return;
    }
    const glm::vec3 sight =
        camera.parallelHeight ? camera.angles.forward() : m_bounds.centre() - camera.position;
    const int broader = first + (sight.x * sight.z > 0 ? 0 : 1);
    drawGroups(commands, program, broader, broader + 1);
}

void UploadedChunk::drawAtOnce(const gl::Program& program) const
{
    program.set("origin", m_origin);
    m_mesh->draw();
}

void UploadedChunk::drawCreases(Commands& commands) const
{
    commands.addRange(0, m_creases->quadCount(),
                      [this](int first, int count) { m_creases->draw(first, count); });
}

void ChunkMeshes::apply(Commands& commands, const std::shared_ptr<const MeshBatch>& batch,
                        gl::QuadIndices& indices)
{
    constexpr int quadsPerBuffer = 20; // That can be drawn in the time of making or freeing one.
    if (std::exchange(m_grid, batch->grid) != batch->grid) {
        for (std::unique_ptr<UploadedChunk>& chunk : m_chunks) {
            if (chunk) {
                commands.add([old = std::shared_ptr(std::move(chunk))]() mutable { old.reset(); },
                             quadsPerBuffer);
            }
        }
        commands.add([this, count = batch->grid.count()] {
            m_chunks.clear();
            m_chunks.resize(count);
            m_passages.assign(count, openPassages);
        });
    }
    for (const auto& entry : batch->meshes) {
        const auto upload = [this, batch, &entry, &indices] {
            const auto& [index, mesh] = entry;
            m_passages[index] = mesh.passages;
            m_chunks[index] = mesh.quadCount() > 0
                                  ? std::make_unique<UploadedChunk>(mesh, batch->grid.cellsOf(index), indices)
                                  : nullptr;
        };
        commands.add(upload, static_cast<int>(entry.second.quadCount()) + quadsPerBuffer);
    }
}

std::vector<const UploadedChunk*> ChunkMeshes::visible(const Frustum& frustum, glm::vec3 eye,
                                                       const Camera* camera) const
{
    const std::vector<bool> inSight =
        camera != nullptr && m_grid ? chunksInSight(*m_grid, m_passages, *camera) : std::vector<bool>();
    std::vector<std::pair<float, std::size_t>> byDistance;
    for (std::size_t index = 0; index < m_chunks.size(); ++index) {
        if (const auto& chunk = m_chunks[index];
            chunk && (inSight.empty() || inSight[index]) && frustum.mayContain(chunk->bounds())) {
            byDistance.emplace_back(distanceTo(chunk->bounds(), eye), index);
        }
    }
    std::ranges::sort(byDistance);
    std::vector<const UploadedChunk*> chunks;
    chunks.reserve(byDistance.size());
    for (const auto& [distance, index] : byDistance) {
        chunks.push_back(m_chunks[index].get());
    }
    return chunks;
}

} // namespace loam
