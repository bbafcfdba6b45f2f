#pragma once

#include "core/edit/operation.h"

#include <set>

/// Operations on the level as a whole, and on what lives in it. Zombies go by their numbers.
namespace loam::op {

struct Extend {
    static constexpr auto name = LOAM_TEXT("Core", "Extend");
    Face side;
    int count;

    void applyTo(Edit& edit, EditContext& context) const;
};

struct MoveSpawn {
    static constexpr auto name = LOAM_TEXT("Core", "Move the spawn");
    Spawn spawn;

    void applyTo(Edit& edit, EditContext& context) const;
};

struct ChangeProperties {
    static constexpr auto name = LOAM_TEXT("Core", "Change properties");
    Properties properties;
    std::optional<Spawn> spawn; ///< None leaves it.

    void applyTo(Edit& edit, EditContext& context) const;
};

struct ChangeSimulation {
    static constexpr auto name = LOAM_TEXT("Core", "Change simulation settings");
    SimulationSettings settings;
    std::optional<std::int64_t> seed; ///< If there is one, the random ticks start afresh from it.

    void applyTo(Edit& edit, EditContext& context) const;
};

struct PlaceZombie {
    static constexpr auto name = LOAM_TEXT("Core", "Place zombies");
    Cell feet; ///< It is lifted until there is room.

    void applyTo(Edit& edit, EditContext& context) const;
};

struct ScatterZombies {
    static constexpr auto name = LOAM_TEXT("Core", "Place zombies");
    int count;
    std::int64_t seed;
    std::optional<CellBox> area; ///< None is the selection, or else the level.

    /// One dab of a brush.
    static ScatterZombies around(Cell centre, int radius, std::int64_t seed);
    void applyTo(Edit& edit, EditContext& context) const;
};

struct MoveZombie {
    static constexpr auto name = LOAM_TEXT("Core", "Move a zombie");
    int number;
    Cell feet;

    void applyTo(Edit& edit, EditContext& context) const;
};

struct RemoveZombies {
    static constexpr auto name = LOAM_TEXT("Core", "Remove zombies");
    std::set<int> numbers;
    CellBox area; ///< Those who stand in it go too.

    void applyTo(Edit& edit, EditContext& context) const;
};

struct ClearZombies {
    static constexpr auto name = LOAM_TEXT("Core", "Remove zombies");

    static void applyTo(Edit& edit, EditContext& context);
};

struct FreezeZombies {
    static constexpr auto name = LOAM_TEXT("Core", "Freeze zombies");
    std::set<int> numbers;
    bool frozen = true;

    void applyTo(Edit& edit, EditContext& context) const;
};

} // namespace loam::op
