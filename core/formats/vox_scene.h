#pragma once

#include "core/base/geometry.h"
#include "core/formats/byte_io.h"
#include "core/formats/file_io.h"

#include <glm/gtc/type_precision.hpp>

#include <optional>

/// The chunks and scene graph of a MagicaVoxel file, in its own axes, where z is up.
namespace loam::vox {

inline constexpr int longestModelSide = 256;

/// By colour; 0 is unused.
using Palette = std::array<glm::u8vec4, 256>;

struct Model {
    Size size;
    std::size_t offset; ///< In the file, of its voxels: a byte each for x, y, z and colour.
    std::size_t voxelCount;
};

/// A quarter-turn rotation or a mirror, then a move.
struct Transform {
    glm::ivec3 axes{0, 1, 2}; ///< The input axis that each output takes.
    glm::ivec3 signs{1};
    glm::i64vec3 offset{0};

    glm::i64vec3 turn(glm::i64vec3 point) const
    {
        return glm::i64vec3(point[axes.x], point[axes.y], point[axes.z]) * glm::i64vec3(signs);
    }
};

struct Placement {
    Model model;
    Transform transform;

    /// Where a voxel of the model ends up.
    glm::i64vec3 operator()(Cell voxel) const
    {
        // In half cells, since a voxel turns about its centre.
        return (transform.turn(2 * (voxel - model.size / 2) + 1) + transform.offset * std::int64_t{2}) >>
               std::int64_t{1};
    }
};

struct Scene {
    std::vector<Placement> placements; ///< Later ones win.
    Palette palette;
};

/// With `asFarAsPossible`, a cut chunk ends the reading instead of throwing.
Scene parse(const Source& file, bool asFarAsPossible);

} // namespace loam::vox
