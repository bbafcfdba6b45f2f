#pragma once

#include "core/edit/playtest.h"
#include "core/mesh/mesher.h"
#include "core/mesh/zombie_model.h"
#include "widgets/render/overlay.h"

namespace loam {

struct Lighting {
    glm::vec3 sky;
    glm::vec4 litFog; ///< The colour, and the density for each block of distance.
    glm::vec4 shadowFog;
    glm::vec3 shadowTint;

    static Lighting game();
    /// For editing: shadows take the same thin fog as the rest, so they stay readable at any distance.
    static Lighting work(Size levelSize);
};

struct ZombieInstance {
    glm::vec3 neck;
    float heading;
    glm::vec2 head;
    glm::vec2 flap;
    float swing;
    float shade; ///< Negative in shadow.
};

struct DebrisVertex {
    glm::vec4 placeAndLayer;
    glm::vec2 texel;
    glm::vec4 outwardAndShade;
};

/// All that is drawn besides the chunks, as plain values: it can be drawn again while the level is busy.
struct Frame {
    Camera camera;
    glm::ivec2 size{1};   ///< In device pixels.
    float pixelRatio = 1; ///< Device pixels for each pixel of the overlay.
    Box bounds;           ///< Around all that is drawn.
    Lighting lighting = Lighting::game();
    std::vector<ZombieInstance> zombies;
    std::vector<DebrisVertex> debris;
    Overlay overlay;
    std::optional<ChunkMesh> heldTile;

    Frame() = default;
    /// The camera takes the aspect of `pixels`.
    Frame(const Camera& view, glm::ivec2 pixels, float ratio, Size levelSize, const Lighting& light);

    /// Those in view, posed for the moment `tickFraction` after the last tick.
    void addZombies(const Scene& scene, float tickFraction);
    void addDebris(std::span<const Particle> particles, const Level& level, float tickFraction);
};

/// The player's view, with the game's light and HUD.
Frame playtestFrame(const Playtest& playtest, const Scene& scene, const Camera& lens, glm::ivec2 pixels,
                    float ratio, TileId held, float tickFraction);

} // namespace loam
