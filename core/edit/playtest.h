#pragma once

#include "core/edit/hotbar.h"
#include "core/edit/operation.h"
#include "core/sim/particles.h"
#include "core/sim/player.h"
#include "core/sim/walked_path.h"

namespace loam {

/// The blocks that a player placed and broke, in order.
using PlayerChanges = std::vector<std::pair<Cell, TileId>>;

/// The game, played on a document. Destroying it rolls everything back.
class Playtest {
public:
    enum class Button : std::uint8_t { Left, Middle, Right };

    Playtest(Document& document, const Spawn& start);

    const Player& player() const { return m_player; }
    const std::vector<Particle>& particles() const { return m_particles; }
    const WalkedPath& path() const { return m_path; }
    const PlayerChanges& changes() const { return m_changes; }
    std::optional<Hit> aim(float tickFraction) const { return m_player.aim(m_scene.level, tickFraction); }

    void tick(Stride stride);
    /// As Timeline::tickPart.
    bool tickPart(Stride stride);
    void turn(glm::vec2 degrees) { m_player.angles.turn(degrees); }
    /// What a mouse button does to the face under the crosshair.
    void use(Button button, Hotbar& hotbar, float tickFraction);
    void place(const Hit& aim, TileId tile);
    void breakTile(const Hit& aim);
    /// The game's R: a drop from above a random place.
    void respawn();
    /// The game's G. Does nothing at the limit of zombies.
    void spawnZombie();

private:
    void returnToStart();
    bool change(Cell cell, TileId tile);

    Edit m_edit;
    Scene& m_scene;
    Spawn m_start;
    Player m_player;
    std::vector<Particle> m_particles;
    WalkedPath m_path;
    PlayerChanges m_changes;
    Random m_random;
};

namespace op {

/// Makes a finished playtest's changes again.
struct KeepPlayed {
    static constexpr auto name = LOAM_TEXT("Core", "Keep playtest blocks");
    PlayerChanges changes;

    void applyTo(Edit& edit, EditContext& context) const;
};

} // namespace op

} // namespace loam
