#include "widgets/render/renderer.h"

#include "shaders.inc"
#include "widgets/render/chunk_meshes.h"
#include "widgets/render/crowd.h"
#include "widgets/render/overlay_pass.h"
#include "widgets/render/zombie_mesh.h"

#include <glm/gtc/matrix_transform.hpp>

namespace loam {
namespace {

constexpr auto seeThrough = "#define SEE_THROUGH\n";

/// Each cell of the image becomes a layer, so that a merged face can repeat it and mipmaps do not bleed.
gl::Texture layersOf(const Image& image, int cellsPerSide)
{
    const glm::ivec2 cell = glm::ivec2(image.width, image.height) / cellsPerSide;
    std::vector<Colour> layers;
    layers.reserve(image.pixels.size());
    for (int layer = 0; layer < cellsPerSide * cellsPerSide; ++layer) {
        const glm::ivec2 corner = glm::ivec2(layer % cellsPerSide, layer / cellsPerSide) * cell;
        for (int y = 0; y < cell.y; ++y) {
            std::copy_n(&image.at(corner.x, corner.y + y), cell.x, std::back_inserter(layers));
        }
    }
    gl::Texture texture;
    glBindTexture(GL_TEXTURE_2D_ARRAY, texture.name());
    glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_RGBA8, cell.x, cell.y, cellsPerSide * cellsPerSide, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, layers.data());
    glGenerateMipmap(GL_TEXTURE_2D_ARRAY);
    // Filtering between texels or levels would double the cost of a frame on a software rasteriser.
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, GL_NEAREST_MIPMAP_NEAREST);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    return texture;
}

void use(const gl::Program& program, const glm::mat4& viewProjection, const Lighting& lighting)
{
    program.use();
    program.set("viewProjection", viewProjection);
    program.set("litFog", lighting.litFog);
    program.set("shadowFog", lighting.shadowFog);
    program.set("shadowTint", lighting.shadowTint);
    program.set("opacity", 1.0f);
}

