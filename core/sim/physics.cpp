#include "core/sim/physics.h"

#include "core/base/translatable.h"

#include <array>

namespace loam {

std::span<const PhysicsPreset> physicsPresets()
{
    // "Floaty" has the constants of the 60-tick build rd-132328.
    static constexpr std::array table{
        PhysicsPreset{"shipped", LOAM_TEXT("Core", "As shipped"), {}},
        PhysicsPreset{"floaty", LOAM_TEXT("Core", "Floaty"), {0.005, 0.12, 0.02, 0.005, 0.8, 0.01, 0.01}},
    };
    return table;
}

std::span<const PhysicsConstant> physicsConstants()
{
    static constexpr std::array table{
        PhysicsConstant{"Gravity", LOAM_TEXT("Core", "Gravity"), 0.001, 0.5, &Physics::gravity},
        PhysicsConstant{"JumpVelocity", LOAM_TEXT("Core", "Jump speed"), 0, 2, &Physics::jumpVelocity},
        PhysicsConstant{"GroundAcceleration", LOAM_TEXT("Core", "Ground push"), 0.005, 0.5,
                        &Physics::groundAcceleration},
        PhysicsConstant{"AirAcceleration", LOAM_TEXT("Core", "Air push"), 0, 0.2, &Physics::airAcceleration},
        PhysicsConstant{"GroundFriction", LOAM_TEXT("Core", "Ground slide"), 0, 1, &Physics::groundFriction},
        PhysicsConstant{"ZombieJumpChance", LOAM_TEXT("Core", "Zombie jumps"), 0, 1,
                        &Physics::zombieJumpChance},
        PhysicsConstant{"ZombieTurnNoise", LOAM_TEXT("Core", "Zombie turns"), 0, 1,
                        &Physics::zombieTurnNoise},
    };
    return table;
}

} // namespace loam
