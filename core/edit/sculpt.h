#pragma once

#include "core/edit/ground.h"

#include <unordered_map>

namespace loam {

struct SculptBrush {
    enum class Mode : std::uint8_t { Raise, Lower, Smooth, Flatten, Roughen };

    Mode mode = Mode::Raise;
    int radius = 8;
    int strength = 50; ///< Percent.
    int falloff = 70;  ///< The outer part of the radius over which the effect fades, in percent.
    std::int64_t seed = 0;

    bool operator==(const SculptBrush&) const = default;
};

/// Moves the ground's surface, with its strata and plants, through one stroke.
///
/// A column is left alone if something built stands on it: a tile that is not ground, or stone laid by hand.
/// Lowering stops above buried buildings, raising stops below whatever is overhead, and caves are not filled.
class Sculptor {
public:
    /// Flatten moves the ground toward `targetHeight`.
    Sculptor(const SculptBrush& brush, Ground ground, int targetHeight)
        : m_brush(brush), m_ground(std::move(ground)), m_targetHeight(targetHeight)
    {
    }

    /// One dab at each of `centres`, of which only x and z count. Apply it before asking for the next.
    Rewrite dab(const Level& level, std::span<const Cell> centres);

private:
    struct Column;

    /// The y of the highest ground in a column, looking through buildings; -1 if there is none.
    int surfaceOf(const Level& level, int x, int z) const;
    std::optional<Column> plan(const Level& level, Cell top, float rise);

    SculptBrush m_brush;
    Ground m_ground;
    int m_targetHeight;
    /// The part of a block that each column is still owed, so that gentle dabs add up.
    std::unordered_map<int, float> m_owed;
};

} // namespace loam
