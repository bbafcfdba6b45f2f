#pragma once

#include "core/base/geometry.h"

namespace loam {

/// The game's brightness of a face in the light.
constexpr float shadeOf(Face face)
{
    return std::array{0.6f, 1.0f, 0.8f}[axisOf(face)];
}

/// And the factor for one in shadow.
inline constexpr float shadowShade = 0.6f;

/// A face's corners, counter-clockwise from its lower left as seen from outside: 1 picks the box's max.
inline const std::array<Cell, 4>& cornersOf(Face face)
{
    static constexpr std::array<std::array<Cell, 4>, 6> corners{{
        {{{0, 0, 0}, {0, 0, 1}, {0, 1, 1}, {0, 1, 0}}},
        {{{1, 0, 1}, {1, 0, 0}, {1, 1, 0}, {1, 1, 1}}},
        {{{0, 0, 0}, {1, 0, 0}, {1, 0, 1}, {0, 0, 1}}},
        {{{0, 1, 1}, {1, 1, 1}, {1, 1, 0}, {0, 1, 0}}},
        {{{1, 0, 0}, {0, 0, 0}, {0, 1, 0}, {1, 1, 0}}},
        {{{0, 0, 1}, {1, 0, 1}, {1, 1, 1}, {0, 1, 1}}},
    }};
    return corners[indexOf(face)];
}

/// The directions in which a face's texture runs: to the right, and down. A bottom's runs as a top's does.
inline Cell textureRight(Face face)
{
    return cornersOf(face)[1] - cornersOf(face)[0];
}

inline Cell textureDown(Face face)
{
    return face == Face::Down ? normalOf(Face::South) : cornersOf(face)[0] - cornersOf(face)[3];
}

} // namespace loam
