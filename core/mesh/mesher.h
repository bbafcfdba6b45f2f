#pragma once

#include "core/mesh/sight.h"
#include "core/world/level.h"
#include "core/world/padded_chunk.h"

#include <glm/gtc/type_precision.hpp>

namespace loam {

/// Quads are measured in 1/16 of a block, from their chunk's lowest corner.
inline constexpr int quadUnits = 16;

/// One face of a box, or a whole cross.
struct Quad {
    glm::i16vec3 min;
    glm::i16vec3 max;
    AtlasCell texture;
    Rgb tint;
    Face face;
    bool lit;
    bool isCross;
    bool glows = false;
    bool isLowered = false;

    bool operator==(const Quad&) const = default;
};

/// A row of faces that meet a wall. Darkening them toward it gives ambient occlusion, and leaves the
/// quads free to merge.
struct Crease {
    CellBox cells; ///< From the chunk's lowest corner.
    Face face;
    Face toward;

    bool operator==(const Crease&) const = default;
};

/// A chunk's quads, in groups that are drawn alike.
struct ChunkMesh {
    /// The first six groups are the opaque faces by indexOf(face), so those turned away can be skipped whole.
    static constexpr int cutOutGroup = 6;
    static constexpr int translucentGroup = 7;
    static constexpr int markerGroup = 8;
    static constexpr int groupCount = 9;

    std::array<std::vector<Quad>, groupCount> groups;
    std::vector<Crease> creases;
    Passages passages = openPassages;
    bool hasPockets = false;
    bool isEmptyAtAnyDetail = false; ///< All air, or buried.

    std::size_t quadCount() const;
    bool operator==(const ChunkMesh&) const = default;
};

/// From Half on, cubes of 2, 4, 8 and 16 cells are drawn as one block.
enum class Detail : std::uint8_t { Creased, Full, Half, Quarter, Eighth, Sixteenth };

/// Sealed hollows need faces only while the camera might be in them.
enum class Pockets : std::uint8_t { Meshed, LeftOut };

/// A floor or ceiling that may run on inside solid ground takes fewer quads, and looks the same from outside.
enum class Floors : std::uint8_t { Exact, Tucked };

/// The light depths of a chunk's columns and of those around them, copied for a worker.
class ChunkLight {
public:
    /// The cut faces at `ceiling` are lit; what lies under a hidden roof stays in its shadow.
    ChunkLight(const Level& level, ChunkIndex chunk, int ceiling);

    /// `offset` is from the chunk's lowest corner, and at most one cell outside it.
    bool isLit(Cell offset) const
    {
        const int y = m_bottom + offset.y;
        return static_cast<unsigned>(y) >= m_depths[(offset.z + 1) * paddedSide + offset.x + 1]; // -1 is lit.
    }

private:
    int m_bottom;
    std::array<std::uint16_t, paddedSide * paddedSide> m_depths{};
};

/// Drops the faces that look into an opaque cube, and merges those of equal tile and light.
/// Cells at `ceiling` and above count as air. Below `waterLevel`, liquids join the ocean at the level's
/// sides.
ChunkMesh meshChunk(const Snapshot& blocks, ChunkIndex chunk, const ChunkLight& light, int ceiling,
                    Detail detail = Detail::Full, Pockets pockets = Pockets::Meshed,
                    Floors floors = Floors::Exact, int waterLevel = 0);

} // namespace loam
