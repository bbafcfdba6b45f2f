#pragma once

#include "core/sim/pilot.h"
#include "core/sim/places.h"
#include "core/world/cell_set.h"

#include <unordered_map>

namespace loam {

/// Where a player can get to from one place, without placing or breaking blocks.
///
/// Places that are joined both ways by plain walking, single steps or swimming form an area. Every other
/// move is tried by a Pilot with the real body on the real blocks, so what is called reachable is.
class Reach {
public:
    struct Leg {
        glm::vec3 feet; ///< Where it ends.
        Move move;
    };

    /// A player who starts in mid-air first drops. `start` must be inside the level's columns.
    Reach(const Snapshot& blocks, Cell start, const Physics& physics, const Progress& progress = {});

    bool reaches(Cell feet) const { return placeAt(feet).has_value(); }
    /// The start, then each move to `feet`. Empty if it cannot be reached.
    std::vector<Leg> routeTo(Cell feet) const;

    /// The cells for the feet: those with a way back to the start, or those without, which are traps.
    CellSet cells(bool traps) const;

private:
    struct Jump {
        int to;
        Move move;
    };

    class Explorer;

    template <typename Visitor>
    void forEachNeighbour(int index, const Visitor& visit) const;
    void findAreas();
    void findRoutes(int start);
    std::optional<int> placeAt(Cell feet) const;

    ChunkGrid m_grid;
    Places m_places;
    bool m_canStep = false;
    std::vector<int> m_areaOf;
    std::vector<bool> m_returns; ///< By area.
    std::unordered_multimap<int, Jump> m_jumps;
    std::vector<Jump> m_cameFrom; ///< By place. `to` is the place before, or -1 if it is not reached.
};

/// Throws unless feet could be in `cell`: inside the level or just above it, and not in a block.
Cell checkedPlace(const Level& level, Cell cell);

} // namespace loam
