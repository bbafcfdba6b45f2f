#pragma once

#include <glm/common.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <array>
#include <cstdint>

/// x and z are horizontal, y is up, and one unit is one block.
namespace loam {

using Cell = glm::ivec3;
using Size = glm::ivec3;

inline Cell cellAt(glm::vec3 point)
{
    return {glm::floor(point)};
}

inline glm::vec3 centreOf(Cell cell)
{
    return glm::vec3(cell) + 0.5f;
}

enum class Face : std::uint8_t { West, East, Down, Up, North, South };

inline constexpr std::array allFaces{Face::West, Face::East, Face::Down, Face::Up, Face::North, Face::South};

constexpr int indexOf(Face face)
{
    return static_cast<int>(face);
}

constexpr int axisOf(Face face)
{
    return indexOf(face) / 2;
}

constexpr bool isPositive(Face face)
{
    return indexOf(face) % 2 == 1;
}

constexpr Face faceAlong(int axis, bool positive)
{
    return allFaces[axis * 2 + (positive ? 1 : 0)];
}

constexpr Face opposite(Face face)
{
    return faceAlong(axisOf(face), !isPositive(face));
}

inline Cell normalOf(Face face)
{
    Cell normal(0);
    normal[axisOf(face)] = isPositive(face) ? 1 : -1;
    return normal;
}

struct Box {
    glm::vec3 min{0};
    glm::vec3 max{0};

    glm::vec3 centre() const { return (min + max) / 2.0f; }
    Box moved(glm::vec3 offset) const { return {min + offset, max + offset}; }
    Box grown(float margin) const { return {min - margin, max + margin}; }
    bool operator==(const Box&) const = default;
};

/// The cells from `min` up to, but not including, `max`.
struct CellBox {
    Cell min{0};
    Cell max{0};

    /// Both corners are included, and may come in any order.
    static CellBox between(Cell a, Cell b) { return {glm::min(a, b), glm::max(a, b) + 1}; }
    static CellBox of(Cell cell) { return {cell, cell + 1}; }
    static CellBox touching(const Box& box) { return between(cellAt(box.min), cellAt(box.max)); }

    Size size() const { return max - min; }
    bool empty() const { return min.x >= max.x || min.y >= max.y || min.z >= max.z; }
    std::int64_t volume() const { return empty() ? 0 : std::int64_t{size().x} * size().y * size().z; }
    Box box() const { return {min, max}; }

    bool contains(Cell cell) const
    {
        return cell.x >= min.x && cell.y >= min.y && cell.z >= min.z && cell.x < max.x && cell.y < max.y &&
               cell.z < max.z;
    }

    /// The cell's place in file order: x runs fastest, then z, then y.
    int indexOf(Cell cell) const
    {
        return ((cell.y - min.y) * (max.z - min.z) + cell.z - min.z) * (max.x - min.x) + cell.x - min.x;
    }

    Cell cellOf(int index) const
    {
        const Size sides = size();
        return min + Cell(index % sides.x, index / sides.x / sides.z, index / sides.x % sides.z);
    }

    CellBox moved(Cell offset) const { return {min + offset, max + offset}; }
    CellBox grown(int margin) const { return {min - margin, max + margin}; }
    CellBox clipped(const CellBox& other) const
    {
        return {glm::max(min, other.min), glm::min(max, other.max)};
    }

    CellBox united(const CellBox& other) const
    {
        if (empty() || other.empty()) {
            return empty() ? other : *this;
        }
        return {glm::min(min, other.min), glm::max(max, other.max)};
    }

    /// Visits the first cell of each row along x, in file order.
    template <typename Visitor>
    void forEachRow(const Visitor& visit) const
    {
        if (empty()) {
            return;
        }
        for (int y = min.y; y < max.y; ++y) {
            for (int z = min.z; z < max.z; ++z) {
                visit(Cell(min.x, y, z));
            }
        }
    }

    template <typename Visitor>
    void forEachCell(const Visitor& visit) const
    {
        forEachRow([&](Cell cell) {
            for (; cell.x < max.x; ++cell.x) {
                visit(cell);
            }
        });
    }

    bool operator==(const CellBox&) const = default;
};

struct Ray {
    glm::vec3 origin{0};
    glm::vec3 direction{0, 0, -1}; ///< Of length 1.

    glm::vec3 at(float distance) const { return origin + direction * distance; }
};

} // namespace loam
