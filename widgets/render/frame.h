#pragma once

#include "core/edit/playtest.h"
#include "core/mesh/faces.h"
#include "core/mesh/rebuild.h"
#include "core/mesh/zombie_model.h"
#include "core/tiles/swatches.h"
#include "widgets/render/overlay.h"

namespace loam {

/// The defaults are the game's.
struct Lighting {
    glm::vec3 sky{0.5f, 0.8f, 1.0f};
    /// The colour, and the density for each block of distance.
    glm::vec4 litFog{glm::vec3(0xFE, 0xFB, 0xFA) / 255.0f, 0.001f};
    glm::vec4 shadowFog{glm::vec3(0x0E, 0x0B, 0x0A) / 255.0f, 0.06f};
    glm::vec3 fogCurve{1, 0, 0}; ///< As surface.frag takes it.
    glm::vec3 sunTint{1};
    glm::vec3 shadowTint{shadowShade};
    float undersideShade = 1;
    glm::vec3 relief{0}; ///< As blocks.vert takes it.
};

/// For the alpha of a vertex's tint.
enum VertexFlag : std::uint8_t { Lowered = 1, Glowing = 2, Underside = 4 };

/// A cell's layer in the texture of an atlas.
constexpr int layerOf(AtlasCell cell)
{
    return cell < firstSwatch ? cell + swatchCount : cell - firstSwatch;
}

struct ZombieInstance {
    glm::vec3 neck;
    float heading;
    glm::vec2 head;
    glm::vec2 flap;
    float swing;
    float shade; ///< Negative in shadow.
};

/// For blocks.vert, in floats.
struct SpriteVertex {
    glm::vec4 placeAndLayer;
    glm::vec2 texel;
    glm::vec4 outwardAndShade;
    Colour tint{255, 255, 255, 0};
};

/// What lies around a level, as quads.
struct Scenery {
    std::vector<SpriteVertex> sky;
    std::vector<SpriteVertex> ground; ///< With an ocean that needs no blending.
    std::vector<SpriteVertex> ocean;
    std::vector<SpriteVertex> clouds;
    glm::vec4 clearing{0, 0, 1e-6f, 1e-6f}; ///< As surface.frag takes it.
    bool groundHasHoles = false;
    bool isAboveClouds = false;
    float farthest = 0;
    float nearest = 1e9f;
};

/// Blocks that are not the level's: a floating paste, or a sketch. They are uploaded once, for as long as
/// each frame names them.
struct Model {
    std::shared_ptr<const MeshBatch> meshes;
    glm::vec3 corner{0};
    float scale = 1;
    float opacity = 1;
};

/// A tile drawn over the view.
struct TileIcon {
    ChunkMesh mesh;
    glm::ivec2 corner; ///< In device pixels from the lower left, as is the side.
    int side;
};

/// All that is drawn besides the chunks, as plain values: it can be drawn again while the level is busy.
struct Frame {
    Camera camera;
    glm::ivec2 size{1};   ///< In device pixels.
    float pixelRatio = 1; ///< Device pixels for each pixel of the overlay.
    Box bounds;           ///< Around all that is drawn.
    std::shared_ptr<const TileTable> tiles = TileTable::standard();
    Lighting lighting;
    Scenery scenery;
    /// For a view from above: how much light the ground gets for its slope, where 128 is level. Otherwise
    /// empty.
    Raster<std::uint8_t> slopes;
    int slopeStride = 1; ///< Columns for each of those.
    std::vector<ZombieInstance> zombies;
    std::vector<SpriteVertex> figures; ///< Zombies too far or too many for the model.
    std::vector<SpriteVertex> debris;
    std::vector<Model> models;
    bool showsLevel = true;
    bool showsMarkers = false;
    bool eyeIsBuried = false;   ///< From inside the ground, nothing is hidden.
    bool eyeIsImmersed = false; ///< Then translucent faces are seen from behind too.
    int ceiling = maxSide;
    Overlay overlay;
    std::vector<TileIcon> icons;

    Frame() = default;
    /// The camera takes the aspect of `pixels`.
    Frame(const Camera& view, glm::ivec2 pixels, float ratio, const Level& level);

    glm::mat4 viewProjection() const
    {
        return camera.viewProjection(bounds, scenery.farthest, scenery.nearest);
    }

    /// A small square at `point` that nothing hides.
    void addHandle(glm::vec3 point, Colour colour);
    /// Along the bottom, for a view that has no dock to show it.
    void addHotbar(const Hotbar& hotbar, const Level& level);
    void addDebris(std::span<const Particle> particles, const Level& level, float tickFraction);
};

bool isBuried(const Camera& camera, const Level& level);
/// The simulation's own time.
double secondsOf(const Scene& scene, float tickFraction);
/// `brightness`, made negative if the place is in shadow.
float signedShade(float brightness, const Level& level, glm::vec3 place);

/// The player's view, with the game's light and HUD.
Frame playtestFrame(const Playtest& playtest, const Scene& scene, const Camera& lens, glm::ivec2 pixels,
                    float ratio, TileId held, float tickFraction);

} // namespace loam
