#include "core/tiles/turn.h"

namespace loam {

Turn Turn::rotation(int quarters)
{
    constexpr std::array<Cell, 4> signs{{{1, 1, 1}, {-1, 1, 1}, {-1, 1, -1}, {1, 1, -1}}};
    Turn turn;
    turn.m_swapsXAndZ = (quarters & 1) != 0;
    turn.m_signs = signs.at(quarters & 3);
    return turn;
}

Turn Turn::flip(int axis)
{
    Turn turn;
    turn.m_signs[axis] = -1;
    return turn;
}

Face Turn::operator()(Face face) const
{
    const int axis = m_swapsXAndZ ? 2 - axisOf(face) : axisOf(face);
    return faceAlong(axis, isPositive(face) == (m_signs[axis] > 0));
}

float Turn::yaw(float degrees) const
{
    const Cell south = (*this)(normalOf(Face::South));
    const int start = south.z != 0 ? 90 - 90 * south.z : 180 + 90 * south.x;
    return glm::mod(static_cast<float>(start) + (mirrors() ? -degrees : degrees), 360.0f);
}

Turn Turn::inverse() const
{
    Turn back = *this;
    if (m_swapsXAndZ) {
        std::swap(back.m_signs.x, back.m_signs.z);
    }
    return back;
}

std::string_view nameOf(Face face)
{
    constexpr std::array<std::string_view, 6> names{"west", "east", "down", "up", "north", "south"};
    return names.at(indexOf(face));
}

std::optional<Face> faceNamed(std::string_view name)
{
    for (const Face face : allFaces) {
        if (nameOf(face) == name) {
            return face;
        }
    }
    return std::nullopt;
}

} // namespace loam
