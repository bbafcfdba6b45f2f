#pragma once

#include "core/base/geometry.h"

#include <optional>
#include <string_view>

namespace loam {

/// A rotation by quarters about the upright axis, or a flip.
class Turn {
public:
    /// Clockwise from above: one quarter takes +x to +z.
    static Turn rotation(int quarters);
    static Turn flip(int axis);

    template <typename Number>
    glm::vec<3, Number> operator()(glm::vec<3, Number> way) const
    {
        using Vector = glm::vec<3, Number>;
        return (m_swapsXAndZ ? Vector(way.z, way.y, way.x) : way) * Vector(m_signs);
    }

    Face operator()(Face face) const;
    Size sizeOf(Size size) const { return glm::abs((*this)(size)); }
    /// Where a cell of a box ends up, with the box's lowest corner at the origin before and after.
    Cell cellIn(Size size, Cell cell) const { return (*this)(cell)-glm::min((*this)(size - 1), 0); }
    glm::dvec3 pointIn(Size size, glm::dvec3 point) const
    {
        return (*this)(point)-glm::dvec3(glm::min((*this)(size), 0));
    }
    /// For Minecraft's yaw, in degrees: 0 faces +z, and 90 faces -x.
    float yaw(float degrees) const;

    Turn inverse() const;
    /// Whether left becomes right.
    bool mirrors() const { return (m_signs.x != m_signs.z) != m_swapsXAndZ; }
    bool inverts() const { return m_signs.y < 0; }

private:
    bool m_swapsXAndZ = false;
    Cell m_signs{1};
};

/// west, east, down, up, north and south.
std::string_view nameOf(Face face);
std::optional<Face> faceNamed(std::string_view name);

} // namespace loam
