#pragma once

#include "core/base/translatable.h"

#include <array>
#include <string_view>

namespace loam {

/// The constants that move walkers, per tick. Each has the game's own type, since rounding shows in a long
/// walk.
struct Physics {
    double gravity = 0.08;
    float jumpVelocity = 0.5f;
    float groundAcceleration = 0.1f;
    float airAcceleration = 0.02f;
    float groundFriction = 0.7f;
    double zombieJumpChance = 0.08;
    float zombieTurnNoise = 0.08f;

    bool operator==(const Physics&) const = default;
};

struct PhysicsPreset {
    std::string_view key; ///< Permanent: files and scripts hold it.
    const char* name;     ///< English.
    Physics physics;
};

/// The first is the default. "Floaty" has the constants of the 60-tick build rd-132328.
inline constexpr std::array physicsPresets{
    PhysicsPreset{"shipped", LOAM_TEXT("Core", "As shipped"), {}},
    PhysicsPreset{"floaty", LOAM_TEXT("Core", "Floaty"), {0.005, 0.12f, 0.02f, 0.005f, 0.8f, 0.01, 0.01f}},
};

} // namespace loam
