#pragma once

#include "core/world/snapshot.h"

#include <algorithm>

namespace loam {

/// Where a player can stay: on top of something solid with room above, or afloat in liquid or on a rope.
struct Place {
    std::int16_t x;
    std::int16_t y; ///< Of the cell that the feet are in.
    std::int16_t z;
    std::uint8_t lift; ///< The feet's height in that cell, in 1/16 block.
    bool floats;
    std::int16_t ceiling; ///< The y of the first solid cell above.

    Cell cell() const { return {x, y, z}; }
    glm::vec3 feet() const
    {
        return glm::vec3(cell()) + glm::vec3(0.5f, static_cast<float>(lift) / 16, 0.5f);
    }
};

/// All the places of a level, numbered column by column from the bottom up.
class Places {
public:
    Places(const Snapshot& blocks, const Progress& progress);

    int count() const { return static_cast<int>(m_places.size()); }
    const Place& operator[](int index) const { return m_places[index]; }

    /// The numbers of the places from `first` up to `second`, in the columns from `west` to `east` inclusive.
    std::pair<int, int> row(int west, int east, int z) const
    {
        if (east < 0 || z < 0 || west >= m_size.x || z >= m_size.z) {
            return {0, 0};
        }
        return {m_starts[z * m_size.x + std::max(west, 0)],
                m_starts[z * m_size.x + std::min(east + 1, m_size.x)]};
    }

    std::pair<int, int> column(int x, int z) const { return row(x, x, z); }

    /// The first of a column's places whose y is at least `lowest`.
    int firstFrom(int first, int end, int lowest) const
    {
        return static_cast<int>(std::ranges::lower_bound(m_places.begin() + first, m_places.begin() + end,
                                                         lowest, {}, &Place::y) -
                                m_places.begin());
    }

    /// Where a player in `cell` ends up by dropping straight down.
    std::optional<int> under(Cell cell) const;

private:
    Size m_size;
    std::vector<Place> m_places;
    std::vector<int> m_starts;
};

} // namespace loam
