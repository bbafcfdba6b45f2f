#include "core/edit/shape_gesture.h"

#include <glm/geometric.hpp>

namespace loam {

void ShapeGesture::dragTo(const Ray& ray, const std::optional<Hit>& hit, const CellBox& level)
{
    const int axis = axisOf(m_start.face);
    const glm::vec3 onFace = centreOf(m_start.cell) + glm::vec3(normalOf(m_start.face)) / 2.0f;
    if (m_options.shape == Shape::Line && hit) {
        m_end = cellFor(*hit);
    } else if (const auto point = hitPlane(ray, onFace, axis)) {
        const CellBox around = level.grown(Brush::maxRadius);
        m_end = glm::clamp(cellAt(*point), around.min, around.max);
        m_end[axis] = cellFor(m_start)[axis];
    }
}

op::DrawShape ShapeGesture::operation(const Pattern& tiles) const
{
    const auto [from, to] = corners();
    return {m_options.shape, from, to, m_erases ? Pattern() : tiles, m_options.hollow};
}

std::pair<Cell, Cell> ShapeGesture::corners() const
{
    const Cell anchor = cellFor(m_start);
    const int rise = m_erases ? 1 - m_options.height : m_options.height - 1;
    const auto radius = static_cast<int>(std::lround(glm::length(glm::vec3(m_end - anchor))));
    switch (m_options.shape) {
    case Shape::Line:
        return {anchor, m_end};
    case Shape::Sphere:
        return {anchor - radius, anchor + radius};
    case Shape::Cylinder:
        return {anchor - Cell(radius, 0, radius), anchor + Cell(radius, rise, radius)};
    default:
        return {anchor, m_end + normalOf(m_start.face) * rise};
    }
}

} // namespace loam
