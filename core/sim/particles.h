#pragma once

#include "core/sim/body.h"
#include "core/terrain/random.h"

namespace loam {

/// A piece of debris from a broken tile.
struct Particle {
    static constexpr float side = 0.2f;

    Body body;
    AtlasCell texture = 0;
    Rgb tint{255};
    glm::vec2 patch{0}; ///< The corner of the part of the texture that it shows, in quarters of the cell.
    float scale = 1;
    int ticksLeft = 0;

    glm::vec3 centre(float tickFraction = 1) const
    {
        return body.feet(tickFraction) + glm::vec3(0, side / 2, 0);
    }
};

/// Adds the 64 particles of a tile broken at `cell`.
void burst(std::vector<Particle>& particles, Cell cell, const Tile& tile, Random& random);
void tickParticles(std::vector<Particle>& particles, const Level& level);

} // namespace loam
