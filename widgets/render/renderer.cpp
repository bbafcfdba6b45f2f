#include "widgets/render/renderer.h"

#include "shaders.inc"
#include "widgets/render/cell_texture.h"
#include "widgets/render/chunk_meshes.h"
#include "widgets/render/crowd.h"
#include "widgets/render/overlay_pass.h"
#include "widgets/render/scenery.h"
#include "widgets/render/zombie_mesh.h"

#include <glm/gtc/matrix_transform.hpp>
#include <set>

namespace loam {
namespace {

constexpr auto seeThrough = "#define SEE_THROUGH\n";
constexpr auto clouds = "#define SEE_THROUGH\n#define CLOUDS\n";
constexpr auto slopes = "#define SEE_THROUGH\n#define SLOPES\n";

/// What a pass makes of a texel's alpha.
struct Alpha {
    float opacity = 1;
    float cutoff = 0;
};
constexpr Alpha hardEdges{255, 0.4f};

constexpr int softwareQuadsPerSlice = 8000;

/// Whether a custom block that is said to be opaque has a texture with holes. ClassiCube shows those.
bool hasHoles(const TileTable& tiles, const Image& atlas)
{
    std::set<AtlasCell> cells;
    for (const auto& [id, definition] : *tiles.definitions()) {
        if (const Tile& tile = tiles[tiles.rowOfId(id)]; tile.draw == DrawClass::Opaque) {
            cells.insert(tile.textures.begin(), tile.textures.end());
        }
    }
    return std::ranges::any_of(cells, [&](AtlasCell cell) {
        return std::ranges::any_of(cellImage(atlas, cell).pixels, [](Colour texel) { return texel.a < 128; });
    });
}

/// Sets all state that a frame relies on, since the window system draws with the same context.
void begin(const Frame& frame)
{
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
    explicit Implementation(const Image& skin)
        : m_skin(imageTexture(m_commands, skin)), m_figure(imageTexture(m_commands, figureOf(skin)))
    {
    }

    void setAtlas(std::shared_ptr<const Image> atlas) { m_newAtlas = std::move(atlas); }
    void apply(MeshBatch batch)
    {
        m_level.apply(m_commands, std::make_shared<const MeshBatch>(std::move(batch)), m_indices);
    }
    void drawSlice()
    {
        m_band.setViewport({0, 0}, m_frame.size);
        m_commands.runSlice();
    }
    bool isDrawing() const { return !m_commands.empty(); }

    void start(Frame frame)
    {
        m_frame = std::move(frame);
        m_viewProjection = m_frame.viewProjection();
        m_band = GuardBand(m_frame.size);
        if (m_newAtlas) {
            m_atlas = atlasTexture(m_commands, m_atlasImage = std::exchange(m_newAtlas, nullptr));
            m_tiles.reset();
        }
        if (std::exchange(m_tiles, m_frame.tiles) != m_frame.tiles) {
            m_opaqueHasHoles = hasHoles(*m_tiles, *m_atlasImage);
        }
        if (!m_frame.scenery.clouds.empty() && !m_clouds) {
            m_clouds = imageTexture(m_commands, cloudImage());
            m_cloudProgram.emplace(Pieces{shaders::lightGlsl, shaders::blocksVert},
                                   Pieces{clouds, shaders::surfaceFrag});
        }
        std::erase_if(m_models, [&](const auto& entry) {
            return std::ranges::count(m_frame.models, entry.first, &Model::meshes) == 0;
        });
        for (const Model& model : m_frame.models) {
            if (const auto [entry, isNew] = m_models.try_emplace(model.meshes); isNew) {
                entry->second.apply(m_commands, model.meshes, m_indices);
            }
        }
        m_commands.add([this] { drawAll(); }); // What can be seen is known only after the uploads.
    }

    const Frame& frame() const { return m_frame; }

private:
    using Chunks = std::vector<const UploadedChunk*>;
    using Pieces = std::initializer_list<const char*>;

    void drawAll()
    {
        begin(m_frame);
        const Chunks chunks = m_frame.showsLevel
                                  ? m_level.visible(Frustum(m_viewProjection), m_frame.camera.position,
                                                    m_frame.eyeIsBuried ? nullptr : &m_frame.camera)
                                  : Chunks();

        // Nothing below lets alpha in the framebuffer fall under 1, or the desktop would show through.
        drawZombies();
        drawSolids(chunks);
        drawSkyAndGround();
        m_commands.add([] { glEnable(GL_BLEND); });
        drawModels();
        m_commands.add([] { glDepthMask(GL_FALSE); });
        drawCreases(chunks);
        drawTranslucent(chunks);
        m_overlay.draw(m_commands, m_frame, m_band);
        m_commands.add([] { glDepthMask(GL_TRUE); });
        drawIcons();
    }

    void use(const gl::Program& program, const gl::Texture& texture, const glm::mat4& viewProjection,
             const Lighting& lighting, Alpha alpha = {})
    {
        m_commands.add([=, &program, &texture, shrunk = m_band.shrunk(viewProjection)] {
            glBindTexture(GL_TEXTURE_2D_ARRAY, texture.name());
            program.use();
            program.set("viewProjection", shrunk);
            program.set("litFog", lighting.litFog);
            program.set("shadowFog", lighting.shadowFog);
            program.set("shadowTint", lighting.shadowTint);
            program.set("sunTint", lighting.sunTint);
            program.set("fogCurve", lighting.fogCurve);
            program.set("undersideShade", lighting.undersideShade);
            program.set("relief", lighting.relief);
            program.set("opacity", alpha.opacity);
            program.set("cutoff", alpha.cutoff);
        });
    }

    void drawZombies()
    {
        if (!m_frame.zombies.empty()) {
            use(m_zombieProgram, m_skin, m_viewProjection, m_frame.lighting);
            m_commands.add(
                [this] {
                    m_zombieProgram.set("unit", zombieUnit);
                    m_zombies.draw(m_frame.zombies);
                },
                static_cast<int>(m_frame.zombies.size() * zombieParts.size() * allFaces.size()));
        }
    }

    const gl::Program& useForOpaque()
    {
        if (m_frame.slopes.pixels.empty()) {
            const gl::Program& program = m_opaqueHasHoles ? m_seeThrough : m_opaque;
            use(program, m_atlas, m_viewProjection, m_frame.lighting, hardEdges);
            return program;
        }
        if (!m_slopeProgram) {
            m_slopeProgram.emplace(Pieces{slopes, shaders::lightGlsl, shaders::blocksVert},
                                   Pieces{slopes, shaders::surfaceFrag});
        }
        use(*m_slopeProgram, m_atlas, m_viewProjection, m_frame.lighting,
            m_opaqueHasHoles ? hardEdges : Alpha{hardEdges.opacity});
        m_commands.add([this, &program = *m_slopeProgram] {
            glActiveTexture(GL_TEXTURE1);
            m_slopes = smoothTexture(m_frame.slopes);
            glActiveTexture(GL_TEXTURE0);
            program.set("slopes", 1);
            program.set("slopeScale", 1.0f / glm::vec3(Cell(m_frame.slopes.width, 1, m_frame.slopes.height) *
                                                       m_frame.slopeStride));
        });
        return *m_slopeProgram;
    }

    void drawSolids(const Chunks& chunks)
    {
        const gl::Program& opaque = useForOpaque();
        for (const UploadedChunk* chunk : chunks) {
            chunk->drawOpaque(m_commands, opaque, m_frame.camera);
            if (m_frame.showsMarkers) {
                chunk->drawGroups(m_commands, opaque, ChunkMesh::markerGroup, ChunkMesh::groupCount);
            }
        }
        use(m_seeThrough, m_atlas, m_viewProjection, m_frame.lighting, hardEdges);
        for (const UploadedChunk* chunk : chunks) {
            chunk->drawGroups(m_commands, m_seeThrough, ChunkMesh::cutOutGroup, ChunkMesh::translucentGroup);
        }
        drawCrosses(chunks, m_frame.camera);
        drawSprites(m_frame.debris, m_seeThrough);
        use(m_seeThrough, m_figure, m_viewProjection, m_frame.lighting, hardEdges);
        drawSprites(m_frame.figures, m_seeThrough);
    }

    /// After the level, which hides most of them.
    void drawSkyAndGround()
    {
        const Scenery& scenery = m_frame.scenery;
        if (scenery.sky.empty()) {
            return;
        }
        const gl::Program& ground = scenery.groundHasHoles ? m_seeThrough : m_opaque;
        use(ground, m_atlas, m_viewProjection, m_frame.lighting, hardEdges);
        drawSprites(scenery.ground, ground);
        glm::mat4 behindAll = m_viewProjection;
        for (int column = 0; column < 4; ++column) {
            behindAll[column].z = behindAll[column].w * 0.9999999f;
        }
        Lighting lighting = m_frame.lighting;
        lighting.fogCurve.z = 0; // So that the gradient starts overhead.
        use(m_opaque, m_atlas, behindAll, lighting);
        m_commands.add([] {
            glDisable(GL_CULL_FACE);
            glDepthMask(GL_FALSE);
        });
        drawSprites(scenery.sky, m_opaque);
        m_commands.add([] {
            glEnable(GL_CULL_FACE);
            glDepthMask(GL_TRUE);
        });
    }

    /// With culling off.
    void drawClouds()
    {
        if (m_clouds && m_cloudProgram && !m_frame.scenery.clouds.empty()) {
            use(*m_cloudProgram, *m_clouds, m_viewProjection, m_frame.lighting, hardEdges);
            m_commands.add(
                [this, &program = *m_cloudProgram] { program.set("clearing", m_frame.scenery.clearing); });
            drawSprites(m_frame.scenery.clouds, *m_cloudProgram);
        }
    }

    void drawCrosses(const Chunks& chunks, const Camera& camera)
    {
        m_commands.add([] { glDisable(GL_CULL_FACE); });
        for (const UploadedChunk* chunk : chunks) {
            chunk->drawCrosses(m_commands, m_seeThrough, camera, static_cast<float>(m_frame.size.y));
        }
        m_commands.add([] { glEnable(GL_CULL_FACE); });
    }

    /// `program` must be in use.
    void drawSprites(std::span<const SpriteVertex> vertices, const gl::Program& program)
    {
        m_commands.addQuads(vertices, [this, &program](std::span<const SpriteVertex> part) {
            program.set("origin", glm::vec3(0));
            gl::QuadMesh(part,
                         {sizeof(SpriteVertex),
                          {{4, GL_FLOAT, offsetof(SpriteVertex, placeAndLayer)},
                           {2, GL_FLOAT, offsetof(SpriteVertex, texel)},
                           {4, GL_FLOAT, offsetof(SpriteVertex, outwardAndShade)},
                           {4, GL_UNSIGNED_BYTE, offsetof(SpriteVertex, tint)}}},
                         m_indices)
                .draw();
        });
    }

    void drawModels()
    {
        m_commands.add([] {
            glEnable(GL_POLYGON_OFFSET_FILL);
            glPolygonOffset(-1, -2);
        });
        Lighting lighting = m_frame.lighting;
        lighting.relief = {}; // It goes by the level's heights.
        for (const Model& model : m_frame.models) {
            const glm::mat4 placed =
                glm::scale(glm::translate(m_viewProjection, model.corner), glm::vec3(model.scale));
            use(m_seeThrough, m_atlas, placed, lighting, {model.opacity, 0.02f});
            Camera camera = m_frame.camera;
            camera.position = (camera.position - model.corner) / model.scale;
            const Chunks chunks = m_models.at(model.meshes).visible(Frustum(placed), camera.position);
            drawCrosses(chunks, camera);
            for (const UploadedChunk* chunk : chunks) {
                chunk->drawOpaque(m_commands, m_seeThrough, camera);
                chunk->drawGroups(m_commands, m_seeThrough, ChunkMesh::cutOutGroup, ChunkMesh::groupCount);
            }
        }
    }

    void drawCreases(const Chunks& chunks)
    {
        m_commands.add([this] { m_overlay.begin(m_band.shrunk(m_viewProjection)); });
        for (const UploadedChunk* chunk : chunks) {
            // They fade out before the distance at which they are no longer made.
            const float pixels =
                pixelsPerBlock(m_frame.camera, static_cast<float>(m_frame.size.y), chunk->bounds());
            if (const float strength = std::min(pixels / MeshView::creasePixels - 1, 1.0f);
                chunk->hasCreases() && strength > 0) {
                m_commands.add([this, strength] { m_overlay.setOpacity(strength); });
                chunk->drawCreases(m_commands);
            }
        }
        m_commands.add([] { glDisable(GL_POLYGON_OFFSET_FILL); });
    }

    void drawTranslucent(Chunks chunks)
    {
        const Camera& camera = m_frame.camera;
        const Cell eye =
            cellAt(camera.position - camera.angles.forward() * (camera.parallelHeight ? 1e6f : 0));
        std::ranges::sort(chunks, std::greater(), [&](const UploadedChunk* chunk) {
            const Cell apart = glm::abs(chunk->origin() - (eye & -chunkSide));
            return apart.x + apart.y + apart.z;
        });
        m_commands.add([] { glDisable(GL_CULL_FACE); });
        if (!m_frame.scenery.isAboveClouds) {
            drawClouds();
        }
        use(m_seeThrough, m_atlas, m_viewProjection, m_frame.lighting);
        drawSprites(m_frame.scenery.ocean, m_seeThrough);
        // A body of water is one layer, however a line of sight leaves it. Only a swimmer sees its faces from
        // behind.
        if (!m_frame.eyeIsImmersed) {
            m_commands.add([] { glEnable(GL_CULL_FACE); });
        }
        for (const UploadedChunk* chunk : chunks) {
            chunk->drawTranslucent(m_commands, m_seeThrough, eye, m_indices);
        }
        if (m_frame.scenery.isAboveClouds) {
            drawClouds();
        }
        m_commands.add([] { glEnable(GL_CULL_FACE); });
    }

    void drawIcons()
    {
        if (m_frame.icons.empty()) {
            return;
        }
        m_commands.add([] {
            glEnable(GL_DEPTH_TEST);
            glClear(GL_DEPTH_BUFFER_BIT);
        });
        Camera camera = Camera::looking({3, 2.5f, 3}, glm::vec3(0.5f));
        camera.parallelHeight = 2.4f;
        use(m_seeThrough, m_atlas, camera.viewProjection(wholeCell), {}, {1, 0.02f});
        for (const TileIcon& icon : m_frame.icons) {
            m_commands.add([this, &icon] {
                m_band.setViewport(icon.corner, glm::ivec2(icon.side));
                UploadedChunk(icon.mesh, CellBox::of(Cell(0)), m_indices).drawAtOnce(m_seeThrough);
            });
        }
    }

    Frame m_frame;
    glm::mat4 m_viewProjection{1};
    GuardBand m_band;
    Commands m_commands{gl::isSoftware() ? softwareQuadsPerSlice : std::numeric_limits<int>::max()};
    gl::QuadIndices m_indices;
    std::shared_ptr<const Image> m_newAtlas;
    std::shared_ptr<const Image> m_atlasImage;
    std::shared_ptr<const TileTable> m_tiles;
    bool m_opaqueHasHoles = false;
    gl::Texture m_atlas;
    gl::Texture m_skin;
    gl::Texture m_figure;
    gl::Program m_opaque{{shaders::lightGlsl, shaders::blocksVert}, {shaders::surfaceFrag}};
    gl::Program m_seeThrough{{shaders::lightGlsl, shaders::blocksVert}, {seeThrough, shaders::surfaceFrag}};
    gl::Program m_zombieProgram{{shaders::lightGlsl, shaders::zombieVert}, {shaders::surfaceFrag}};
    // These are made when they are first needed.
    std::optional<gl::Program> m_slopeProgram;
    gl::Texture m_slopes;
    std::optional<gl::Texture> m_clouds;
    std::optional<gl::Program> m_cloudProgram;
    ChunkMeshes m_level;
    std::map<std::shared_ptr<const MeshBatch>, ChunkMeshes> m_models;

    ZombieMesh m_zombies{m_indices};
    OverlayPass m_overlay{m_indices};
};

Renderer::Renderer(std::shared_ptr<const Image> atlas, const Image& skin)
    : m_implementation(std::make_unique<Implementation>(skin))
{
    setAtlas(std::move(atlas));
}

Renderer::~Renderer() = default;

void Renderer::setAtlas(std::shared_ptr<const Image> atlas)
{
    m_implementation->setAtlas(std::move(atlas));
}

void Renderer::apply(MeshBatch batch)
{
    m_implementation->apply(std::move(batch));
}

void Renderer::start(Frame frame)
{
    m_implementation->start(std::move(frame));
}

void Renderer::drawSlice()
{
    m_implementation->drawSlice();
}

bool Renderer::isDrawing() const
{
    return m_implementation->isDrawing();
}

const Frame& Renderer::frame() const
{
    return m_implementation->frame();
}

void Renderer::draw(Frame frame)
{
    for (start(std::move(frame)); isDrawing();) {
        drawSlice();
    }
}

MeshBudget Renderer::meshBudget()
{
    return gl::isSoftware() ? MeshBudget{.bytes = 24'000'000, .coarsePixels = 5} : MeshBudget();
}

} // namespace loam
