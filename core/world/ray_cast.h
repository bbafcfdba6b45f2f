#pragma once

#include "core/world/level.h"

namespace loam {

/// Where a ray meets a surface.
struct Hit {
    Cell cell{0};
    Face face = Face::Up;
    float distance = 0;

    /// Where a block placed against the face would go.
    Cell adjacent() const { return cell + normalOf(face); }
};

/// The stretch of a ray inside a box. `enter` is negative if the ray starts inside.
struct Crossing {
    float enter;
    float leave;
    Face face; ///< The one that the ray enters by.
};

std::optional<Crossing> crossing(const Ray& ray, const Box& box);

/// The first drawn tile within `bounds` whose own box the ray enters. A tile around the ray's origin
/// and those joined to it are passed through, since their faces cannot be seen from inside.
std::optional<Hit> castRay(const Ray& ray, const CellBox& bounds, const TileTable& tiles,
                           const std::function<TileId(Cell)>& tileAt);
std::optional<Hit> castRay(const Ray& ray, const CellBox& bounds, const Level& level);

/// Where the ray meets the plane across `axis` through `point`, unless that is far beyond any level.
std::optional<glm::vec3> hitPlane(const Ray& ray, glm::vec3 point, int axis);

/// Where the ray comes down on the bottom of `bounds`, as the top face of the cell below. It gives tools
/// something to build on where a level is empty.
std::optional<Hit> hitFloor(const Ray& ray, const CellBox& bounds);

} // namespace loam
