#pragma once

#include "core/sim/pilot.h"
#include "core/sim/places.h"

namespace loam {

/// Finds a move from one place to another by having a Pilot play each. Every thread needs its own copy.
class MoveFinder {
public:
    MoveFinder(const Snapshot& blocks, const Physics& physics);

    /// How many columns away a move from `from` could end.
    int radiusFrom(const Place& from) const;
    /// A quick test, without the blocks. No move exists where it is false.
    bool isInRange(const Place& from, const Place& to) const
    {
        // A place below must be open to the sky that the player falls through.
        if (to.ceiling < from.y + (to.x == from.x && to.z == from.z ? 1 : 0)) {
            return false;
        }
        const glm::vec3 way = to.feet() - from.feet();
        if (way.y > (from.floats ? 2 : m_apex + 0.5f)) {
            return false;
        }
        const int fall =
            std::clamp(static_cast<int>(m_summit - way.y), 0, static_cast<int>(m_ranges.size()) - 1);
        const float range = from.floats ? 1.5f : m_ranges[fall];
        return way.x * way.x + way.z * way.z <= range * range;
    }

    std::optional<Move> between(const Place& from, const Place& to);

private:
    bool hasOpening(const BlockView& blocks, const Box& known, const Place& from, const Place& to);

    const Snapshot& m_blocks;
    const Physics& m_physics;
    float m_apex = 0;
    float m_summit = 0;                ///< The apex, rounded up.
    std::array<float, 128> m_ranges{}; ///< By blocks fallen from the summit.
    TileSet m_walls;                   ///< Solid, and the whole cell.
    TileSet m_aids; ///< What lets a player get higher than one jump: liquids, ropes and steps.
    TileVector m_tiles;
    std::vector<RowBits> m_open;
    std::vector<RowBits> m_seen;
};

} // namespace loam
