#pragma once

#include "core/sim/body.h"
#include "core/terrain/random.h"

namespace loam {

inline constexpr int maxZombies = 100'000;

struct Zombie {
    Body body;
    Random random;     ///< Its own, so zombies can tick in any order.
    float turn = 0;    ///< Radians a tick.
    float phase = 0;   ///< Offsets its animation.
    float heading = 0; ///< Radians: it walks toward (sin, cos) in x and z.
    int number = 0;    ///< Names it in lists.
    bool frozen = false;

    static Zombie spawn(const Body& body, std::int64_t seed);

    void tick(const Physics& physics, const BlockView& blocks);
    bool operator==(const Zombie&) const = default;
};

/// Removes those that fell off the world, and ticks the others. Returns how many fell.
int tickZombies(std::vector<Zombie>& zombies, const Physics& physics, const Level& level);

/// The nearest that the ray meets within `distance`, or null.
const Zombie* zombieOnRay(const std::vector<Zombie>& zombies, const Ray& ray, float distance);

} // namespace loam
