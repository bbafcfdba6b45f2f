#pragma once

#include "core/mesh/camera.h"
#include "core/world/padded_chunk.h"

/// Which chunks are hidden behind others. It never hides one that can be seen from outside the ground.
namespace loam {

/// One bit for each Face.
using FaceSet = std::uint8_t;
inline constexpr FaceSet everyFace = 63;

/// For each side by which a line of sight can enter a chunk, the sides that it might get to.
using Passages = std::array<FaceSet, allFaces.size()>;
inline constexpr Passages openPassages{everyFace, everyFace, everyFace, everyFace, everyFace, everyFace};

struct Interior {
    Passages passages = openPassages;
    /// Cells that are not opaque, but cannot be seen from any other chunk.
    ChunkBits pockets{};
};

Interior interiorOf(const Surroundings& opaque);

/// By chunk: whether a line of sight from the camera might get to it. Both go by index.
std::vector<bool> chunksInSight(const ChunkGrid& grid, std::span<const Passages> passages,
                                const Camera& camera);

} // namespace loam
