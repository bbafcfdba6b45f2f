#include "core/world/ray_cast.h"

#include "core/world/size.h"

#include <limits>

namespace loam {
namespace {

constexpr float never = std::numeric_limits<float>::infinity();

/// Steps to the next cell along the ray. Distances are computed afresh, so errors do not add up.
void advance(const Ray& ray, Cell& cell)
{
    int nearestAxis = 0;
    float nearest = never;
    for (int axis = 0; axis < 3; ++axis) {
        if (const float speed = ray.direction[axis]; speed != 0) {
            const auto wall = static_cast<float>(cell[axis] + (speed > 0 ? 1 : 0));
            if (const float distance = (wall - ray.origin[axis]) / speed; distance < nearest) {
                nearest = distance;
                nearestAxis = axis;
            }
        }
    }
    cell[nearestAxis] += ray.direction[nearestAxis] > 0 ? 1 : -1;
}

} // namespace

std::optional<Crossing> crossing(const Ray& ray, const Box& box)
{
    Crossing result{-never, never, Face::Up};
    for (int axis = 0; axis < 3; ++axis) {
        const float speed = ray.direction[axis];
        if (speed == 0) {
            if (ray.origin[axis] < box.min[axis] || ray.origin[axis] > box.max[axis]) {
                return std::nullopt;
            }
            continue;
        }
        const float toMin = (box.min[axis] - ray.origin[axis]) / speed;
        const float toMax = (box.max[axis] - ray.origin[axis]) / speed;
        if (std::min(toMin, toMax) > result.enter) {
            result.enter = std::min(toMin, toMax);
            result.face = faceAlong(axis, speed < 0);
        }
        result.leave = std::min(result.leave, std::max(toMin, toMax));
    }
    return result.enter <= result.leave && result.leave >= 0 ? std::optional(result) : std::nullopt;
}

std::optional<Hit> castRay(const Ray& ray, const CellBox& bounds, const TileTable& tiles,
                           const std::function<TileId(Cell)>& tileAt)
{
    const auto inside = bounds.empty() ? std::nullopt : crossing(ray, bounds.box());
    if (!inside) {
        return std::nullopt;
    }
    Cell cell = glm::clamp(cellAt(ray.at(std::max(inside->enter, 0.0f))), bounds.min, bounds.max - 1);
    for (bool buried = inside->enter < 0; bounds.contains(cell); advance(ray, cell)) {
        const TileId id = tileAt(cell);
        buried = buried && tiles.occluders().contains(id);
        if (buried || !tiles.drawn().contains(id)) {
            continue;
        }
        if (const auto through = crossing(ray, tiles[id].drawnBox().moved(cell));
            through && through->enter >= 0) {
            return Hit{cell, through->face, through->enter};
        }
    }
    return std::nullopt;
}

std::optional<Hit> castRay(const Ray& ray, const CellBox& bounds, const Level& level)
{
    return castRay(ray, bounds.clipped(level.bounds()), level.tiles(),
                   [&](Cell cell) { return level.at(cell); });
}

std::optional<glm::vec3> hitPlane(const Ray& ray, glm::vec3 point, int axis)
{
    const float distance = (point[axis] - ray.origin[axis]) / ray.direction[axis];
    return distance > 0 && distance < 4 * maxSide ? std::optional(ray.at(distance)) : std::nullopt;
}

std::optional<Hit> hitFloor(const Ray& ray, const CellBox& bounds)
{
    Box floor = bounds.box();
    floor.max.y = floor.min.y;
    const auto through = crossing(ray, floor);
    if (!through || ray.direction.y >= 0) {
        return std::nullopt;
    }
    Cell cell = glm::clamp(cellAt(ray.at(through->enter)), bounds.min, bounds.max - 1);
    cell.y = bounds.min.y - 1;
    return Hit{cell, Face::Up, through->enter};
}

} // namespace loam
