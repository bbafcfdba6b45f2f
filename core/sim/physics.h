#pragma once

#include <span>
#include <string_view>

namespace loam {

/// The constants that move walkers, per tick. Where the game has a float, the rules round them to one.
struct Physics {
    double gravity = 0.08;
    double jumpVelocity = 0.5;
    double groundAcceleration = 0.1;
    double airAcceleration = 0.02;
    double groundFriction = 0.7;
    double zombieJumpChance = 0.08;
    double zombieTurnNoise = 0.08;

    bool operator==(const Physics&) const = default;
};

struct PhysicsPreset {
    std::string_view key; ///< Permanent: scripts hold it.
    const char* name;     ///< English.
    Physics physics;
};

/// The first is the default.
std::span<const PhysicsPreset> physicsPresets();

/// One row for each constant. The dock and the file's metadata both read these.
struct PhysicsConstant {
    std::string_view key; ///< Permanent: files hold it.
    const char* label;    ///< English.
    double min;
    double max;
    double Physics::* field;
};

std::span<const PhysicsConstant> physicsConstants();

} // namespace loam
