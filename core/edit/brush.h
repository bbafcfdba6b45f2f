#pragma once

#include "core/world/cell_set.h"

namespace loam {

struct Brush {
    enum class Tip : std::uint8_t { Sphere, Cube, Cylinder, Disc };
    static constexpr int maxRadius = 64;

    Tip tip = Tip::Sphere;
    int radius = 0;   ///< Cells beyond the centre: 0 is a single block.
    int softness = 0; ///< The outer part that thins out to nothing, in percent of the radius.

    CellBox boundsAt(Cell centre) const;
    void stamp(CellSet& cells, Cell centre) const;

    bool operator==(const Brush&) const = default;
};

} // namespace loam
