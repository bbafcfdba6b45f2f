#pragma once

#include "core/edit/attachments.h"
#include "core/edit/environment.h"
#include "core/edit/properties.h"
#include "core/edit/selection.h"
#include "core/sim/simulation.h"
#include "core/terrain/recipe.h"
#include "core/tiles/block_properties.h"
#include "core/world/angles.h"

namespace loam {

struct Spawn {
    static constexpr int furthest = 32'767;

    Cell cell{0};         ///< The head's. It may be anywhere, even inside the ground.
    std::uint8_t yaw = 0; ///< In 1/256 turn, as is the pitch.
    std::uint8_t pitch = 0;

    /// Puts the head above `feet`.
    static Spawn standingAt(Cell feet, float yawDegrees = 0);

    Cell feet() const { return cell + normalOf(Face::Down); }
    Angles angles() const;
    /// Where a player starts: moved into the level, and lifted until there is room.
    glm::vec3 feetIn(const Level& level) const;

    bool operator==(const Spawn&) const = default;
};

/// All that is saved and undone with a level, besides its blocks. It is cheap to copy.
struct SceneState {
    std::optional<Recipe> recipe; ///< None for a level that Loam did not generate.
    std::optional<Spawn> spawn;
    Simulation simulation;
    Properties properties;
    Environment environment;
    BlockProperties blockProperties;
    Attachments attachments;
    /// Where WorldEdit puts the player who pastes a schematic.
    std::optional<Cell> pasteOrigin;
    Selection selection; ///< Undone like the rest, but not saved.
    /// Where the lowest corner of the level as loaded now lies, after crops and extensions.
    Cell fileOrigin{0};

    bool operator==(const SceneState&) const = default;
};

struct Scene {
    Level level;
    SceneState state;

    /// The stored spawn, or else the top of the middle column, or of one near it if that is empty.
    Spawn spawn() const;
};

/// A generated level that remembers its recipe.
Scene generateScene(const Recipe& recipe, const Progress& progress = {});

} // namespace loam
