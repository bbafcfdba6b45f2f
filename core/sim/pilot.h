#pragma once

#include "core/sim/player.h"

namespace loam {

/// A way to get from one resting place to another.
enum class Move : std::uint8_t {
    Walk, ///< Eases to the target, dropping or swimming if need be.
    Hop,  ///< Jumps at once.
    Leap, ///< Runs, jumps at the last moment, and flies at full speed.
    Lob,  ///< Like Leap, but brakes in the air.
    Dash, ///< Runs off the edge without jumping.
};

inline constexpr std::array allMoves{Move::Walk, Move::Hop, Move::Leap, Move::Lob, Move::Dash};

/// Plays the real player body with the controls that a person has: forward, jump, and a direction to face.
class Pilot {
public:
    Pilot(const Physics& physics, const BlockView& blocks) : m_physics(physics), m_blocks(blocks) {}

    /// A player at rest with their feet at `place`.
    Player restingAt(glm::vec3 place) const;

    /// Returns whether the player got to `target` and can stop there, with their feet never outside `within`.
    bool perform(Player& player, Move move, glm::vec3 target, const std::optional<Box>& within = {}) const;
    /// Brings a player who has arrived to rest exactly at `target`, where the next move starts.
    void comeToRest(Player& player, glm::vec3 target) const;

private:
    bool paddles(const Player& player) const;
    /// How far the player slides for each unit of speed, and how far for one tick of pushing.
    std::pair<float, float> coasting(const Player& player) const;
    /// From where the player would coast to a stop, to the target.
    glm::vec2 miss(const Player& player, glm::vec3 target) const;
    Stride ease(Player& player, glm::vec3 target) const;
    /// The keys for one tick of a move. It also turns the player.
    Stride steer(Player& player, Move move, glm::vec3 target, bool mayJump) const;
    bool hasArrived(const Player& player, glm::vec3 target) const;

    const Physics& m_physics;
    const BlockView& m_blocks;
    mutable std::optional<std::pair<Box, bool>> m_lastPaddles; ///< A tick asks many times about one box.
};

} // namespace loam
