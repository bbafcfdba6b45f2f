#pragma once

#include "core/edit/pattern_text.h"

#include <functional>
#include <optional>

namespace loam {

/// The nine tiles under the digit keys, and which is in hand. A free slot holds air.
class Hotbar {
public:
    static constexpr int slotCount = 9;

    TileId tile() const { return m_slots.at(m_current); }
    /// What tools paint with: the tile in hand, unless a pattern has been set since it was taken.
    Pattern pattern() const { return m_pattern.value_or(tile()); }
    void setPattern(const Pattern& pattern);
    /// Does nothing for air, for a tile that is in it, or if it is full.
    void addToPattern(TileId tile);
    TileId tileIn(int slot) const { return m_slots.at(slot); }
    int currentSlot() const { return m_current; }

    /// A free slot is first given the tile in hand.
    void select(int slot);
    /// Moves on by so many filled slots, wrapping around.
    void cycle(int steps);
    /// Selects the tile's slot. A tile that has none gets a free one, or else the last.
    void take(TileId tile);
    /// Air changes nothing.
    void assign(int slot, TileId tile);

    /// For a level with another table: `rowOf` gives the new row for each old one.
    void renumber(const std::function<TileId(TileId)>& rowOf);

    /// Called after each change.
    std::function<void()> changed = [] {};

private:
    std::array<TileId, slotCount> m_slots{tile::rock, tile::dirt, tile::stoneBrick,
                                          tile::wood, tile::bush, tile::grass};
    int m_current = 0;
    std::optional<Pattern> m_pattern;
};

} // namespace loam
