#pragma once

#include "core/edit/playtest.h"
#include "core/mesh/rebuild.h"
#include "core/mesh/zombie_model.h"
#include "widgets/render/overlay.h"

namespace loam {

struct Lighting {
    glm::vec3 sky;
    glm::vec4 litFog; ///< The colour, and the density for each block of distance.
    glm::vec4 shadowFog;
    glm::vec3 shadowTint;

    /// With the level's own colours, where it has any.
    static Lighting game(const Properties& properties = {});
    /// For editing: shadows take the same thin fog as the rest, so they stay readable at any distance.
    static Lighting work(const Scene& scene);
};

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
    Colour tint{255};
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
    Lighting lighting = Lighting::game();
    std::vector<ZombieInstance> zombies;
    std::vector<SpriteVertex> figures; ///< Zombies too far or too many for the model.
    std::vector<SpriteVertex> debris;
    std::vector<Model> models;
    bool showsLevel = true;
    bool showsMarkers = false;
    bool eyeIsBuried = false; ///< From inside the ground, nothing is hidden.
    int ceiling = maxSide;
    Overlay overlay;
    std::vector<TileIcon> icons;

    Frame() = default;
    /// The camera takes the aspect of `pixels`.
    Frame(const Camera& view, glm::ivec2 pixels, float ratio, Size levelSize, const Lighting& light);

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