/// Sets all state that a frame relies on, since the window system draws with the same context.
void begin(const Frame& frame)
{
    glViewport(0, 0, frame.size.x, frame.size.y);
    glDisable(GL_BLEND);
    glDisable(GL_SCISSOR_TEST);
    glEnable(GL_CULL_FACE);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    glDepthMask(GL_TRUE);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    glActiveTexture(GL_TEXTURE0);
    glClearColor(frame.lighting.sky.r, frame.lighting.sky.g, frame.lighting.sky.b, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

} // namespace

class Renderer::Implementation {
public:
    Implementation(const Image& atlas, const Image& skin)
        : m_atlas(layersOf(atlas, 16)), m_skin(layersOf(skin, 1)), m_figure(layersOf(figureOf(skin), 1))
    {
    }

    void setAtlas(const Image& atlas) { m_atlas = layersOf(atlas, 16); }
    void apply(const MeshBatch& batch) { m_level.apply(batch, m_indices); }

    void draw(const Frame& frame)
    {
        begin(frame);
        const glm::mat4 viewProjection = frame.camera.viewProjection(frame.bounds);
        const Chunks chunks = frame.showsLevel
                                  ? m_level.visible(Frustum(viewProjection), frame.camera.position,
                                                    frame.eyeIsBuried ? nullptr : &frame.camera)
                                  : Chunks();

        // Nothing below lets alpha in the framebuffer fall under 1, or the desktop would show through.
        drawSolids(chunks, frame, viewProjection);
        glEnable(GL_BLEND);
        drawModels(frame, viewProjection);
        glDepthMask(GL_FALSE);
        drawCreases(chunks, frame, viewProjection);
        use(m_seeThrough, viewProjection, frame.lighting);
        glDisable(GL_CULL_FACE); // A swimmer sees the surface from below.
        for (std::size_t left = chunks.size(); left > 0; --left) {
            chunks[left - 1]->drawGroup(m_seeThrough, ChunkMesh::translucentGroup);
        }
        glEnable(GL_CULL_FACE);
        m_overlay.draw(frame, viewProjection);
        glDepthMask(GL_TRUE);
        if (!frame.icons.empty()) {
            drawIcons(frame.icons);
        }
    }

private:
    using Chunks = std::vector<const UploadedChunk*>;

    void drawSolids(const Chunks& chunks, const Frame& frame, const glm::mat4& viewProjection)
    {
        if (!frame.zombies.empty()) {
            glBindTexture(GL_TEXTURE_2D_ARRAY, m_skin.name());
            use(m_zombieProgram, viewProjection, frame.lighting);
            m_zombieProgram.set("unit", zombieUnit);
            m_zombies.draw(frame.zombies);
        }
        glBindTexture(GL_TEXTURE_2D_ARRAY, m_atlas.name());
        use(m_opaque, viewProjection, frame.lighting);
        for (const UploadedChunk* chunk : chunks) {
            chunk->drawOpaque(m_opaque, frame.camera);
        }
        use(m_seeThrough, viewProjection, frame.lighting);
        m_seeThrough.set("opacity", 255.0f);
        for (const UploadedChunk* chunk : chunks) {
            chunk->drawGroup(m_seeThrough, ChunkMesh::cutOutGroup);
        }
        drawSprites(frame.figures, m_figure);
        drawSprites(frame.debris, m_atlas);
    }

    void drawSprites(std::span<const SpriteVertex> vertices, const gl::Texture& texture)
    {
        glBindTexture(GL_TEXTURE_2D_ARRAY, texture.name());
        m_seeThrough.set("origin", glm::vec3(0));
        gl::QuadMesh(vertices,
                     {sizeof(SpriteVertex),
                      {{4, GL_FLOAT, offsetof(SpriteVertex, placeAndLayer)},
                       {2, GL_FLOAT, offsetof(SpriteVertex, texel)},
                       {4, GL_FLOAT, offsetof(SpriteVertex, outwardAndShade)}}},
                     m_indices)
            .draw();
    }

    void drawModels(const Frame& frame, const glm::mat4& viewProjection)
    {
        std::erase_if(m_models, [&](const auto& entry) {
            return std::ranges::count(frame.models, entry.first, &Model::meshes) == 0;
        });
        glEnable(GL_POLYGON_OFFSET_FILL);
        glPolygonOffset(-1, -2);
        for (const Model& model : frame.models) {
            const auto [entry, isNew] = m_models.try_emplace(model.meshes);
            if (isNew) {
                entry->second.apply(*model.meshes, m_indices);
            }
            const glm::mat4 placed =
                glm::scale(glm::translate(viewProjection, model.corner), glm::vec3(model.scale));
            use(m_seeThrough, placed, frame.lighting);
            m_seeThrough.set("opacity", model.opacity);
            for (const UploadedChunk* chunk : entry->second.visible(
                     Frustum(placed), (frame.camera.position - model.corner) / model.scale)) {
                chunk->drawAll(m_seeThrough);
            }
        }
        glDisable(GL_POLYGON_OFFSET_FILL);
    }

    void drawCreases(const Chunks& chunks, const Frame& frame, const glm::mat4& viewProjection) const
    {
        const gl::Program& program = m_overlay.begin(viewProjection);
        for (const UploadedChunk* chunk : chunks) {
            // They fade out before the distance at which they are no longer made.
            const float pixels =
                pixelsPerBlock(frame.camera, static_cast<float>(frame.size.y), chunk->bounds());
            if (const float strength = std::min(pixels / MeshView::creasePixels - 1, 1.0f);
                chunk->hasCreases() && strength > 0) {
                program.set("opacity", strength);
                chunk->drawCreases();
            }
        }
        glDisable(GL_POLYGON_OFFSET_FILL);
    }

    void drawIcons(std::span<const TileIcon> icons)
    {
        glEnable(GL_DEPTH_TEST);
        glClear(GL_DEPTH_BUFFER_BIT);
        Camera camera = Camera::looking({3, 2.5f, 3}, glm::vec3(0.5f));
        camera.parallelHeight = 2.4f;
        use(m_seeThrough, camera.viewProjection(wholeCell), Lighting::game());
        for (const TileIcon& icon : icons) {
            glViewport(icon.corner.x, icon.corner.y, icon.side, icon.side);
            UploadedChunk(icon.mesh, CellBox::of(Cell(0)), m_indices).drawAll(m_seeThrough);
        }
    }

    gl::QuadIndices m_indices;
    gl::Texture m_atlas;
    gl::Texture m_skin;
    gl::Texture m_figure;
    gl::Program m_opaque{{shaders::lightGlsl, shaders::blocksVert}, {shaders::surfaceFrag}};
    gl::Program m_seeThrough{{shaders::lightGlsl, shaders::blocksVert}, {seeThrough, shaders::surfaceFrag}};
    gl::Program m_zombieProgram{{shaders::lightGlsl, shaders::zombieVert}, {shaders::surfaceFrag}};
    ChunkMeshes m_level;
    std::map<std::shared_ptr<const MeshBatch>, ChunkMeshes> m_models;
    ZombieMesh m_zombies{m_indices};
    OverlayPass m_overlay{m_indices};
};

Renderer::Renderer(const Image& atlas, const Image& skin)
    : m_implementation(std::make_unique<Implementation>(atlas, skin))
{
}

Renderer::~Renderer() = default;

void Renderer::setAtlas(const Image& atlas)
{
    m_implementation->setAtlas(atlas);
}

void Renderer::apply(const MeshBatch& batch)
{
    m_implementation->apply(batch);
}

void Renderer::draw(const Frame& frame)
{
    m_implementation->draw(frame);
}

std::size_t Renderer::meshBudget()
{
    const std::string_view name = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
    return name.starts_with("llvmpipe") ? 24'000'000 : RebuildQueue::defaultBudget;
}

} // namespace loam
